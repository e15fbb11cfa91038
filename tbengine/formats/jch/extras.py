"""What we put under `other.tbengine`, so that our own file reads back as the very same event.

Another program may have anything else under `other`, and none of that is read.
"""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct

from tbengine.model.direction import Direction
from tbengine.model.notes import Note
from tbengine.model.rounds import Result
from tbengine.model.source import Column, Missing, Source

Count = Annotated[int, Meta(ge=0, le=999_999)]
NUMBER = r"-?[0-9]{1,6}(\.[0-9]{1,4})?"
Numeral = Annotated[str, Meta(pattern=f"^{NUMBER}$")]
Foreign = list[Any] | str | float | bool | None  # an `other` that is no object


def about(text: str) -> Meta:
    return Meta(description=text)


class Part(Struct, rename="camel", omit_defaults=True):
    pass


class SideExtras(Part):
    """Ours. Other programs may ignore it."""

    kind: Annotated[
        Result | None,
        about("The result as TRF writes it, where `result` and `played` cannot tell."),
    ] = None
    rated: Annotated[bool | None, about("Where it is not as the game’s `rated` says.")] = None
    goals: Annotated[tuple[Count, Count] | None, about("Scored and conceded.")] = None
    sets: Annotated[tuple[Count, Count] | None, about("Won and lost.")] = None
    lineup: Annotated[
        tuple[Count, ...] | None, about("A team’s players by board, where its games cannot tell.")
    ] = None


class GameExtras(Part):
    """Ours. Other programs may ignore it."""

    colours_known: Annotated[bool, about("False if `white` and `black` are arbitrary.")] = True


class CompetitorExtras(Part):
    """Ours. Other programs may ignore it."""

    excluded: Annotated[bool, about("Left out of the standings; the games still count.")] = False
    pairing_number: Annotated[Count, about("Where `cid` is only a row of a table.")] = 0
    withdrawn_after: Annotated[Count, about("The last round that had a result by then.")] = 0
    withdrawal_forfeits: Annotated[
        tuple[Count, ...], about("The rounds whose games were forfeited by withdrawing.")
    ] = ()
    playoff: Annotated[Count | None, about("The place in a play-off.")] = None
    playoff_for: Annotated[Count, about("The best place at stake in it.")] = 0
    lot_for: Annotated[Count, about("The best place at stake in the drawing of lots.")] = 0
    cells: Annotated[tuple[str, ...], about("The entry in each of the `columns`.")] = ()


class Forfeits(Part):
    """What forfeits are worth, where that is not `W` and `Z`."""

    win: Annotated[Numeral | None, about("For a forfeit win.")] = None
    loss: Annotated[Numeral | None, about("For a forfeit loss.")] = None


class TournamentExtras(Part):
    """Ours. Other programs may ignore it."""

    rounds: Annotated[Count, about("How many rounds each competitor’s record has.")] = 0
    rounds_scheduled: Annotated[bool, about("False if `numRounds` only counts those paired.")] = (
        True
    )
    type_guessed: Annotated[bool, about("True if `tournamentType` is only our guess.")] = False
    scoring_guessed: Annotated[bool, about("True if `scoreSystem` is.")] = False
    start_dates: Annotated[tuple[date, ...], about("Every reading of a doubtful date.")] = ()
    edition: Annotated[str, about("Of the rules, where the date does not choose it.")] = ""
    first_name: Annotated[str | None, about("The event’s name before it was changed.")] = None
    board_order_known: Annotated[bool, about("False if `board` is arbitrary.")] = True
    initial_order: Annotated[tuple[int, ...], about("If not by start number.")] = ()
    game_forfeits: Annotated[Forfeits | None, about("In games.")] = None
    match_forfeits: Annotated[Forfeits | None, about("In matches.")] = None
    reserves: Annotated[
        tuple[int, ...], about("Players who are in some team’s `cplayers`, but on no roster.")
    ] = ()
    missing: Annotated[tuple[Missing, ...], about("What the first file did not show.")] = ()
    source: Annotated[Source | None, about("What that file was.")] = None
    columns: Annotated[tuple[Column, ...], about("What its columns were taken for.")] = ()
    notes: Annotated[tuple[Note, ...], about("What was guessed or repaired in reading it.")] = ()
    direction: Annotated[
        Direction | None, about("What the director decided, if we paired the event.")
    ] = None


class SideOther(Part):
    """Open to any program."""

    tbengine: Annotated[SideExtras | None, about("Only in a file that we wrote.")] = None


class GameOther(Part):
    """Open to any program."""

    tbengine: Annotated[GameExtras | None, about("Only in a file that we wrote.")] = None


class CompetitorOther(Part):
    """Open to any program."""

    tbengine: Annotated[CompetitorExtras | None, about("Only in a file that we wrote.")] = None


class TournamentOther(Part):
    """Open to any program."""

    tbengine: Annotated[TournamentExtras | None, about("Only in a file that we wrote.")] = None
