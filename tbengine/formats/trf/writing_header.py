"""Writing the records that describe the event as a whole."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from decimal import Decimal

from tbengine.formats.decoding import printable
from tbengine.formats.figures import plain
from tbengine.formats.report import Report
from tbengine.formats.trf import lines
from tbengine.model import limits
from tbengine.model.event import Event, Regime
from tbengine.model.rounds import Colour, Result
from tbengine.model.scoring import Scoring

_XXS_KEYS = {
    "W": Result.WIN,
    "D": Result.DRAW,
    "L": Result.LOSS,
    "FW": Result.FORFEIT_WIN,
    "FL": Result.FORFEIT_LOSS,
    "PAB": Result.ALLOCATED_BYE,
    "FPB": Result.FULL_BYE,
    "HPB": Result.HALF_BYE,
    "ZPB": Result.ZERO_BYE,
}


def header_lines(event: Event, regime: Regime, report: Report, *, old: bool) -> Iterator[str]:
    details, start = event.details, next(iter(event.start_dates), None)
    kind = "Swiss" if regime is Regime.SWISS else "Round Robin"
    if not event.regime:
        report.note(f"export-{regime}-assumed")
    if event.start_dates[1:]:
        report.note("export-date-assumed", date=str(start))
    colour = "" if event.first_colour is Colour.UNKNOWN else event.first_colour.upper()
    fields: dict[str, object] = {
        "012": event.name,
        "022": details.city,
        "032": details.federation,
        "042": start and f"{start:%Y/%m/%d}",
        "052": details.end_date and f"{details.end_date:%Y/%m/%d}",
        "062": len(event.players),
        "072": sum(bool(player.rating) for player in event.players),
        "082": len(event.teams),
        "092": f"{'Team' if event.teams else 'Individual'}: {kind}",
        "122": details.time_control,
    }
    engine = ["rank"] * bool(event.restrictions.order)
    if old:
        engine += [{"W": "white1", "B": "black1"}[colour]] if colour else []
        fields |= {"XXR": event.scheduled_rounds, "XXS": _old_scoring(event.scoring)}
        if event.pairing_system:
            report.note("export-system-dropped", code=event.pairing_system)
        if event.tiebreaks:
            codes = (code.removeprefix("OTHER_") for code in event.tiebreaks)
            report.note("export-list-dropped", list=" ".join(codes))
    else:
        fields |= {
            "142": event.scheduled_rounds,
            "152": colour,
            "192": _type_code(event, regime),
            "212": ",".join(event.tiebreaks),
        }
    fields["XXC"] = " ".join(engine)
    yield from (f"{code} {printable(str(value))}" for code, value in fields.items() if value)
    if not old:
        yield from _scoring_lines(event, report)


def _type_code(event: Event, regime: Regime) -> str:
    code, primary = event.pairing_system, event.team_play.primary
    if not event.teams:
        return "" if "TEAM" in code else code
    code = code or ("CUSTOM_TEAM_SWISS" if regime is Regime.SWISS else "CUSTOM_TEAM_ROUNDROBIN")
    parts = code.split("_")
    if not primary or next((part for part in parts if part in ("MP", "GP")), None) == primary:
        return code
    others = [part for part in parts if part not in ("MP", "GP", "BAKU")]
    return "_".join([*others, primary, *["BAKU"] * ("BAKU" in parts)])


def _old_scoring(scoring: Scoring) -> str:
    worth = scoring.by_result()
    if worth == Scoring().by_result():
        return ""
    return " ".join(f"{key}={plain(worth[result])}" for key, result in _XXS_KEYS.items())


def _scoring_lines(event: Event, report: Report) -> Iterator[str]:
    scoring, worth = event.scoring, event.scoring.by_result()
    values = {
        "W": scoring.win,
        "D": scoring.draw,
        "L": scoring.loss,
        "A": scoring.zero_bye,
        "P": worth[Result.ALLOCATED_BYE],
        "X": scoring.pending,
    }
    # bbpPairings refuses these two letters, so they are left out where they say nothing.
    if not scoring.zero_bye and not scoring.loss:
        del values["A"]
    if not scoring.pending and not any(map(event.is_open, range(1, event.recorded_rounds + 1))):
        del values["X"]
    yield "162  " + "    ".join(
        f"{letter}{lines.points(value)}" for letter, value in values.items()
    )
    if not event.teams:
        yield from abnormal_lines(scoring, scoring.zero_bye, teams=False)
    elif any(abnormal_lines(scoring, scoring.zero_bye, teams=False)):
        report.note("export-board-scoring-dropped")


def abnormal_lines(scoring: Scoring, nothing: Decimal, *, teams: bool) -> Iterator[str]:
    """Record 299, for each unplayed result that is not worth what it usually follows."""
    worth = scoring.by_result()
    usual = {
        "+": (Result.FORFEIT_WIN, scoring.win),
        "F": (Result.FULL_BYE, scoring.win),
        "H": (Result.HALF_BYE, scoring.draw),
        "-": (Result.FORFEIT_LOSS, nothing),
        "Z": (Result.ZERO_BYE, nothing),
    }
    for mark, (result, value) in usual.items():
        if (own := worth[result]) != value:
            yield lines.adjustment(mark, *((own, None) if teams else (None, own)))


def restriction_lines(event: Event, report: Report, *, old: bool) -> Iterator[str]:
    accelerations, prohibitions = event.restrictions.accelerations, event.restrictions.prohibitions
    if not old:
        for each in accelerations:
            amounts = f"{lines.points(each.match_points or None)} {lines.points(each.game_points)}"
            span = f"{each.first_round:3} {each.last_round:3}"
            yield f"250 {amounts} {span} {each.first:4} {each.last:4}"
        for own in prohibitions:
            numbers = " ".join(f"{number:4}" for number in own.numbers)
            yield f"260 {own.first_round:3} {min(own.last_round, limits.ROUNDS):3} {numbers}"
        return
    always = [
        own for own in prohibitions if own.first_round == 1 and own.last_round >= event.final_round
    ]
    if len(always) < len(prohibitions) or (event.teams and (accelerations or prohibitions)):
        report.note("export-pairing-records-dropped")
    if event.teams:
        return
    yield from ("XXP " + " ".join(map(str, own.numbers)) for own in always)
    yield from _acceleration_lines(event)


def _acceleration_lines(event: Event) -> Iterator[str]:
    """Record XXA, for the players that there are: a range may span far more numbers."""
    numbers = [player.number for player in event.players]
    by_round = [[""] * len(numbers) for _round in range(limits.ROUNDS)]
    for each in event.restrictions.accelerations:
        limits.check_time()
        start, end = bisect_left(numbers, each.first), bisect_right(numbers, each.last)
        written = [lines.points(each.game_points)] * (end - start)
        for column in by_round[max(each.first_round, 1) - 1 : max(each.last_round, 0)]:
            column[start:end] = written
    nothing = lines.points(Decimal(0))
    for number, values in zip(numbers, zip(*by_round, strict=True), strict=True):
        if any(values):
            last = max(index for index, value in enumerate(values) if value)
            yield f"XXA {number:4} " + " ".join(value or nothing for value in values[: last + 1])
