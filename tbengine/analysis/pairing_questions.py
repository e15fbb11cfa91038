"""What a command or a call asks about an event's rounds, from the text that was typed."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tbengine.analysis.asking import EDITED, with_edits
from tbengine.analysis.finding import find
from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.pairing.asking import pairer_for, with_first_colour
from tbengine.pairing.check import Check
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Pair
from tbengine.tiebreaks.choosing import parse_choices, parse_whole

_SCORING = ("scoring", "pab", "primary", "match_scoring")
SETTINGS = ("system", "edition", "round", "rounds", "first_colour", *_SCORING, "edits")
BYE = ("0", "bye")


class Question(Struct, frozen=True):
    pairer: Pairer
    round: int | None = None
    absent: tuple[int, ...] = ()
    player: int | None = None  # whose story is wanted
    why_not: Pair | None = None
    steps: bool = False

    def checks(self) -> list[Check]:
        return [self.pairer.check(self.round)] if self.round else [*self.pairer.checks()]

    def paired(self) -> tuple[Paired, Check | None]:
        """With the verdict on the file's own round, if it has one. Raises NoPairing."""
        pairer = self.pairer
        round_ = self.round or pairer.next_round
        if round_ < pairer.next_round and pairer.history.is_paired(round_) and not self.absent:
            # The check knows whether a round of unknown place was paired as the last.
            check = pairer.check(round_)
            if check.paired:
                return check.paired, check
        return pairer.pair(round_, self.absent), None


def question(
    event: Event,
    typed: Mapping[str, str],
    *,
    absent: Sequence[str] = (),
    player: str | None = None,
    why_not: Sequence[str] = (),
    steps: bool = False,
) -> Question:
    """`typed` has any of SETTINGS. Raises InputError."""
    given = {name: text for name in SETTINGS if (text := typed.get(name, "").strip())}
    event = _overruled(event, given)
    pair = None
    if why_not:
        one, other = why_not
        pair = find(event, one), 0 if other.strip().lower() in BYE else find(event, other)
    return Question(
        pairer_for(event, given.get("system"), given.get("edition")),
        _count("round", given),
        tuple(sorted({find(event, each) for each in absent})),
        find(event, player) if player else None,
        pair,
        steps,
    )


def _count(name: str, given: Mapping[str, str]) -> int | None:
    return parse_whole(name, given[name], 1, limits.ROUNDS) if name in given else None


def _overruled(event: Event, given: Mapping[str, str]) -> Event:
    choices = parse_choices({name: given[name] for name in _SCORING if name in given}, event)
    if "edits" in given:
        event = with_edits(event, given["edits"])
        # The usual note speaks of ranks.
        notes = [
            replace(n, kind="edited-for-pairing") if n.kind == EDITED else n for n in event.notes
        ]
        event = replace(event, notes=tuple(notes))
    if rounds := _count("rounds", given):
        if rounds < event.last_paired_round:
            raise refusal("fewer-rounds-than-paired", count=event.last_paired_round, typed=rounds)
        event = replace(event, scheduled_rounds=rounds)
    if choices.scoring:
        guessed = event.scoring_guessed and "scoring" not in given
        event = replace(event, scoring=choices.scoring, scoring_guessed=guessed)
    team_play = replace(
        event.team_play,
        scoring=choices.match_scoring or event.team_play.scoring,
        primary=choices.primary or event.team_play.primary,
    )
    event = replace(event, team_play=team_play)
    if "first_colour" in given:
        event = with_first_colour(event, "first_colour", given["first_colour"])
    return event
