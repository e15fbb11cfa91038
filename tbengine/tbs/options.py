"""What a caller asks for, under the names of the Tie Break Server's long flags."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from tbengine import __version__
from tbengine.model.notes import refusal
from tbengine.model.scoring import Scoring

INPUT_FORMATS = ("TRF", "JSON", "JCH", "TS")
OUTPUT_FORMATS = ("JSON", "JCH", "TXT", "TRF")

_LETTERS = {
    "W": ("win",),
    "D": ("draw",),
    "L": ("loss",),
    "P": ("allocated_bye",),
    "F": ("full_bye",),
    "H": ("half_bye",),
    "Z": ("zero_bye", "forfeit_loss"),
    "A": ("pending",),
    "U": (),  # a game of unknown result is an open one to us, and has the value of A
}


class FileOptions(Struct, frozen=True, kw_only=True):
    """What both commands take."""

    program: ClassVar[str]
    filetype: ClassVar[str]

    check: bool = False
    input_file: str = "-"
    output_file: str = "-"
    input_format: str = "TRF"
    output_format: str = "JSON"
    encoding: str = ""
    tournament_number: int | None = None  # None reads the first, with a note if there are more
    current_round: int = -1
    number_of_rounds: int = 0
    rank: bool = False
    game_score: Sequence[str] | None = None
    match_score: Sequence[str] | None = None
    delimiter: str | None = None
    decimal_point: str | None = None
    experimental: Sequence[str] = ()
    verbose: int = 0
    edition: str | None = None
    read_as: str | None = None

    @classmethod
    def origin(cls) -> str:
        return f"{cls.program} ver. {__version__} (Tie-Breaks Explained)"


class Options(FileOptions, frozen=True, kw_only=True):
    program = "tiebreakchecker"
    filetype = "Tiebreak"

    pre_determined: bool = False
    swiss: bool = False
    unrated: str | None = None
    tiebreak: Sequence[str] = ()
    readings: str | None = None


class PairingOptions(FileOptions, frozen=True, kw_only=True):
    program = "pairingchecker"
    filetype = "Pairing"

    analysis: bool = False
    pairing: bool = False
    method: Sequence[str] = ()
    top_color: str = ""
    maxmeets: int = 0
    unpaired: Sequence[str] = ()
    exchange: Sequence[str] = ()


def check_format(typed: str, known: Sequence[str], setting: str) -> None:
    if typed.upper() not in known:
        raise refusal("bad-setting", setting=setting, typed=typed[:40], choices=", ".join(known))


def with_scores(scoring: Scoring, typed: Sequence[str]) -> Scoring:
    """Such as W:3,D:1,L:0. A forfeit or a bye that was worth a win or a draw still is."""
    values: dict[str, Decimal] = {}
    for item in " ".join(typed).replace(",", " ").split():
        found = re.fullmatch(r"([A-Z])[:=]([0-9]{1,3}(?:\.[0-9]{1,2})?)", item.upper())
        if not found or found[1] not in _LETTERS:
            raise refusal("bad-score-item", typed=item[:40], letters=", ".join(_LETTERS))
        values |= dict.fromkeys(_LETTERS[found[1]], Decimal(found[2]))
    if scoring.allocated_bye == scoring.draw:
        values.setdefault("allocated_bye", values.get("draw", scoring.draw))
    scoring = replace(scoring.following(), **values)
    if not scoring.win > scoring.draw >= scoring.loss:
        raise refusal("scores-out-of-order", typed=" ".join(typed)[:60])
    return scoring
