"""From a file and `pairingchecker`'s options to the event and system that they mean."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.model.notes import refusal
from tbengine.model.teams import Score
from tbengine.pairing.asking import pairer_for, with_first_colour
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import Pair, Proposal
from tbengine.tbs.opening import open_file
from tbengine.tbs.options import PairingOptions, with_scores
from tbengine.tbs.status import Status, failing_as

_TEAM_METHOD = re.compile(r"fideteam(?:-(?:typea|typeb|nocolor|mp|gp|baku))*")


def requested_pairer(data: bytes, options: PairingOptions) -> Pairer:
    """Raises Failure."""
    contents = open_file(data, options)
    with failing_as(Status.MALFORMED):
        event = contents.event(options.tournament_number)
    with failing_as(Status.BAD_SPECIFIER):
        event, system = _method(_overruled(event, options), options.method)
        pairer = pairer_for(event, system, options.edition)
    with failing_as(Status.NOT_IMPLEMENTED):
        if options.maxmeets > 1 and pairer.system.is_swiss:
            raise refusal("no-second-meeting", count=options.maxmeets)
    return pairer


def _overruled(event: Event, options: PairingOptions) -> Event:
    if options.number_of_rounds > limits.ROUNDS:
        raise refusal("too-many-rounds", limit=limits.ROUNDS)
    if options.number_of_rounds > 0:
        event = replace(event, scheduled_rounds=options.number_of_rounds)
    if options.game_score:
        scoring = with_scores(event.scoring, options.game_score)
        event = replace(event, scoring=scoring, scoring_guessed=False)
    if options.match_score:
        scoring = with_scores(event.team_play.scoring, options.match_score)
        event = replace(event, team_play=replace(event.team_play, scoring=scoring))
    if options.top_color.strip():
        event = with_first_colour(event, "top_color", options.top_color)
    return event


def _method(event: Event, words: Sequence[str]) -> tuple[Event, str | None]:
    """A team method takes the place of the code of TRF record 192, with its options."""
    method = "-".join(words).lower()
    if not _TEAM_METHOD.fullmatch(method):
        return event, method or None
    parts = method.upper().split("-")
    scores = [*dict.fromkeys(part for part in parts if part in tuple(Score))]
    kinds = [part for part in parts if part.startswith("TYPE")]
    if not (kinds or scores or "NOCOLOR" in parts):
        kinds = ["TYPEA"]
    scores = scores or [Score.MATCH, Score.GAME]
    baku = "BAKU" in (*parts, *event.pairing_system.split("_"))
    code = "_".join(["FIDE", "TEAM", *kinds[:1], *scores, *["BAKU"] * baku])
    team_play = replace(event.team_play, primary=Score(scores[0]))
    return replace(event, pairing_system=code, team_play=team_play), "team"


def left_out(event: Event, typed: Sequence[str]) -> list[int]:
    known = {str(number): number for number in event.by_number}
    words = " ".join(typed).replace(",", " ").split()
    for word in words:
        if word not in known:
            raise refusal("unknown-start-number", number=word[:20])
    return [known[word] for word in words]


def exchanged(recorded: Proposal, typed: Sequence[str]) -> Proposal:
    """The round with these pairs in place of those that their participants had."""
    pairs: list[Pair] = []
    for word in typed:
        if not (found := re.fullmatch(r"([1-9][0-9]{0,5})-([0-9]{1,6})", word)):
            raise refusal("bad-exchange", typed=word[:40])
        pairs.append((int(found[1]), int(found[2])))
    named, opponents = [n for pair in pairs for n in pair if n], recorded.opponents
    moved = set(named)
    if len(moved) < len(named) or any(opponents.get(n, -1) not in {0, *moved} for n in moved):
        raise refusal("exchange-is-incomplete")
    return Proposal(
        (*(p for p in recorded.pairs if p[0] not in moved), *(p for p in pairs if p[1])),
        (*(n for n in recorded.byes if n not in moved), *(n for n, other in pairs if not other)),
        recorded.colourless - moved,
    )
