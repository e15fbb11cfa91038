"""One event through both programs: every difference is explained exactly, or reported."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from functools import reduce
from itertools import combinations

from comparisons.departures import DEPARTURES, Departure
from comparisons.descriptors import without_numbers
from comparisons.gacrux import Peer
from comparisons.plans import Invented
from comparisons.tally import Tally, Unexplained
from tbengine.formats.reading import read_event
from tbengine.model.event import Event, Regime
from tbengine.model.notes import InputError
from tbengine.tiebreaks.field import Rules
from tbengine.tiebreaks.parsing import parse_list
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Choices, settle
from tbengine.tiebreaks.steps import Value

ROUNDED = "AOB and SSSC are rounded"
ZERO_DIVISOR = "SSSC fails when its divisor is 0"
ODD_FIELD = "SSSC fails after round 1 of an odd round robin"
UNDEFINED = "-0"

Column = Mapping[int, Value]


def arguments(invented: Invented, tiebreaks: Iterable[str]) -> tuple[str, ...]:
    """The regime and the round are always given, since gacrux guesses them differently."""
    unrated = ("-u", str(invented.unrated)) if invented.unrated else ()
    regime = "-s" if invented.swiss else "-p"
    return (regime, "-n", str(invented.round), *unrated, "-d", "T", "-t", *tiebreaks)


def judge(
    seed: int, invented: Invented, lists: Iterable[Sequence[str]], peer: Peer, tally: Tally
) -> None:
    try:
        event = read_event(invented.text.encode())
        for tiebreaks in lists:
            _Run(seed, invented, event, tiebreaks, tally).judge(peer)
    except InputError as error:
        tally.unexplained.append(Unexplained(seed, "the event", f"we refuse it: {error!r}"))


def _read_table(
    printed: str, tiebreaks: Sequence[str], numbers: Iterable[int]
) -> list[dict[int, Decimal | None]] | None:
    """The ranks, then a column for each tie-break. None unless all are there for everybody."""
    rows = [line.split("\t") for line in printed.splitlines() if line]
    try:
        starts, *columns = zip(*rows, strict=True)
        if rows[0] != ["StartNo", "Rank", *tiebreaks] or [*map(int, starts[1:])] != [*numbers]:
            return None
        return [
            {
                int(number): None if text == UNDEFINED else Decimal(text)
                for number, text in zip(starts[1:], column[1:], strict=True)
            }
            for column in columns
        ]
    except (ValueError, InvalidOperation):
        return None


def rounds_to(exact: Value, printed: Decimal | None) -> bool:
    """To as many decimals as were printed, which must be two or more."""
    if exact is None or printed is None:
        return False
    decimals = -int(printed.as_tuple().exponent)
    return decimals >= 2 and abs(Fraction(exact) - Fraction(printed)) * 10**decimals * 2 <= 1


def ranks_by(columns: Sequence[Column], higher_is_better: Sequence[bool]) -> dict[int, int]:
    """Article 4.2 on finished columns, apart from the engine's own ranking."""

    def key(number: int) -> list[tuple[bool, Fraction]]:
        return [
            (column[number] is None, Fraction(column[number] or 0) * (-1 if higher else 1))
            for column, higher in zip(columns, higher_is_better, strict=False)
        ]

    keys = {number: key(number) for number in columns[0]}
    return {n: 1 + sum(other < own for other in keys.values()) for n, own in keys.items()}


