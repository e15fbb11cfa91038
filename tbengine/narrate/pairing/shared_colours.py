"""Why a board has its colours, by the rules of the Dutch system."""

from enum import StrEnum

from tbengine.narrate.language import Sentence, gettext, joined, say
from tbengine.narrate.pairing.voice import (
    ColourWords,
    colour_name,
    colour_of,
    preference_name,
    strength_name,
    who,
)
from tbengine.pairing.colours import Preference
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Board, ColourRule


def _preferences(paired: Paired, board: Board) -> list[Preference]:
    """First that of the participant whom the rule went by."""
    field, other = paired.field, board.white + board.black - board.favoured
    return [paired.system.preference(field, field.by_number[n]) for n in (board.favoured, other)]


def board_facts(paired: Paired, board: Board) -> dict[str, object]:
    """`one` is the participant whom the rule went by."""
    field, other = paired.field, board.white + board.black - board.favoured
    own, theirs = _preferences(paired, board)
    return {
        "one": who(field, board.favoured),
        "other": who(field, other),
        "colour": colour_name(colour_of(board, board.favoured)),
        "opposite": colour_name(colour_of(board, other)),
        "preference": preference_name(own),
        "theirs": preference_name(theirs),
    }


def _both(paired: Paired, board: Board) -> Sentence:
    text = gettext("{one} is due {colour} and {other} is due {opposite}, so both get their colour.")
    return say(text, **board_facts(paired, board))


def _only(paired: Paired, board: Board) -> Sentence:
    text = gettext("{one} is due {colour} and gets it, since {other} has no preference.")
    return say(text, **board_facts(paired, board))


def _stronger(paired: Paired, board: Board) -> Sentence:
    text = gettext(
        "Both are due {colour}. {one} gets it, having the stronger preference: "
        "{stronger} against {weaker}."
    )
    stronger, weaker = (strength_name(each.strength) for each in _preferences(paired, board))
    return say(text, stronger=stronger, weaker=weaker, **board_facts(paired, board))


def _wider(paired: Paired, board: Board) -> Sentence:
    text = gettext(
        "Both must have {colour}. It goes to {one}, whose colours are further out of balance."
    )
    return say(text, **board_facts(paired, board))


def _alternate(paired: Paired, board: Board) -> Sentence:
    own, theirs = _preferences(paired, board)
    if own.strength and own == theirs:
        opening = say(gettext("Both are equally due {colour}."), colour=colour_name(own.colour))
    else:
        opening = say(gettext("No preference decides it."))
    text = gettext(
        "The last time their colours differed, {one} had {opposite} and {other} had {colour}, "
        "so now it is the other way round."
    )
    return joined([opening, say(text, **board_facts(paired, board))])


def _higher(paired: Paired, board: Board) -> Sentence:
    text = gettext(
        "Both are due {colour}, and their past colours do not tell them apart. "
        "{one} is ranked above {other}, so gets it."
    )
    return say(text, **board_facts(paired, board))


def _initial(paired: Paired, board: Board) -> Sentence:
    if colour_of(board, board.favoured) is paired.field.first_colour:
        text = gettext(
            "Neither has played yet. {one} is ranked higher and has an odd pairing number, "
            "so gets the colour drawn before round 1: {colour}."
        )
    else:
        text = gettext(
            "Neither has played yet. {one} is ranked higher and has an even pairing number, "
            "so gets {colour}, the opposite of the colour drawn before round 1."
        )
    sentence = say(text, **board_facts(paired, board))
    entrant = paired.field.by_number[board.favoured]
    if entrant.odd != bool(entrant.tpn % 2):
        text = gettext("{sentence} Those who have not arrived yet are skipped in that numbering.")
    elif entrant.odd != bool(entrant.number % 2):
        text = gettext(
            "{sentence} That is not the start number: {one} is no. {tpn} in the initial ranking."
        )
    else:
        return sentence
    return say(text, sentence=sentence, one=who(paired.field, entrant.number), tpn=entrant.tpn)


COLOURS: dict[StrEnum, ColourWords] = {
    ColourRule.BOTH: _both,
    ColourRule.ONLY: _only,
    ColourRule.STRONGER: _stronger,
    ColourRule.WIDER: _wider,
    ColourRule.ALTERNATE: _alternate,
    ColourRule.HIGHER: _higher,
    ColourRule.INITIAL: _initial,
}
