"""What is measured in a simulated event, and how sure the averages are."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from tbengine.analysis.lists.trials import Share, Z
from tbengine.model.event import Event
from tbengine.model.rounds import Colour
from tbengine.pairing.history import History
from tbengine.tiebreaks.choosing import parse_choices
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import settle

_SCALE = 1000  # sums are kept as whole numbers, so that they travel between requests unchanged
_ALL = Decimal(100)
Number = int | Decimal | Fraction


class Estimate(Struct, frozen=True):
    """A value and its 95% confidence interval."""

    value: Decimal
    low: Decimal
    high: Decimal

    @classmethod
    def of_share(cls, count: int, events: int) -> "Estimate":
        share = Share(count, events)
        return cls(share.percent, *share.interval)

    def is_above(self, other: "Estimate") -> bool:
        return self.low > other.high


class Mean(Struct, array_like=True):
    """Of one figure from each event. Events are independent; the games within one are not."""

    total: int = 0
    squares: int = 0

    def add(self, value: Number) -> None:
        scaled = round(value * _SCALE)
        self.total += scaled
        self.squares += scaled * scaled

    def estimate(self, events: int) -> Estimate:
        mean = Decimal(self.total) / events / _SCALE
        variance = Decimal(events * self.squares - self.total**2) / (events * max(events - 1, 1))
        reach = _student(events) * (variance / events).sqrt() / _SCALE
        return Estimate(mean, mean - reach, mean + reach)


def _student(events: int) -> Decimal:
    """Student's t for 95%, by Fisher's series. From ten events on it is right to 0.01."""
    freedom = max(events - 1, 1)
    first, second = (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96
    return Z + first / freedom + second / freedom**2


class Record(Struct, array_like=True):
    """One system's events. A list has an entry for each round."""

    rating_gaps: list[Mean]
    score_gaps: list[Mean]
    misplaced: list[Mean]  # how many places the standings put a player from their strength's
    repeats: list[Mean]  # percent of the players who have the colour of their last game again
    leaders_met: list[int]  # events in which the final top two met in this round
    sole_leader: list[int]  # events with one player alone on the most points
    unbalanced: Mean  # percent of the players who at some time have had two more of one colour
    strongest_won: int = 0
    events: int = 0
    stuck: int = 0  # events that ran out of legal pairings, and count in nothing else
    coloured: bool = False

    @classmethod
    def empty(cls, rounds: int) -> "Record":
        gaps, scores, misplaced, repeats = ([Mean() for _ in range(rounds)] for _ in range(4))
        return cls(gaps, scores, misplaced, repeats, [0] * rounds, [0] * rounds, Mean())


def count_in(record: Record, event: Event, strengths: Mapping[int, int], tiebreaks: str) -> None:
    history, size = History(event), len(event.players)
    settings = settle(event, parse_choices({"tiebreaks": tiebreaks}, event))
    ratings = {player.number: player.rating or 0 for player in event.players}
    deserved, lopsided = _places_by(strengths), set[int]()
    for index in range(len(record.misplaced)):
        before, after = history.before(index + 1), history.before(index + 2)
        pairs = history.recorded(index + 1).pairs
        record.rating_gaps[index].add(_mean([abs(ratings[a] - ratings[b]) for a, b in pairs]))
        record.score_gaps[index].add(
            _mean([abs(before[a].points - before[b].points) for a, b in pairs])
        )
        again = [after[n].colours[-2:] in ("ww", "bb") for pair in pairs for n in pair]
        record.repeats[index].add(100 * _mean(again))
        lopsided |= {n for n, past in after.items() if abs(past.colour_difference) > 1}
        points = Counter(past.points for past in after.values())
        record.sole_leader[index] += points[max(points)] == 1
        ranking = Ranking(event, replace(settings, round=index + 1))
        places = _places_in(ranking)
        record.misplaced[index].add(_mean([abs(places[n] - deserved[n]) for n in places]))
    first, second = ranking.order[:2]
    if second in event.opponents(first):
        record.leaders_met[event.opponents(first).index(second)] += 1
    record.strongest_won += places[first] == 1 and strengths[first] == max(strengths.values())
    record.unbalanced.add(Fraction(100 * len(lopsided), size))
    record.coloured = any(p.rounds[0].colour is not Colour.UNKNOWN for p in event.players)
    record.events += 1


def _mean(values: Sequence[Number]) -> Fraction:
    return sum((Fraction(value) for value in values), Fraction(0)) / len(values)


def _places_by(strengths: Mapping[int, int]) -> dict[int, Fraction]:
    """Equals share the average of their places."""
    ordered = sorted(strengths.values(), reverse=True)
    counts = Counter(ordered)
    return {n: ordered.index(own) + Fraction(counts[own] + 1, 2) for n, own in strengths.items()}


def _places_in(ranking: Ranking) -> dict[int, Fraction]:
    return {
        number: Fraction(tie.place + tie.last_place, 2)
        for tie in ranking.places
        for number in tie.members
    }


class Findings(Struct, frozen=True):
    """A record as estimates. A list has an entry for each round."""

    rating_gaps: list[Estimate]
    score_gaps: list[Estimate]
    misplaced: list[Estimate]
    repeats: list[Estimate]  # empty without colours
    leaders_met: list[Estimate]  # by the end of each round
    sole_leader: list[Estimate]
    unbalanced: Estimate | None
    strongest_won: Estimate


def findings(record: Record) -> Findings:
    events = record.events

    def means(rounds: Sequence[Mean], most: Decimal = Decimal("Infinity")) -> list[Estimate]:
        found = (mean.estimate(events) for mean in rounds)
        return [Estimate(e.value, max(e.low, Decimal(0)), min(e.high, most)) for e in found]

    met = [sum(record.leaders_met[: index + 1]) for index in range(len(record.leaders_met))]
    return Findings(
        means(record.rating_gaps),
        means(record.score_gaps),
        means(record.misplaced),
        means(record.repeats, _ALL) if record.coloured else [],
        [Estimate.of_share(count, events) for count in met],
        [Estimate.of_share(count, events) for count in record.sole_leader],
        means([record.unbalanced], _ALL)[0] if record.coloured else None,
        Estimate.of_share(record.strongest_won, events),
    )
