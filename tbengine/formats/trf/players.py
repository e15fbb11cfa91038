"""Player records (001) into players, which the later stages of reading complete."""

import re
from decimal import Decimal
from itertools import pairwise

from msgspec import Struct

from tbengine.formats.decoding import printable
from tbengine.formats.report import Report, refusal_at
from tbengine.formats.trf.cells import UNREADABLE, WIDTH, Cells, cell_fault
from tbengine.formats.trf.columns import ROUNDS_START, Reading, fields_in_columns, read_line
from tbengine.formats.trf.records import Record, amount, whole_number
from tbengine.model import limits
from tbengine.model.event import Player
from tbengine.model.notes import refusal
from tbengine.model.rounds import ABSENT, Round

_OLD_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM"}
_OLD_TITLES |= {f"W{old}": f"W{title}" for old, title in _OLD_TITLES.items()}
_SEXES = {"m": "m", "w": "w", "f": "w"}
_YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}")


class PlayerRecord(Struct):
    line: int
    number: int
    rounds: list[Round]
    name: str = ""
    rating: int | None = None
    title: str = ""
    federation: str = ""
    sex: str = ""
    birth_year: int | None = None
    total: Decimal | None = None
    rank: int | None = None
    bonus: Decimal = Decimal(0)
    unreadable: bool = False  # already reported; kept so that opponents are not blamed too

    def finished(self) -> Player:
        return Player(
            number=self.number,
            name=self.name,
            rounds=tuple(self.rounds),
            rating=self.rating,
            title=self.title,
            federation=self.federation,
            sex=self.sex,
            birth_year=self.birth_year,
            bonus=self.bonus,
            published_points=self.total,
            published_rank=self.rank,
        )


Players = dict[int, PlayerRecord]  # by start number, in that order


def read_players(records: list[Record], report: Report) -> Players:
    if len(records) > limits.PARTICIPANTS:
        raise refusal("too-many-participants", limit=limits.PARTICIPANTS)
    longest = max(records, key=lambda record: len(record.text))
    _check_size(len(records), (len(longest.text) - ROUNDS_START) // WIDTH, longest.line)
    cells = Cells()
    players: Players = {}
    for record in records:
        player = _read_player(record, cells, report)
        if player is None:
            continue
        if twin := players.get(player.number):
            report.fault("start-number-twice", twin.line, player.line, number=player.number)
            twin.unreadable = True
        else:
            players[player.number] = player
    if players:
        fullest = max(players.values(), key=lambda player: len(player.rounds))
        extend_rounds(players, len(fullest.rounds), fullest.line)
    if strays := [b.line for a, b in pairwise(players.values()) if a.number > b.number]:
        report.note("lines-out-of-order", strays[0])
    return dict(sorted(players.items()))


def extend_rounds(players: Players, rounds: int, line: int) -> None:
    """Give every player at least this many rounds, as `line` calls for."""
    _check_size(len(players), rounds, line)
    for player in players.values():
        player.rounds += [ABSENT] * (rounds - len(player.rounds))


def recorded_rounds(players: Players) -> int:
    return next((len(player.rounds) for player in players.values()), 0)


def last_round_with(players: Players, results: frozenset[str]) -> int:
    for index in reversed(range(recorded_rounds(players))):
        if any(player.rounds[index].result in results for player in players.values()):
            return index + 1
    return 0


def read_rating(text: str, line: int, report: Report) -> int | None:
    rating = whole_number(text)
    if rating is None and text.strip(" -"):
        report.repair("rating-unreadable", line)
    return rating or None


def _check_size(players: int, rounds: int, line: int) -> None:
    if rounds > limits.ROUNDS:
        raise refusal_at("too-many-rounds", line, limit=limits.ROUNDS)
    if players * rounds > limits.RESULTS:
        raise refusal("too-many-results", limit=limits.RESULTS)


def _read_player(record: Record, cells: Cells, report: Report) -> PlayerRecord | None:
    line = record.line
    reading = read_line(record.text, cells) or _with_faulty_rounds(record, cells, report)
    if reading is None:
        report.fault("player-unreadable", line)
        number = whole_number("".join(record.value.split()[:1]))
        return PlayerRecord(line, number, [], unreadable=True) if number else None
    fields, rounds, repair = reading
    number = whole_number(fields.number)
    if not number:
        report.fault("start-number-missing", line)
        return None
    if repair:
        report.repair(repair, line)
    total, rank = amount(fields.points), whole_number(fields.rank)
    if total is None and fields.points.strip():
        report.repair("total-unreadable", line)
    if rank is None and fields.rank.strip():
        report.repair("rank-unreadable", line)
    title = printable(fields.title).upper()
    year = _YEAR.search(fields.birth_date)
    return PlayerRecord(
        line=line,
        number=number,
        rounds=rounds,
        name=printable(fields.name),
        rating=read_rating(fields.rating, line, report),
        title=_OLD_TITLES.get(title, title),
        federation=printable(fields.federation),
        sex=_SEXES.get(fields.sex.lower(), ""),
        birth_year=int(year[0]) if year else None,
        total=total,
        rank=rank or None,
    )


def _with_faulty_rounds(record: Record, cells: Cells, report: Report) -> Reading | None:
    """Report the rounds that cannot be read in a line whose other fields are in place."""
    fields = fields_in_columns(record.text)
    if fields is None:
        return None
    rounds: list[Round] = []
    starts = range(ROUNDS_START, len(record.text), WIDTH)
    for start in starts:
        cell = record.text[start : start + WIDTH]
        if found := cells.rounds(cell):
            rounds += found
            continue
        rounds.append(UNREADABLE)
        kind, index = cell_fault(cell)
        # One character at most is quoted: in a shifted line, more could be someone's birth date.
        mark = printable(cell[index : index + 1])
        report.fault(kind, record.line, round=len(rounds), column=start + index + 1, mark=mark)
        if kind == "round-unreadable":  # the columns have slipped, so the rest would fail too
            rounds += [UNREADABLE] * (len(starts) - len(rounds))
            break
    return Reading(fields, rounds)
