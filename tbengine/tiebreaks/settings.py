"""What must be known besides the results, and where each answer came from."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.event import Event, Regime
from tbengine.model.notes import InputError, Note, refusal
from tbengine.model.scoring import Scoring
from tbengine.model.source import Missing
from tbengine.model.teams import Score
from tbengine.tiebreaks.descriptor import Descriptor, Edition
from tbengine.tiebreaks.editions import BINDING_ON_ALL, Readings, edition_on
from tbengine.tiebreaks.named import usual_list
from tbengine.tiebreaks.parsing import LONGEST, check_list, parse_descriptor, parse_list, split_list
from tbengine.tiebreaks.sources import Source as Source

POINTS = {"PTS": None, "MPTS": Score.MATCH, "GPTS": Score.GAME}


class Choices(Struct, frozen=True):
    """What the user asked for. None leaves the matter to the file, or to a guess."""

    tiebreaks: tuple[Descriptor, ...] | None = None
    regime: Regime | None = None
    edition: Edition | None = None
    readings: Readings | None = None
    round: int | None = None
    scoring: Scoring | None = None
    unrated: int | None = None
    primary: Score | None = None
    match_scoring: Scoring | None = None


class Sources(Struct, frozen=True):
    tiebreaks: Source
    regime: Source
    edition: Source
    readings: Source
    round: Source
    scoring: Source
    primary: Source

    @property
    def overruled(self) -> bool:
        """Whether the user chose something that can move the ranks, besides the list."""
        return Source.CHOSEN in (
            self.regime,
            self.edition,
            self.readings,
            self.scoring,
            self.primary,
        )


class Settings(Struct, frozen=True):
    tiebreaks: tuple[Descriptor, ...]
    regime: Regime
    edition: Edition
    readings: Readings
    round: int
    scoring: Scoring
    unrated: int | None
    primary: Score | None  # None in an individual event
    match_scoring: Scoring
    sources: Sources
    notes: tuple[Note, ...]


def with_points(tiebreaks: tuple[Descriptor, ...], primary: Score | None) -> tuple[Descriptor, ...]:
    """Article 4.2 starts from the score, so a list that omits it means it to come first.

    The secondary score further down a team's list is a tie-break like any other.
    """
    named = [POINTS[each.code] for each in tiebreaks if each.code in POINTS]
    if named and (tiebreaks[0].code in POINTS or {None, primary or Score.MATCH} & {*named}):
        return tiebreaks
    return (Descriptor("PTS"), *tiebreaks)


def settle(event: Event, choices: Choices) -> Settings:
    """Fill in whatever was not chosen, noting each guess."""
    notes: list[Note] = []
    regime, regime_source = _regime(event, choices.regime, notes)
    edition, edition_source = _edition(event, choices.edition, notes)
    tiebreaks, list_source = _tiebreaks(event, choices.tiebreaks, regime, notes)
    primary, primary_source = _primary(event, choices.primary, tiebreaks)
    if choices.primary and list_source is not Source.CHOSEN:
        tiebreaks = _led_by(choices.primary, tiebreaks)
    if choices.round is not None:
        check_round(choices.round, event)
    read_scoring = Source.GUESSED if event.scoring_guessed else Source.FILE
    return Settings(
        tiebreaks=tiebreaks,
        regime=regime,
        edition=edition,
        readings=choices.readings or Readings.REFERENCE,
        round=event.last_counted_round if choices.round is None else choices.round,
        scoring=choices.scoring or event.scoring,
        unrated=choices.unrated,
        primary=primary,
        match_scoring=choices.match_scoring or event.team_play.scoring,
        sources=Sources(
            tiebreaks=list_source,
            regime=regime_source,
            edition=edition_source,
            readings=Source.CHOSEN if choices.readings else Source.DEFAULT,
            round=Source.FILE if choices.round is None else Source.CHOSEN,
            scoring=Source.CHOSEN if choices.scoring else read_scoring,
            primary=primary_source,
        ),
        notes=tuple(notes),
    )


def check_round(chosen: int, event: Event) -> None:
    """Rounds that are not yet paired are not unplayed rounds, so there is no table after them."""
    if not 0 <= chosen <= event.last_paired_round:
        raise refusal("no-such-round", round=chosen, last=event.last_paired_round)
    if Missing.ROUND_ORDER in event.missing and chosen < event.last_paired_round:
        raise refusal("no-round-order", round=chosen)


def everyone_meets(event: Event) -> bool:
    """Whether each participant is paired with every other, and equally often."""
    others = len(event.participants) - 1
    if not 0 < others <= event.recorded_rounds:
        return False
    times: set[int] = set()
    for participant in event.participants:
        opponents = Counter(filter(None, event.opponents(participant.number)))
        if len(opponents) < others:
            return False
        times.update(opponents.values())
    return len(times) == 1


def _regime(event: Event, chosen: Regime | None, notes: list[Note]) -> tuple[Regime, Source]:
    if chosen:
        return chosen, Source.CHOSEN
    if event.regime:
        return event.regime, Source.FILE
    regime = Regime.ROUND_ROBIN if everyone_meets(event) else Regime.SWISS
    notes.append(Note(f"guessed-{regime}"))
    return regime, Source.GUESSED


def _primary(
    event: Event, chosen: Score | None, tiebreaks: tuple[Descriptor, ...]
) -> tuple[Score | None, Source]:
    """The score that the file declares, else the first that the list names, else match points."""
    if not event.teams:
        return None, Source.DEFAULT
    if chosen:
        return chosen, Source.CHOSEN
    if event.team_play.primary:
        return event.team_play.primary, Source.FILE
    if listed := next((POINTS[each.code] for each in tiebreaks if each.code in POINTS), None):
        return listed, Source.DEFAULT
    return Score.MATCH, Source.GUESSED


def _led_by(primary: Score, tiebreaks: tuple[Descriptor, ...]) -> tuple[Descriptor, ...]:
    """Choosing the other score as the primary exchanges the two in the file's list."""
    if POINTS.get(tiebreaks[0].code) is not primary.other:
        return tiebreaks
    other = {"MPTS": "GPTS", "GPTS": "MPTS"}
    return tuple(replace(each, code=other.get(each.code, each.code)) for each in tiebreaks)


