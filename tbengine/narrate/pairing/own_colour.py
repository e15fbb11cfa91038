"""Why one participant has this colour: what was due after the games so far, and what decided."""

from tbengine.model.rounds import Colour
from tbengine.narrate.language import Sentence, gettext, joined, ngettext, say
from tbengine.narrate.pairing.objections import colour_sentence
from tbengine.narrate.pairing.voice import citing, colour_name, colour_of, who
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Board, ColourRule, Rule


def own_colour(paired: Paired, board: Board, number: int) -> Sentence:
    field, system = paired.field, paired.system
    colour, other = colour_of(board, number), board.white + board.black - number
    facts = {"name": who(field, number), "colour": colour_name(colour)}
    had = field.by_number[number].past.colours if system.is_swiss else ""
    opening = say(_after(had, colour), **facts, **_counts(had))
    if board.rule is ColourRule.BOTH and had:
        text = gettext("That is the colour due, and {other} is due {opposite}, so both get theirs.")
    elif board.rule is ColourRule.ONLY and board.favoured == number and had:
        text = gettext("That is the colour due, and {other} has no preference.")
    else:
        return joined([opening, colour_sentence(paired, board), _denied(paired, board, number)])
    granted = say(text, other=who(field, other), opposite=colour_name(colour.opposite))
    return joined([opening, citing(system, board.rule, granted)])


def _counts(had: str) -> dict[str, object]:
    whites, blacks = had.count(Colour.WHITE), had.count(Colour.BLACK)
    return {
        "whites": say(ngettext("{count} White", "{count} Whites", whites), count=whites),
        "blacks": say(ngettext("{count} Black", "{count} Blacks", blacks), count=blacks),
        "last": colour_name(Colour(had[-1])) if had else "",
    }


def _after(had: str, colour: Colour) -> str:
    """Names the part of the history that the preference comes from."""
    if not had:
        return gettext("{name} has {colour}.")
    again, difference = had[-1] == colour, 2 * had.count(Colour.WHITE) - len(had)
    if had[-2:] == 2 * colour:
        return gettext("{name} has {colour} again, after having it twice running.")
    if had[-2:] == 2 * colour.opposite:
        return gettext("{name} has {colour}, after {last} twice running.")
    if difference and len(had) > 1:
        if again:
            return gettext("{name} has {colour} again, after {whites} and {blacks}.")
        return gettext("{name} has {colour}, after {whites} and {blacks}.")
    if again:
        return gettext("{name} has {colour} again.")
    return gettext("{name} has {colour}, after {last} last time.")


def _denied(paired: Paired, board: Board, number: int) -> Sentence:
    """Why a different opponent would not have helped, where colours choose opponents."""
    field, system = paired.field, paired.system
    if Rule.PREFERENCES not in system.articles:
        return Sentence()
    due = system.preference(field, field.by_number[number])
    if (
        not field.by_number[number].past.colours
        or due.colour is not colour_of(board, number).opposite
    ):
        return Sentence()
    text = gettext(
        "Somebody in this bracket has to go without: no pairing of it grants more preferences, "
        "unless it does worse on a higher rule."
    )
    return citing(system, Rule.PREFERENCES, say(text))
