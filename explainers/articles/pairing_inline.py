"""Pairs, colours and floats in prose, such as {{two Ana opponent}}."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from explainers.articles.pairing_claims import Situation
from explainers.articles.pairing_options import PairingFigure
from explainers.templatetags.sentences import sentence
from tbengine.model.rounds import Colour
from tbengine.narrate.language import Sentence, listed
from tbengine.narrate.numbers import score, with_minus
from tbengine.narrate.pairing.voice import colour_name, colour_of, names, preference_name, who

_ALL = 40


def inline_pairing(figure: PairingFigure, words: Sequence[str]) -> str:
    """HTML, from the figure as it first appears."""
    if len(words) < 2:
        raise ValueError("A tag needs a figure's id, a player or `round`, and what to show.")
    subject, what, *changes = words
    situation = figure.situation(changes)
    values = _of_round(situation) if subject == "round" else _of_player(situation, subject)
    if not values.get(what):
        known = ", ".join(name for name, value in values.items() if value)
        raise ValueError(f"{subject} has no {what} here, only {known}.")
    return sentence(values[what])


def _of_round(situation: Situation) -> dict[str, str]:
    field, pairing = situation.paired.field, situation.paired.pairing
    pairs = [(board.white, board.black) for board in pairing.boards]
    down = [n for n in field.by_number if situation.drift(n) < 0 and n != pairing.bye]
    return {
        "pairs": listed([Sentence([who(field, a), "–", who(field, b)]) for a, b in pairs], _ALL),
        "numbers": listed([f"{white}–{black}" for white, black in pairs], _ALL),
        "bye": names(field, filter(None, [pairing.bye])),
        "downfloaters": names(field, down, _ALL),
    }


def _of_player(situation: Situation, word: str) -> dict[str, str]:
    paired, number = situation.paired, situation.number(word)
    field, board = paired.field, paired.pairing.board_of(number)
    entrant = field.by_number[number]
    difference = entrant.past.colour_difference
    level = [each.number for each in field.entrants if each.score == entrant.score]
    return {
        "opponent": names(field, filter(None, [situation.opponent(number)])),
        "colour": colour_name(colour_of(board, number)) if board else "",
        "board": str(paired.pairing.boards.index(board) + 1) if board else "",
        "score": score(entrant.score),
        "virtual": score(entrant.virtual),
        "colours": listed([colour_name(Colour(each)) for each in entrant.past.colours], _ALL),
        "difference": with_minus(f"{difference:+}") if difference else "0",
        "preference": preference_name(paired.system.preference(field, entrant)),
        "float": (_("does not float"), _("floats up"), _("floats down"))[situation.drift(number)],
        "group": names(field, level, _ALL),
    }
