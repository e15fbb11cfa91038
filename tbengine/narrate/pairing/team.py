"""The team Swiss's words: its colour rules, and our choices where its text is silent."""

from enum import StrEnum
from typing import cast

from tbengine.model.teams import Score
from tbengine.narrate.language import Sentence, gettext, joined, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.pairing import upfloating
from tbengine.narrate.pairing.shared_colours import board_facts
from tbengine.narrate.pairing.upfloating_rules import RULES
from tbengine.narrate.pairing.vocabulary import Vocabulary
from tbengine.narrate.pairing.voice import ColourWords, colour_of, who
from tbengine.pairing.paired import Paired
from tbengine.pairing.steps import Board, ColourRule
from tbengine.pairing.team.colours import MatchColour
from tbengine.pairing.team.system import TeamSwiss

FOLLOWING_SCOREGROUP = _(
    "For criterion C6, the following scoregroup is the next score down as the round began, "
    "counting whoever has the bye. If nobody is left in it, the criterion is met."
)
FORFEIT_IS_NO_FLOAT = _("A forfeited match makes no floater, whatever the two scores were.")


def plainly(message: str) -> ColourWords:
    return lambda paired, board: say(gettext(message), **board_facts(paired, board))


def _first_team(paired: Paired, board: Board) -> Sentence:
    field, system = paired.field, cast(TeamSwiss, paired.system)
    second, first = sorted(
        (system.standing(field, field.by_number[n]), n) for n in (board.white, board.black)
    )
    primary = field.event.team_play.primary or Score.MATCH
    if first[0][:2] == second[0][:2]:
        text = gettext("{name} is the first team, by the lower pairing number.")
    elif (primary if first[0][0] != second[0][0] else primary.other) is Score.MATCH:
        text = gettext("{name} is the first team, with more match points.")
    else:
        text = gettext("{name} is the first team, with more game points.")
    return say(text, name=who(field, first[1]))


def _after_first_team(message: str) -> ColourWords:
    return lambda paired, board: say(
        gettext(message), first=_first_team(paired, board), **board_facts(paired, board)
    )


def _initial(paired: Paired, board: Board) -> Sentence:
    if colour_of(board, board.favoured) is paired.field.first_colour:
        text = gettext("Its number is odd, so it gets the colour drawn before round 1: {colour}.")
    else:
        text = gettext(
            "Its number is even, so it gets {colour}, "
            "the opposite of the colour drawn before round 1."
        )
    opening = gettext("Neither has played a match yet.")
    return joined([opening, _first_team(paired, board), say(text, **board_facts(paired, board))])


def _difference(paired: Paired, board: Board) -> Sentence:
    own, theirs = (
        f"{difference:+}".replace("-", "\N{MINUS SIGN}") if difference else "0"
        for number in (board.white, board.black)
        for difference in (paired.field.by_number[number].past.colour_difference,)
    )
    text = gettext(
        "No preference decides it, so White goes to the lower colour difference, which is Whites "
        "less Blacks: {own} for {one}, against {theirs} for {other}."
    )
    return say(text, **board_facts(paired, board) | {"own": own, "theirs": theirs})


_COLOURS: dict[StrEnum, ColourWords] = {
    ColourRule.INITIAL: _initial,
    MatchColour.DIFFERENCE: _difference,
    ColourRule.ALTERNATE: plainly(
        _(
            "No preference decides it, and their colour differences are equal. The last time "
            "their colours differed, {one} had {opposite} and {other} had {colour}, "
            "so now it is the other way round."
        )
    ),
    ColourRule.HIGHER: _after_first_team(
        _(
            "Both are due {colour}, and their past colours do not tell them apart. "
            "{first} So it gets its colour."
        )
    ),
    MatchColour.FIRST_ALTERNATES: _after_first_team(
        _(
            "Neither preferences nor past colours tell them apart. {first} "
            "It had {opposite} in its last match, so now has {colour}."
        )
    ),
    MatchColour.OTHER_ALTERNATES: _after_first_team(
        _(
            "{first} It has not played a match yet, so {one} changes colour: "
            "{opposite} in its last match, and {colour} now."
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
        FOLLOWING_SCOREGROUP,
        FORFEIT_IS_NO_FLOAT,
        _("Virtual points do not count in naming the first team of a pair."),
        _(
            "Where neither team has played, the first team’s own number is odd or even, "
            "whether or not the teams above it are present."
        ),
        _(
            "A type code that names the scores and no type of preferences, "
            "such as FIDE_TEAM_MP_GP, means an event without colour preferences."
        ),
    ),
)
