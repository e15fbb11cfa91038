"""The Double-Swiss's words. A colour is that of a match's first game."""

from enum import StrEnum

from tbengine.narrate.language import Sentence, gettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.pairing import upfloating
from tbengine.narrate.pairing.shared_colours import board_facts
from tbengine.narrate.pairing.team import FOLLOWING_SCOREGROUP, FORFEIT_IS_NO_FLOAT, plainly
from tbengine.narrate.pairing.upfloating_rules import RULES
from tbengine.narrate.pairing.vocabulary import Vocabulary
from tbengine.narrate.pairing.voice import ColourWords
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Board, ColourRule
from tbengine.pairing.team.colours import MatchColour


def _fewer_whites(paired: Paired, board: Board) -> Sentence:
    fewer, more = (
        paired.field.by_number[number].past.colours.count("w")
        for number in (board.white, board.black)
    )
    text = gettext(
        "White in the first game goes to whoever has begun fewer matches with it: "
        "{fewer} for {one}, against {more} for {other}."
    )
    return say(text, fewer=fewer or gettext("none"), more=more, **board_facts(paired, board))


_COLOURS: dict[StrEnum, ColourWords] = {
    MatchColour.FEWER_WHITES: _fewer_whites,
    ColourRule.ALTERNATE: plainly(
        _(
            "Both have begun as many matches with White. The last time their colours differed, "
            "{one} began with {opposite} and {other} with {colour}, "
            "so now it is the other way round."
        )
    ),
    MatchColour.FIRST_ALTERNATES: plainly(
        _(
            "Their past colours do not tell them apart. {one} is ranked higher and began "
            "the last match with {opposite}, so begins this one with {colour}."
        )
    ),
    MatchColour.OTHER_ALTERNATES: plainly(
        _(
            "{other} is ranked higher, but has not played yet. {one} began the last match "
            "with {opposite}, so begins this one with {colour}."
        )
    ),
}

VOCABULARY = Vocabulary(
    upfloating.opponent,
    upfloating.floating,
    upfloating.bye,
    upfloating.bracket,
    RULES,
    _COLOURS,
    decisions=(
        _(
            "A match of two games is one round of the file. It has the colour of the first game "
            "and the points of both, and is a forfeit only if a player forfeited both."
        ),
        _(
            "The bye is worth what the event’s scoring says. "
            "By the rules that should be a won game plus a drawn one."
        ),
        FOLLOWING_SCOREGROUP,
        FORFEIT_IS_NO_FLOAT,
    ),
)
