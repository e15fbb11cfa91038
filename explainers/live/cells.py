"""A result as an editable cell.

Cells are built as strings, not by a template: a page holds hundreds, and each edit renders it.
"""

from html import escape

from django.utils.translation import gettext as _

from explainers.live.scene import Scene
from tbengine.model.edits import COLOURS, FACING, SPELLING
from tbengine.model.rounds import BYES, Colour, Result
from tbengine.narrate import labels
from tbengine.narrate.language import gettext
from tbengine.tiebreaks.memo import Memo
from tbengine.tiebreaks.unplayed import UNPLAYED, final_byes

# When one player takes a bye instead of a game, the other keeps their points, as a bye.
AS_BYE = {
    Result.WIN: Result.FULL_BYE,
    Result.FORFEIT_WIN: Result.FULL_BYE,
    Result.DRAW: Result.HALF_BYE,
    Result.LOSS: Result.ZERO_BYE,
    Result.FORFEIT_LOSS: Result.ZERO_BYE,
    Result.PENDING: Result.ZERO_BYE,
    **{bye: bye for bye in BYES},
}
# The style of FIDE's exercises puts the result first: +W12, =B7, -F9.
SIGNS = labels.SYMBOLS | {Result.WIN: "+", Result.DRAW: "=", Result.LOSS: "−"}


def editing_rules() -> dict[str, dict[str, str]]:
    """What the browser needs to write an edit and show it before the server has answered."""
    return {
        "facing": {SPELLING[result]: SPELLING[others[0]] for result, others in FACING.items()},
        "asBye": {SPELLING[result]: SPELLING[bye] for result, bye in AS_BYE.items()},
        "symbols": {SPELLING[result]: symbol for result, symbol in labels.SYMBOLS.items()},
        "signs": {SPELLING[result]: sign for result, sign in SIGNS.items()},
    }


class Cells:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.signs_first = scene.address.get("cells") == "signs"
        self.names: Memo[int, str] = Memo(lambda n: escape(labels.name(scene.event, n).text))
        self.stem = escape(scene.address.stem("cell"))
        self.anchor = f"#{scene.address.prefix}cell-form"
        self._results: Memo[Result, str] = Memo(lambda result: escape(labels.result_name(result)))
        self._colours = {colour: escape(gettext(word)) for colour, word in labels.COLOURS.items()}
        self._spoken = {
            "game": escape(_("round {round}, {colour} against {name}, {result}")),
            "colourless": escape(_("round {round}, against {name}, {result}")),
            "bye": escape(_("round {round}, {result}")),
        }
        self._final_byes: Memo[int, tuple[int, ...]] = Memo(
            lambda number: final_byes(scene.after.scores.rounds[number])
        )

    def link(self, round_number: int, number: int, *, bare: bool = False, text: str = "") -> str:
        """`bare` leaves out opponent and colour, for a grid; `text` replaces the symbol."""
        scene = self.scene
        game = scene.after.scores.rounds[number][round_number - 1]
        result = game.result
        opponent, colour = scene.pairing(round_number, number)
        kind = "bye" if not game.opponent else "game" if colour in self._colours else "colourless"
        spoken = self._spoken[kind].format(
            round=round_number,
            colour=self._colours.get(colour),
            name=self.names[opponent] if opponent else "",
            result=self._results[result],
        )
        marks = "game"
        if result in UNPLAYED:
            gone = result is not Result.HALF_BYE and round_number in self._final_byes[number]
            marks += " gone" if gone else " unplayed"
        if scene.edits and game != scene.before.scores.rounds[number][round_number - 1]:
            marks += " edited"
        if bare or not game.opponent:
            shown = f"<b>{text or labels.SYMBOLS[result]}</b>"
        elif self.signs_first:
            marks += " signs"
            letter = "F" if result in UNPLAYED else colour.strip("-").upper()
            shown = f"<b>{SIGNS[result]}</b><span>{letter}{opponent}</span>"
        else:
            letter = "&nbsp;" if colour is Colour.UNKNOWN else colour
            shown = f"<span>{opponent}<i>{letter}</i></span><b>{labels.SYMBOLS[result]}</b>"
        against = ""
        if opponent:
            theirs = SPELLING[scene.after.scores.rounds[opponent][round_number - 1].result]
            against = f' data-against="{COLOURS[colour]}{opponent}" data-opposing="{theirs}"'
        at = f"{round_number}.{number}"
        return (
            f'<a class="{marks}" href="{self.stem}{at}{self.anchor}" data-at="{at}"{against} '
            f'data-result="{SPELLING[result]}" aria-label="{spoken}">{shown}</a>'
        )

    def rating(self, number: int) -> str:
        rating = self.scene.event.players_by_number[number].rating
        edited = " edited" if rating != self.scene.original.players_by_number[number].rating else ""
        return (
            f'<a class="rating{edited}" href="{self.stem}rating.{number}{self.anchor}" '
            f'data-rating="{number}">{rating or "–"}</a>'
        )
