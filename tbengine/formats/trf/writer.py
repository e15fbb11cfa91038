"""An event as TRF-26 or TRF-16. The report names whatever had to be dropped or invented."""

from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from tbengine.formats.report import Report
from tbengine.formats.trf import lines
from tbengine.formats.trf.adjustments import FINAL_STANDING, MARKS
from tbengine.formats.trf.records import INVENTED_COLOURS, UNKNOWN
from tbengine.formats.trf.teams.writer import default_winners, team_lines
from tbengine.formats.trf.writing_header import header_lines, restriction_lines
from tbengine.model.direction import Direction
from tbengine.model.event import Event, Player, Regime
from tbengine.model.notes import refusal
from tbengine.model.rounds import Colour, Result, Round
from tbengine.model.source import Missing

HIGHEST_PLAYER, HIGHEST_TEAM = 9_999, 999
_UNRATED = {Result.WIN: "W", Result.DRAW: "D", Result.LOSS: "L"}


def write_trf(
    event: Event, regime: Regime, report: Report, *, old: bool = False, ongoing: bool = False
) -> bytes:
    """`old` is TRF-16, with the extensions that pairing engines read. Raises InputError.

    Unless the event is `ongoing`, an unknown number of rounds is taken to be those paired.
    """
    if not event.players:
        raise refusal("export-needs-players")
    if event.players[-1].number > HIGHEST_PLAYER or (
        event.teams and not old and event.teams[-1].number > HIGHEST_TEAM
    ):
        raise refusal("export-numbers-too-high", players=HIGHEST_PLAYER, teams=HIGHEST_TEAM)
    if not (event.scheduled_rounds or old or ongoing) and event.last_paired_round:
        event = replace(event, scheduled_rounds=event.last_paired_round)
        if regime is Regime.SWISS:
            report.note("export-rounds-assumed", round=event.last_paired_round)
    coloured = _with_colours(event, report)
    written = [*header_lines(event, regime, report, old=old)]
    written += [f"### {INVENTED_COLOURS}"] * (coloured is not event)
    renumbered = any(p.pairing_number not in (0, p.number) for p in event.players)
    unknown = {*event.missing, *[Missing.START_NUMBERS] * renumbered}
    for kind in (kind for kind in UNKNOWN if kind in unknown):
        written.append(f"### {UNKNOWN[kind]}")
        report.note(f"export-{kind}-unknown" if kind in event.missing else "export-pairing-numbers")
    order = {number: place for place, number in enumerate(event.restrictions.order)}
    by_default, worth = default_winners(event), event.scoring.by_result()
    for player in sorted(coloured.players, key=lambda each: order.get(each.number, len(order))):
        written.append(_player_line(player, worth, by_default, report, old=old))
    if event.teams:
        written += team_lines(coloured, report, old=old)
    adjustments = [line for player in event.players for line in _adjustments(player, worth)]
    if adjustments and (old or event.teams):
        report.note("export-adjustments-dropped", count=len(adjustments))
    else:
        written += adjustments
    written += restriction_lines(event, report, old=old)
    _note_losses(event, report)
    return "".join(f"{line.rstrip()}\r\n" for line in written).encode()


def _with_colours(event: Event, report: Report) -> Event:
    """Other programs refuse a game without colours."""

    def coloured(player: Player, index: int, own: Round) -> Round:
        if not own.opponent or own.colour is not Colour.UNKNOWN:
            return own
        white = (player.number < own.opponent) == (index % 2 == 0)
        return replace(own, colour=Colour.WHITE if white else Colour.BLACK)

    games = [own for player in event.players for own in player.rounds if own.opponent]
    if not (unknown := sum(own.colour is Colour.UNKNOWN for own in games)):
        return event
    report.note("export-colours-invented", count=(unknown + 1) // 2)
    players = [
        replace(player, rounds=tuple(coloured(player, *each) for each in enumerate(player.rounds)))
        for player in event.players
    ]
    return replace(event, players=tuple(players))


def _player_line(
    player: Player,
    worth: dict[Result, Decimal],
    by_default: set[tuple[int, int]],
    report: Report,
    *,
    old: bool,
) -> str:
    total = Decimal(0) if old else player.bonus
    for own in player.rounds:
        total += worth[own.result] if own.points is None or old else own.points
    shown = lines.points(round(total, 1))
    title = lines.text(player.title, 3, report)
    title = title[len(title.rstrip()) :] + title.rstrip()
    fields = [
        f"001 {player.number:4} {player.sex:1}{title}",
        lines.text(player.name, 33, report),
        f"{player.rating or '':>4}",
        lines.text(player.federation, 3, report),
        f"{player.fide_id or '':>11}",
        f"{player.birth_year}/00/00" if player.birth_year else " " * 10,
        shown if len(shown) == 4 else " " * 4,
        f"{min(player.published_rank or 0, HIGHEST_PLAYER):4}",
    ]
    cells = (
        "0000 - +" if (player.number, index) in by_default else _cell(own)
        for index, own in enumerate(player.rounds)
    )
    return "  ".join([" ".join(fields), *cells])


def _cell(own: Round) -> str:
    if own.result is Result.ABSENT:
        return " " * 8
    if not own.opponent:
        return f"0000 - {own.result}"
    mark = own.result.value if own.rated else _UNRATED.get(own.result, own.result.value)
    return f"{own.opponent:4} {own.colour} {' ' if own.result is Result.PENDING else mark}"


def _adjustments(player: Player, worth: dict[Result, Decimal]) -> Iterator[str]:
    for round_, own in enumerate(player.rounds, 1):
        if own.points is None or own.points == worth[own.result]:
            continue
        if mark := MARKS.get(own.result):
            yield lines.adjustment(mark, None, own.points, round_, player.number)
        else:
            yield lines.adjustment("", None, own.points - worth[own.result], round_, player.number)
    if player.bonus:
        yield lines.adjustment("", None, player.bonus, FINAL_STANDING, player.number)


def _note_losses(event: Event, report: Report) -> None:
    everyone, players = event.participants, event.players
    lost = {
        "export-exclusion-dropped": sum(each.excluded for each in everyone),
        "export-places-dropped": sum(bool(each.lot or each.playoff) for each in everyone),
        "export-goals-dropped": sum(bool(g.goals or g.sets) for p in players for g in p.rounds)
        // 2,
        "export-births-shortened": sum(bool(player.birth_year) for player in players),
        "export-withdrawals-dropped": sum(player.withdrawn for player in players),
    }
    for kind, count in lost.items():
        if count:
            report.note(kind, count=count)
    if event.direction not in (None, Direction()):
        report.note("export-direction-dropped")
    report.note(
        "export-officials-dropped" if any(p.fide_id for p in players) else "export-ids-dropped"
    )
