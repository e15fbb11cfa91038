"""All that a page shows of one round, as plain data that can leave the process that made it."""

from msgspec import Struct
from msgspec.structs import replace

from explainers.pairings import brackets
from explainers.pairings.brackets import BracketSheet, Group
from explainers.pairings.cards import Card, Cards, Meeting, remembers_floats
from explainers.pairings.question import Question
from explainers.pairings.verdicts import (
    Basis,
    Blocked,
    CheckSheet,
    basis,
    blocked,
    check_sheet,
    judged,
)
from tbengine.model.event import Event
from tbengine.model.notes import InputError
from tbengine.model.rounds import Colour
from tbengine.narrate.language import Sentence
from tbengine.narrate.notes import error_sentences
from tbengine.narrate.pairing.objections import colour_sentence, rule_title, why_not_sentence
from tbengine.narrate.pairing.stories import Story, story
from tbengine.narrate.pairing.voice import citation, who
from tbengine.pairing.check import Check
from tbengine.pairing.directing.replaying import with_pre_draw
from tbengine.pairing.paired import Paired
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.steps import NoPairing, Pair, Pairing, Proposal, Rule

MOST_CHANGES = 6


class BoardLine(Struct, frozen=True):
    number: int  # 0 for the bye
    white: Card
    black: Card | None
    reason: Sentence = Sentence()  # for the colours
    differs: bool = False  # from the file


class StorySheet(Struct, frozen=True):
    number: int
    name: Sentence
    told: Story
    card: Card | None = None  # None for one who does not take part
    opponent: int = 0
    board: int = 0
    bracket: int = 0
    in_file: Meeting | None = None  # where that is not what the rules give

    @property
    def cast(self) -> tuple[int, int]:
        return self.number, self.opponent


class Answer(Struct, frozen=True):
    """To “why not?”."""

    cast: Pair
    sentence: Sentence = Sentence()
    errors: list[Sentence] = []
    rule: str = ""
    article: str = ""
    bracket: int = 0
    theirs: list[Meeting] = []  # the boards that would change
    ours: list[Meeting] = []
    unlisted: int = 0
    file_differs: bool = False  # it has the pair too, but not the round that we made with it


class RoundSheet(Struct, frozen=True):
    round: int
    pairing: Pairing | None = None  # None if no legal one exists
    has_colours: bool = True
    is_dutch: bool = False  # whose columns are called S1 and S2
    boards: list[BoardLine] = []
    groups: list[Group] = []
    bracket: BracketSheet | None = None
    story: StorySheet | None = None
    answer: Answer | None = None
    check: CheckSheet | None = None
    blocked: Blocked | None = None
    basis: Basis | None = None
    has_floats: bool = False  # whether earlier ones matter


def explain(event: Event, question: Question) -> RoundSheet:
    """For `heavy.run`. Raises InputError if the round can be neither checked nor paired."""
    if question.first_colour is not Colour.UNKNOWN:
        event = replace(event, first_colour=question.first_colour)
    if question.finishing:
        event = with_pre_draw(event, question.finishing)
    pairer = Pairer(event, question.system or None)
    is_whole = question.round < pairer.next_round  # and not just partly pre-drawn
    if is_whole and pairer.history.is_paired(question.round) and not question.left_out:
        check = judged(pairer, question)
        if check.paired:
            sheet = draw(check.paired, question, check if "check" in question.parts else None)
        else:
            stuck = blocked(pairer.system, check.field, check.blockage) if check.blockage else None
            sheet = RoundSheet(question.round, blocked=stuck)
        sheet = replace(sheet, check=check_sheet(check))
    else:
        try:
            sheet = draw(pairer.pair(question.round, question.left_out), question)
        except NoPairing as failure:
            field = pairer.field(question.round, question.left_out)
            sheet = RoundSheet(field.round, blocked=blocked(pairer.system, field, failure.blockage))
    return replace(sheet, basis=basis(pairer, question.round))


