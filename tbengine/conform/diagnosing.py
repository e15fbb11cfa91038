"""Sorting wrong columns by their causes.

One column fits many a cause by chance. A cause is believed only where the program follows it more
often than not, among all the columns that the cause would change.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from tbengine.conform.answers import Standings
from tbengine.conform.causes import RANKS, TEXT, Guess, cause_of, guesses
from tbengine.conform.descriptors import family
from tbengine.conform.groups import Spot, by_size
from tbengine.conform.judging import Judged, follows
from tbengine.model.limits import check_time

SAMPLE = 30  # columns on which rival causes are weighed
WITNESSES = 40  # right columns of one bucket, on which a cause is tried
SEARCHES = 6  # fruitless ones in a bucket, after which it is left unexplained
PAIR_SEARCHES = 2
BUCKETS = 12  # as a multiple of those: where all is wrong, the search must still end soon
FEW = 6  # cases
Bucket = tuple[object, ...]


def bucket_of(spot: Spot) -> Bucket:
    """The columns that one piece of a program is likely to compute."""
    case = spot.judged.case
    settings = case.ranking.settings
    code = "" if spot.level == RANKS else case.tiebreaks[spot.level].code
    return code, bool(case.event.teams), settings.regime, settings.edition


class Diagnosis:
    """`known` has the columns that each cause explains, and `unexplained` the rest."""

    def __init__(self, answered: Sequence[Judged]) -> None:
        self._right: dict[Bucket, list[Spot]] = defaultdict(list)
        self._refutals: dict[tuple[Guess, Bucket], int] = {}
        self.known: dict[Guess, list[Spot]] = {}
        wrong = [Spot(each, level) for each in answered for level in each.wrong]
        for spot in _right_columns(answered) if wrong else ():
            self._right[bucket_of(spot)].append(spot)
        self.unexplained = sorted(wrong, key=by_size)
        self._search(paired=False, patience=SEARCHES)
        self._search(paired=True, patience=PAIR_SEARCHES)

    def _search(self, *, paired: bool, patience: int) -> None:
        fruitless: dict[Bucket, int] = defaultdict(int)
        explained: set[Spot] = set()
        for spot in [*self.unexplained]:
            bucket = bucket_of(spot)
            # With its values right, no other rule of calculation can explain an answer's ranks.
            sorting = spot.level == RANKS and spot.judged.standings.columns
            if spot in explained or sorting or fruitless[bucket] >= patience:
                continue
            if sum(fruitless.values()) >= BUCKETS * patience:
                return
            check_time()
            if found := self._best(spot, paired=paired):
                guess, spots = found
                self.known.setdefault(self._owner(guess), []).extend(spots)
                explained.update(spots)
                self.unexplained = [each for each in self.unexplained if each not in explained]
            else:
                fruitless[bucket] += 1

    def _owner(self, guess: Guess) -> Guess:
        """Two causes that are each known alone make no third."""
        faults = [(key,) for key in guess if (key,) != TEXT]
        return faults[0] if all(each in self.known for each in faults) else guess

    def _best(self, spot: Spot, *, paired: bool) -> tuple[Guess, list[Spot]] | None:
        judged, level = spot
        tried = guesses(judged.case, level, paired=paired)
        fitting = [guess for guess in tried if follows(judged, level, guess)]
        if len(fitting) > 1:
            fitting.sort(key=partial(self._doubt, bucket_of(spot)))
        for guess in fitting[:4]:
            if spot in (spots := self._believed(guess, bucket_of(spot))):
                return guess, spots
        return None

    def _doubt(self, bucket: Bucket, guess: Guess) -> tuple[int, int]:
        """Between two that explain as much, prefer the one that spoils nothing elsewhere."""
        step = len(self.unexplained) // SAMPLE + 1
        explained = step * sum(follows(*spot, guess) for spot in self.unexplained[::step])
        right = [spot for spots in self._right.values() for spot in spots]
        sample = right[:: len(right) // (2 * SAMPLE) + 1]
        touched = (spot for spot in sample if cause_of(spot.judged.case, spot.level, guess))
        spoilt = sum(not follows(*spot, guess) for spot in touched)
        return self._refuted(guess, bucket) - explained, spoilt

    def _believed(self, guess: Guess, first: Bucket) -> list[Spot]:
        """The columns that it explains. Nothing, unless it holds in the `first` bucket."""
        buckets: dict[Bucket, list[Spot]] = {first: []}
        for spot in self.unexplained:
            buckets.setdefault(bucket_of(spot), []).append(spot)
        believed: list[Spot] = []
        for bucket, spots in buckets.items():
            check_time()
            fits = [spot for spot in spots if follows(*spot, guess)]
            # Two causes together give so many columns that it takes more to trust them.
            enough = 1 if len(guess) == 1 or self._owner(guess) != guess or believed else 3
            if len(fits) >= enough and len(fits) > 2 * self._refuted(guess, bucket):
                believed += fits
            elif bucket == first:
                return []
        return [] if self._is_chance(guess, believed) else believed

    def _is_chance(self, guess: Guess, spots: Sequence[Spot]) -> bool:
        """A few cases prove little, so then every right column of those codes is heard."""
        cases = len({spot.judged for spot in spots})
        if cases > FEW or self._owner(guess) != guess:
            return False
        # Only a mistake about the edition is expected to stop at one.
        width = 4 if any(key.startswith("edition") for key in guess) else 2
        kinds = {bucket_of(spot)[:width] for spot in spots}
        others = {s.judged for s in self.unexplained if bucket_of(s)[:width] in kinds}
        if cases <= 2 and len(others) > 3 * cases:  # among many wrong columns, one fits anything
            return True
        against: set[Judged] = set()
        for bucket in (each for each in self._right if each[:width] in kinds):
            for judged, level in self._right[bucket]:
                if judged not in against and cause_of(judged.case, level, guess):
                    against.update(() if follows(judged, level, guess) else (judged,))
                if 2 * len(against) >= cases:
                    return True
        return False

    def _refuted(self, guess: Guess, bucket: Bucket) -> int:
        """How many columns are right although the cause would have changed them."""
        if (guess, bucket) not in self._refutals:
            touched = (
                s for s in self._right.get(bucket, ()) if cause_of(s.judged.case, s.level, guess)
            )
            spots = [*islice(touched, 10 * WITNESSES)]
            step = len(spots) // WITNESSES + 1
            count = step * sum(not follows(*spot, guess) for spot in spots[::step])
            self._refutals[guess, bucket] = count
        return self._refutals[guess, bucket]


def _right_columns(answered: Sequence[Judged]) -> Iterator[Spot]:
    for each in answered:
        if isinstance(each.answer, Standings) and 0 not in each.wrong:
            differing = {*each.wrong, *dict(each.disputed)}
            levels = range(len(each.answer.columns)) or (RANKS,)
            yield from (Spot(each, level) for level in levels if level not in differing)


def by_family(spots: Sequence[Spot]) -> dict[tuple[str, bool], list[Spot]]:
    """And by whether it is the ranks that are wrong."""
    families: dict[tuple[str, bool], list[Spot]] = defaultdict(list)
    for spot in spots:
        families[family(spot.descriptor), spot.level == RANKS].append(spot)
    return families
