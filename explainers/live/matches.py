"""A match as a cell of the crosstable, which opens its boards."""

from html import escape

from django.utils.translation import gettext as _

from explainers.live.cells import Cells, pairing
from explainers.live.scene import Scene
from tbengine.model.edits import COLOURS
from tbengine.model.rounds import OVER_THE_BOARD
from tbengine.model.teams import Score
from tbengine.narrate.labels import SYMBOLS, result_name
from tbengine.narrate.numbers import score


class MatchCells(Cells):
    def __init__(self, scene: Scene, first: str = "") -> None:
        super().__init__(scene)
        self.opened = scene.address.get("match") or first
        self.match_stem = escape(scene.briefly.stem("match"))
        self._outcome = escape(_("{result}, {own} to {theirs}"))

    def opponent(self, round_number: int, number: int) -> int:
        return self.scene.after.scores.rounds[number][round_number - 1].opponent

    def link(self, round_number: int, number: int, *, bare: bool = False, text: str = "") -> str:
        """A match that was played shows the team's game points, and any other its kind."""
        scene, index = self.scene, round_number - 1
        games = scene.after.both_scores[Score.GAME]
        match = games.rounds[number][index]
        at, marks = f"{round_number}.{number}", self.unplayed(round_number, number)
        symbol, outcome = SYMBOLS[match.result], ""
        if match.result in OVER_THE_BOARD:
            symbol = score(games.points[number][index])
            theirs = score(games.points[match.opponent][index])
            result = escape(result_name(match.result))
            outcome = self._outcome.format(result=result, own=symbol, theirs=theirs)
        if scene.edits and self._edited(round_number, number):
            marks += " edited"
        shown = f"<b>{text or symbol}</b>"
        against = opponent = ""
        if match.opponent:
            opponent = self.names[match.opponent]
            against = f' data-against="{COLOURS[match.colour]}{match.opponent}"'
            shown = shown if bare else pairing(match) + shown
        here = self.opened in (at, f"{round_number}.{match.opponent}")
        current = ' aria-current="true"' if here else ""
        link = f"{self.match_stem}{at}#{scene.address.prefix}match-boards"
        return (
            f'<a class="game match{marks}" href="{link}" data-line="m{at}"{against}{current} '
            f'aria-label="{self.spoken(round_number, match, opponent, outcome)}">{shown}</a>'
        )

    def _edited(self, round_number: int, number: int) -> bool:
        before = self.scene.original.players_by_number
        lineup = self.scene.event.teams_by_number[number].matches[round_number - 1].lineup
        return any(
            self.scene.game(round_number, player) != before[player].rounds[round_number - 1]
            for player in lineup
            if player
        )


def cells_of(scene: Scene, first: str = "") -> Cells:
    """`first` is the match that is open unless the address says otherwise."""
    return MatchCells(scene, first) if scene.event.teams else Cells(scene)