def _edition(event: Event, chosen: Edition | None, notes: list[Note]) -> tuple[Edition, Source]:
    if chosen:
        return chosen, Source.CHOSEN
    if event.edition in tuple(Edition):
        return Edition(event.edition), Source.GUESSED
    if not event.start_dates:
        notes.append(Note("edition-without-date"))
        return Edition.OF_2026, Source.GUESSED
    likeliest = event.start_dates[0]
    edition = edition_on(likeliest)
    if other := next((day for day in event.start_dates if edition_on(day) is not edition), None):
        notes.append(Note("edition-by-unsure-date", {"date": str(likeliest), "other": str(other)}))
        return edition, Source.GUESSED
    if edition is Edition.OF_2023 and likeliest < BINDING_ON_ALL:
        notes.append(Note("edition-in-transition"))
    return edition, Source.FILE


def _tiebreaks(
    event: Event, chosen: tuple[Descriptor, ...] | None, regime: Regime, notes: list[Note]
) -> tuple[tuple[Descriptor, ...], Source]:
    if chosen:
        check_list(chosen, event)
        return chosen, Source.CHOSEN
    if not event.tiebreaks:
        usual = usual_list(regime, teams=bool(event.teams)).tiebreaks
        notes.append(Note("guessed-list", {"list": usual}))
        return parse_list(usual), Source.GUESSED
    known: list[Descriptor] = []
    for typed in split_list(event.tiebreaks)[: limits.DESCRIPTORS]:
        try:
            descriptor = parse_descriptor(typed)
            check_list([descriptor], event)
        except InputError:
            # Ranking past it would be a guess at what it left tied.
            notes.append(Note("list-stops-at", {"typed": typed[:LONGEST]}))
            break
        known.append(descriptor)
    return with_points(tuple(known), event.team_play.primary), Source.FILE
