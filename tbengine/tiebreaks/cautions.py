"""What a reader must know before trusting a table: unsuitable tie-breaks and missing data."""

from collections.abc import Iterator

from tbengine.model.event import Regime
from tbengine.model.notes import Note
from tbengine.model.rounds import Colour, Result
from tbengine.model.scoring import Scoring
from tbengine.tiebreaks.descriptor import Edition
from tbengine.tiebreaks.ranking import Ranking

# The earlier regulations are followed for these alone; the rest take today's definitions.
KNOWN_BEFORE_2023 = frozenset({"PTS", "BH", "SB", "RND"})


def about_tiebreak(ranking: Ranking, level: int) -> Iterator[Note]:
    settings, entry = ranking.settings, ranking.entries[level]
    descriptor = ranking.tiebreaks[level]
    edition = descriptor.edition or settings.edition
    facts: dict[str, str | int] = {"code": str(descriptor)}
    if dropped := ranking.dropped(level):
        yield dropped
    if entry.meant_for not in (None, Regime.SWISS if descriptor.as_swiss else settings.regime):
        yield Note(f"meant-for-{entry.meant_for}", facts)
    if edition.is_before(Edition.OF_2026 if descriptor.fore else entry.since):
        yield Note("newer-than-edition", facts)
    elif edition is Edition.PRE_2023 and entry.code not in KNOWN_BEFORE_2023:
        yield Note("todays-definition", facts)
    if (entry.fore or descriptor.fore) and not ranking.is_fore(descriptor):
        yield Note("fore-before-final-round", facts)
    if entry.code in ("BPG", "BWG") and _lacks_colours(ranking, level):
        yield Note("some-colours-unknown", facts)


def _lacks_colours(ranking: Ranking, level: int) -> bool:
    games = ranking.fields[level].rules.counted_games
    return any(
        game.colour is Colour.UNKNOWN and game.result in games
        for number in ranking.scores.numbers
        for game in ranking.scores.rounds[number]
    )


def about_standings(ranking: Ranking) -> Iterator[Note]:
    event, settings, scores = ranking.event, ranking.settings, ranking.scores
    if not event.last_played_round and not settings.round:
        yield Note("nothing-played")
    elif settings.round < event.final_round:
        yield Note("provisional", {"round": settings.round, "final": event.final_round})
    pending = Result.PENDING
    sides = [1 for n in scores.numbers for game in scores.rounds[n] if game.result is pending]
    if sides:
        yield Note("games-pending", {"count": len(sides) // 2})
    scoring, usual = settings.scoring, Scoring()
    unusual = (scoring.win, scoring.draw, scoring.loss) != (usual.win, usual.draw, usual.loss)
    if unusual and settings.edition is Edition.PRE_2023 and settings.regime is Regime.SWISS:
        yield Note("virtual-opponent-scaled")


def cautions(ranking: Ranking) -> list[Note]:
    notes = [*about_standings(ranking)]
    for level in range(len(ranking.tiebreaks)):
        notes += [note for note in about_tiebreak(ranking, level) if note not in notes]
    return notes