def draw(paired: Paired, question: Question, check: Check | None = None) -> RoundSheet:
    """The parts that the question asks for, of a round of any system."""
    cards, parts = Cards(paired.system, paired.field), set(question.parts)
    only_in_file, only_ours = check.differences if check else ([], [])
    groups = brackets.groups(paired, cards) if parts & {"groups", "bracket"} else []
    bracket = None
    if groups and "bracket" in parts:
        parted = check.objection.bracket if check and check.objection else None
        group = groups[brackets.chosen(paired, groups, question, parted)]
        bracket = brackets.bracket_sheet(paired, cards, group, question)
    return RoundSheet(
        paired.field.round,
        paired.pairing,
        paired.system.has_colours,
        paired.system.regulation == "C.04.3",
        _boards(paired, cards, set(only_ours), with_reasons="colours" in parts),
        groups,
        bracket,
        _story(paired, cards, question.player, only_in_file) if question.player else None,
        _answer(paired, cards, question.why_not, check) if question.why_not else None,
        has_floats=remembers_floats(paired.system),
    )


def _boards(
    paired: Paired, cards: Cards, differing: set[Pair], *, with_reasons: bool
) -> list[BoardLine]:
    lines = [
        BoardLine(
            number,
            cards[board.white],
            cards[board.black],
            colour_sentence(paired, board) if with_reasons else Sentence(),
            (board.white, board.black) in differing,
        )
        for number, board in enumerate(paired.pairing.boards, 1)
    ]
    if bye := paired.pairing.bye:
        lines.append(BoardLine(0, cards[bye], None, differs=(bye, 0) in differing))
    return lines


def _story(paired: Paired, cards: Cards, number: int, only_in_file: list[Pair]) -> StorySheet:
    sheet = StorySheet(number, Sentence([who(paired.field, number)]), story(paired, number))
    if number not in paired.field.by_number:
        return sheet
    board, home = paired.pairing.board_of(number), brackets.home_of(paired, number)
    return replace(
        sheet,
        card=cards[number],
        opponent=board.white + board.black - number if board else 0,
        board=paired.pairing.boards.index(board) + 1 if board else 0,
        bracket=0 if home is None else home + 1,
        in_file=next(iter(cards.meetings(p for p in only_in_file if number in p)), None),
    )


def _answer(paired: Paired, cards: Cards, asked: Pair, check: Check | None) -> Answer:
    try:
        found = paired.why_not(*asked)
    except InputError as error:
        return Answer(asked, errors=error_sentences(error))
    answer, objection = Answer(asked, why_not_sentence(paired, *asked, found)), found.objection
    if objection or found.blockage:
        rule = objection.rule if objection else Rule.COMPLETION
        answer = replace(
            answer, rule=rule_title(paired.system, rule), article=citation(paired.system, rule)
        )
    if objection and objection.bracket is not None:
        answer = replace(answer, bracket=objection.bracket + 1)
    if found.best:
        theirs = _only_in(found.best, paired.pairing, asked)
        in_file = check.recorded.opponents if check else {}
        has_pair = in_file.get(asked[0]) == asked[1]
        answer = replace(
            answer,
            theirs=cards.meetings(theirs[:MOST_CHANGES]),
            ours=cards.meetings(_only_in(paired.pairing, found.best, asked)[:MOST_CHANGES]),
            unlisted=len(theirs[MOST_CHANGES:]),
            file_differs=has_pair and in_file != Proposal.of(found.best).opponents,
        )
    return answer


def _only_in(pairing: Pairing, other: Pairing, asked: Pair) -> list[Pair]:
    """Those of the two who were asked about come first."""
    opponents = Proposal.of(other).opponents
    pairs = [(white, black) for white, black in pairing.pairs if opponents.get(white) != black]
    return sorted(pairs, key=lambda pair: not set(pair).intersection(asked))