class _Run:
    """One list on one event."""

    def __init__(
        self, seed: int, invented: Invented, event: Event, typed: Sequence[str], tally: Tally
    ) -> None:
        self.seed, self.invented, self.typed, self.tally = seed, invented, typed, tally
        choices = Choices(
            tiebreaks=parse_list(typed),
            regime=Regime.SWISS if invented.swiss else Regime.ROUND_ROBIN,
            round=invented.round,
            unrated=invented.unrated,
        )
        self.ours = Ranking(event, settle(event, choices))
        self.numbers = list(event.by_number)
        self._altered: dict[tuple[Departure, ...], Ranking] = {(): self.ours}

    def judge(self, peer: Peer) -> None:
        printed = peer("tiebreakchecker", self.invented.text, arguments(self.invented, self.typed))
        table = _read_table(printed, self.typed, self.numbers)
        if table is None:
            self._judge_failure(peer, printed)
            return
        ranks, *columns = table
        reasons = [self._judge_column(level, column) for level, column in enumerate(columns)]
        self._judge_ranks(ranks, columns, reasons)

    def _report(self, what: str, detail: str) -> None:
        command = arguments(self.invented, self.typed)
        self.tally.unexplained.append(Unexplained(self.seed, what, detail, command))

    def _judge_failure(self, peer: Peer, printed: str) -> None:
        causes = [self._why_it_fails(level) for level in range(len(self.typed))]
        if not printed.startswith("### Error 510") or not any(causes):
            self._report("the list", f"gacrux printed {printed[:200]!r}")
            return
        for cause in filter(None, causes):
            self.tally.explained_values[cause] += len(self.numbers)
        # The list must work without those descriptors.
        rest = [typed for typed, cause in zip(self.typed, causes, strict=True) if not cause]
        _Run(self.seed, self.invented, self.ours.event, rest, self.tally).judge(peer)

    def _why_it_fails(self, level: int) -> str | None:
        descriptor, invented = self.ours.tiebreaks[level], self.invented
        if descriptor.code != "SSSC" or descriptor.divisor:
            return None
        if self.ours.values[level][self.numbers[0]] is None:
            return ZERO_DIVISOR
        if not invented.swiss and invented.round == 1 and len(self.numbers) % 2:
            return ODD_FIELD
        return None

    def _judge_column(self, level: int, theirs: Mapping[int, Decimal | None]) -> str | None:
        """Gives the explanation of its differences, if it has any and they are explained."""
        ours, name = self.ours.values[level], without_numbers(self.typed[level])
        self.tally.values[name] += len(theirs)
        if self.ours.entries[level].group_rule:
            self.tally.divided[name] += sum(bool(ours[number]) for number in theirs)
        different = [number for number in theirs if ours[number] != theirs[number]]
        if not different:
            return None
        departures = self._departures_behind(level, theirs)
        reason = None if departures is None else " with ".join(departures) or ROUNDED
        for number in different:
            if self._fits(level, ours[number], theirs[number]):
                self.tally.explained_values[ROUNDED] += 1
            elif reason:
                self.tally.explained_values[reason] += 1
            else:
                detail = f"number {number} has {ours[number]}, and {theirs[number]} in gacrux"
                self._report(self.typed[level], detail)
        return reason

    def _fits(self, level: int, exact: Value, printed: Decimal | None) -> bool:
        rounded = self.ours.tiebreaks[level].code in ("AOB", "SSSC")
        return exact == printed or (rounded and rounds_to(exact, printed))

    def _departures_behind(
        self, level: int, theirs: Mapping[int, Decimal | None]
    ) -> tuple[str, ...] | None:
        """The fewest that give gacrux's whole column, since one value can fit by chance."""
        for size in range(len(DEPARTURES) + 1):
            for departures in combinations(DEPARTURES, size):
                predicted = self._with(departures).values[level]
                if all(self._fits(level, predicted[n], value) for n, value in theirs.items()):
                    return tuple(departure.name for departure in departures)
        return None

    def _with(self, departures: tuple[Departure, ...]) -> Ranking:
        def alter(rules: Rules) -> Rules:
            return reduce(lambda altered, each: each.rules(altered), departures, rules)

        if departures not in self._altered:
            event = departures[-1].event(self._with(departures[:-1]).event)
            self._altered[departures] = Ranking(event, self.ours.settings, alter)
        return self._altered[departures]

    def _judge_ranks(
        self, ranks: Column, theirs: Sequence[Column], reasons: Sequence[str | None]
    ) -> None:
        self.tally.ranks += len(ranks)
        different = [number for number in ranks if self.ours.ranks[number] != ranks[number]]
        reason = self._reason_for_ranks(ranks, theirs, reasons) if different else None
        for number in different:
            if reason:
                self.tally.explained_ranks[reason] += 1
            else:
                own = self.ours.ranks[number]
                self._report("rank", f"number {number} has {own}, and {ranks[number]} in gacrux")

    def _reason_for_ranks(
        self, ranks: Column, theirs: Sequence[Column], reasons: Sequence[str | None]
    ) -> str | None:
        """Each side's ranks must follow from its values; the first column to part them says why."""
        ours = [{number: values[number] for number in ranks} for values in self.ours.values]
        higher = [self.ours.higher_is_better(level) for level in range(len(ours))]
        if ranks_by(ours, higher) != self.ours.ranks or ranks_by(theirs, higher) != ranks:
            return None
        return next(
            reason
            for depth, reason in enumerate(reasons, 1)
            if ranks_by(ours[:depth], higher) != ranks_by(theirs[:depth], higher)
        )
