"""A case as a program is given it: a TRF, or plain JSON."""

from collections.abc import Iterable
from enum import StrEnum

import msgspec
from msgspec.structs import replace

from tbengine.conform.cases import Case
from tbengine.formats.decoding import printable
from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.model.event import Event, Regime
from tbengine.model.matches import Matches
from tbengine.model.rounds import Colour, Result
from tbengine.model.scoring import Scoring
from tbengine.pairing.history import History

_ASCII = str.maketrans({"½": "1/2", "’": "'", "–": "-", "−": "-", "“": '"', "”": '"'})
_JSON = msgspec.json.Encoder(decimal_format="number")


class Layout(StrEnum):
    TRF = "trf"
    TRF_16 = "trf16"  # with the XX records that pairing engines read
    JSON = "json"

    @property
    def extension(self) -> str:
        return "json" if self is Layout.JSON else "trf"


def regime_of(case: Case) -> Regime:
    if case.system:
        return Regime.SWISS if case.paired.system.is_swiss else Regime.ROUND_ROBIN
    return case.ranking.settings.regime


def case_file(case: Case, layout: Layout, comments: Iterable[str] = ()) -> bytes:
    """Raises InputError for an event that no TRF can hold."""
    if layout is Layout.JSON:
        return as_json(_document(case))
    # Some readers take a rank of 0 for a fault. The start number gives nothing away.
    event = replace(
        case.event,
        players=tuple(replace(p, published_rank=p.number) for p in case.event.players),
        teams=tuple(replace(t, published_rank=t.number) for t in case.event.teams),
        tiebreaks=tuple(map(str, case.tiebreaks)),
    )
    written = write_trf(event, regime_of(case), Report(), old=layout is Layout.TRF_16)
    first, rest = written.split(b"\r\n", 1)
    notes = (f"### {printable(each)}".translate(_ASCII).encode() for each in comments)
    return b"\r\n".join([first, *notes, rest])


def as_json(document: object) -> bytes:
    return msgspec.json.format(_JSON.encode(document), indent=2) + b"\n"


def _document(case: Case) -> dict[str, object]:
    event, played = case.event, case.round - bool(case.system)
    head: dict[str, object] = {"case": case.name, "task": "pair" if case.system else "rank"}
    head |= {"regime": regime_of(case), "round": case.round, "rounds": event.final_round}
    if case.system:
        history = History(event)
        head |= {
            "system": case.system,
            "code": event.pairing_system,
            "first_colour": _colour(case.paired.field.first_colour),
            "absent": sorted({*event.by_number} - {*case.paired.field.by_number}),
            "virtual_points": [
                {"round": round_, "number": number, "points": points}
                for round_ in range(1, case.round + 1)
                for number, points in history.virtual(round_).items()
                if points
            ],
        }
    else:
        head |= {"edition": case.ranking.settings.edition, "tiebreaks": [*map(str, case.tiebreaks)]}
    return head | _of_players(event, played) | (_of_teams(event, played) if event.teams else {})


def _of_players(event: Event, played: int) -> dict[str, object]:
    worth = event.scoring.by_result()
    players = [
        {
            "number": player.number,
            "name": player.name,
            "rating": player.rating,
            "rounds": [
                _round(game.result, game.opponent, game.colour)
                | {"points": worth[game.result] if game.points is None else game.points}
                for game in player.rounds[:played]
            ],
        }
        for player in event.players
    ]
    return {"scoring": _scoring(event.scoring), "players": players}


def _of_teams(event: Event, played: int) -> dict[str, object]:
    play = event.team_play
    matches = Matches(event, event.scoring, play.scoring)
    teams = [
        {
            "number": team.number,
            "name": team.name,
            "rounds": [
                _round(earned.result, match.opponent, match.colour)
                | {"match_points": earned.match_points, "game_points": earned.game_points}
                | {"lineup": match.lineup}
                for match, earned in zip(
                    team.matches[:played], matches.of(team.number), strict=False
                )
            ],
        }
        for team in event.teams
    ]
    scoring = _scoring(play.scoring)
    return {
        "boards": play.boards,
        "primary": play.primary,
        "match_scoring": scoring,
        "teams": teams,
    }


def _round(result: Result, opponent: int, colour: Colour) -> dict[str, object]:
    word = result.name.lower().replace("_", "-")
    return {"result": word, "opponent": opponent or None, "colour": _colour(colour)}


def _colour(colour: Colour) -> str | None:
    return None if colour is Colour.UNKNOWN else colour.name.lower()


def _scoring(scoring: Scoring) -> dict[str, object]:
    return {"win": scoring.win, "draw": scoring.draw, "loss": scoring.loss}
