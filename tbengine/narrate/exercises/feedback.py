"""What to tell a learner about their answers."""

from fractions import Fraction

from tbengine.analysis.diagnosis.variants import Variant
from tbengine.narrate.causes import articles, cause_phrase
from tbengine.narrate.exercises import pairing_tables, pairing_tasks
from tbengine.narrate.labels import level_name, name
from tbengine.narrate.language import Sentence, Verbatim, gettext, joined, listed, ngettext, say
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import UNDEFINED, fixed, score
from tbengine.narrate.sheets import Remark
from tbengine.narrate.working import working_sheet
from tbengine.training.blank import Blank, Role
from tbengine.training.blanks import blanks
from tbengine.training.marking import Mark, Marking, Status
from tbengine.training.problems import Problem

# Each ends "That is what you get …", and has the article that says otherwise.
SLIPS = {
    "unplayed-unscored": (_("if byes and forfeit wins score nothing"), ""),
    "no-cut": (_("if nothing is cut"), "14.1"),
    "no-high-cut": (_("if only the low end is cut, though a median cuts both"), "14.3"),
    "one-cut": (_("if only one value is cut, though the list asks for more"), "14.2"),
    "weighted": (_("if each score is multiplied by the result, as in Sonneborn-Berger"), "8.1"),
    "unweighted": (_("if the scores are not multiplied by the results, as in Buchholz"), "9.1"),
    "real-last-round": (_("if the last round keeps its real results, and is not drawn"), "8.3"),
    "not-fore": (_("if plain Buchholz is used where /F asks for Fore Buchholz"), "8.3"),
    "not-averaged": (_("if the values are added up and not averaged"), "8.2"),
    "not-running": (_("if each round’s points are added, and not the score so far"), "7.5"),
    "own-scoring": (_("if the event’s own scoring is used, and not 1, ½ and 0"), "7.7"),
    "only-black-wins": (_("if only the wins with Black are counted"), "7.3"),
    "forfeits-over-the-board": (_("if a forfeit is taken for a game over the board"), "7"),
    "forfeit-elected": (_("if a forfeit loss counts as a round that one chose to play"), "7.6"),
    "only-games-elected": (_("if forfeit wins and allocated byes are left out too"), "7.6"),
    "wrong-way": (_("if the order is turned the wrong way round"), ""),
    "above-the-limit": (_("if opponents who are exactly on the limit are left out"), "9.2"),
    "unmoved-limit": (_("if the limit stays at half, though /L moves it"), "14.5"),
    "free-round-counted": (_("if the free round is taken for a chance to score"), "9.2"),
    "unrated-as-nothing": (_("if an unrated opponent counts as 0"), "10"),
    "plain-performance": (_("if the ordinary performance is used for the perfect one"), "10.3"),
    "ratings-for-performances": (_("if ratings are averaged, and not performances"), "10.4"),
    "all-must-meet": (_("if Direct Encounter is dropped because some have not met"), "6.3"),
    "other-total": (_("if match points and game points are mixed up"), "11.1"),
    "primary-again": (_("if the primary score is used again, and not the other"), "13.1"),
    "other-score": (_("if it is worked out in the other of a team’s two scores"), "13"),
    "other-opponent-score": (_("if the opponents’ totals are taken in the other score"), "13.2"),
    "boards-unweighted": (_("if the points are not multiplied by their board’s number"), "12.1"),
    "other-end": (_("if Top Board Results and Bottom Board Elimination are mixed up"), "12"),
    "one-score-only": (_("if the secondary score is never tried"), "13.3"),
    "no-boards": (_("if the chain stops before it reaches the boards"), "13.3.2"),
    "undivided": (_("if Buchholz is added without being divided"), "13.4"),
    **{key: (text, "") for key, text in pairing_tables.SLIPS.items()},
}
_ROLES = {
    Role.LIMIT: _("{name}, the limit"),
    Role.BASE: _("{name}, the opponent’s score in round {index}"),
    Role.TERM: _("{name}, round {index}"),
    Role.CUT: _("{name}, the cut"),
    Role.SUM: _("{name}, the sum"),
    Role.AVERAGE: _("{name}, the average"),
    Role.SCORE: _("{name}, the points in these games"),
    Role.PERCENT: _("{name}, the percentage"),
    Role.DIFFERENCE: _("{name}, the rating difference"),
    Role.DIVISOR: _("{name}, the divisor"),
    Role.BOARD: _("{name}, board {index}"),
    Role.VALUE: _("{name}, {title}"),
    Role.LEAST: _("{name}, points against the others"),
    Role.MOST: _("{name}, at most"),
    Role.SECONDARY: _("{name}, secondary score against the others"),
    Role.PLACE: _("{name}, place"),
    Role.WHO: _("The wrong row"),
    Role.CORRECTION: _("The right value"),
    Role.UNSUITABLE: _("List {index}"),
    **pairing_tables.ROLES,
}
STATUSES = {
    Status.RIGHT: _("right"),
    Status.CARRIED: _("right, given your earlier cells"),
    Status.WRONG: _("wrong"),
    Status.UNREADABLE: _("cannot be read"),
}


def label(problem: Problem, blank: Blank) -> Sentence:
    ranking = problem.ranking
    level = blank.index if blank.role is Role.VALUE and blank.index else problem.level
    who = name(ranking.event, blank.number) if blank.number else ""
    text = gettext(_ROLES[blank.role])
    return say(text, name=who, index=blank.index, title=level_name(ranking, level))


def option(problem: Problem, blank: Blank, value: int) -> Verbatim | str:
    if problem.paired:
        return pairing_tables.option(problem, blank, value)
    if blank.role is Role.WHO:
        return name(problem.ranking.event, value)
    if not value:
        return gettext("None: it is sound")
    codes = problem.offered[blank.index - 1].codes
    again = codes[value - 1] in codes[: value - 1]
    code = Verbatim(codes[value - 1])
    return say(gettext("{code}, the second time"), code=code) if again else code


def answer_text(problem: Problem, blank: Blank) -> Sentence:
    answer = blank.answer
    if isinstance(answer, frozenset):
        text = ngettext("round {rounds}", "rounds {rounds}", len(answer))
        return say(text, rounds=listed(sorted(answer)))
    if answer is not None and blank.options:
        return Sentence([option(problem, blank, int(answer))])
    if answer is not None and blank.role is Role.COLOUR_DIFFERENCE:
        return Sentence([pairing_tasks.signed(int(answer))])
    return Sentence([figure(answer)])


def figure(value: Fraction | None) -> str:
    if value is None:
        return UNDEFINED
    return score(value) if value.denominator in (1, 2, 4) else fixed(value, 2)


def slip_phrase(problem: Problem, slip: Variant) -> tuple[Sentence, str]:
    """With the article that says otherwise."""
    if slip.key in SLIPS:
        return say(gettext(SLIPS[slip.key][0])), SLIPS[slip.key][1]
    return cause_phrase((slip,), problem.ranking), next(iter(articles((slip,))), "")


def _named(problem: Problem, made: Mark) -> tuple[Sentence, str]:
    (first, article), *others = (slip_phrase(problem, slip) for slip in made.slips[:2])
    if made.slips[0].key == "plain-cuts" and made.blank.role is Role.CUT:
        text = gettext(
            "You cut the lowest opponent, but a requested bye or a forfeit loss goes first."
        )
        return say(text), article
    if others and made.slips[0].key != problem.trap:
        text = gettext("That is what you get {first}, or {second}.")
        return say(text, first=first, second=others[0][0]), article
    return say(gettext("That is what you get {cause}."), cause=first), article


def comments(problem: Problem, marking: Marking) -> list[Remark]:
    """On the cells that are wrong or unreadable. None gives an answer away."""
    said: dict[tuple[Sentence, str], list[Sentence]] = {}
    for made in marking.cells.values():
        if made.status is Status.UNREADABLE:
            text = gettext(
                "“{typed}” cannot be read, so it is not marked. Write 3½, 3.5, 3,5 or 7/2."
            )
            if made.blank.options:
                text = gettext("“{typed}” is not one of the choices, so it is not marked.")
            comment = say(text, typed=Verbatim(made.typed[:40])), ""
        elif made.slips:
            comment = _named(problem, made)
        else:
            continue
        said.setdefault(comment, []).append(label(problem, made.blank))
    remarks = [
        Remark(say(gettext("{cells}. {comment}"), cells=_few(cells), comment=comment), article)
        for (comment, article), cells in said.items()
    ]
    wrong = [made for made in marking.cells.values() if made.status is Status.WRONG]
    if others := [label(problem, made.blank) for made in wrong if not made.slips]:
        remarks.append(Remark(say(gettext("To correct: {cells}."), cells=_few(others))))
    return remarks


def _few(cells: list[Sentence]) -> Sentence:
    if len(cells) <= 3:
        return joined(cells, "; ")
    return say(gettext("{first}, and {count} more cells"), first=cells[0], count=len(cells) - 1)


def summary(marking: Marking) -> Sentence:
    if marking.count(Status.EMPTY) == marking.out_of:
        return say(gettext("Nothing is filled in yet."))
    text = ngettext("{marks} of {count} mark.", "{marks} of {count} marks.", marking.out_of)
    parts = [say(text, marks=marking.marks, count=marking.out_of)]
    if marking.marks == marking.out_of:
        parts.append(say(gettext("All correct.")))
    if count := marking.count(Status.CARRIED):
        text = ngettext(
            "One cell follows correctly from an earlier slip, and keeps its mark.",
            "{count} cells follow correctly from an earlier slip, and keep their marks.",
            count,
        )
        parts.append(say(text, count=count))
    if count := marking.count(Status.UNREADABLE):
        text = ngettext("One entry cannot be read.", "{count} entries cannot be read.", count)
        parts.append(say(text, count=count))
    if count := marking.count(Status.EMPTY):
        text = ngettext("One cell is still empty.", "{count} cells are still empty.", count)
        parts.append(say(text, count=count))
    return joined(parts)


def cell_hint(problem: Problem, marking: Marking | None) -> list[Remark]:
    """The second hint: the first wrong cell, or else the first that is open, with its reasons."""
    cells = [*marking.cells.values()] if marking else []
    wrong = [made.blank for made in cells if made.status is Status.WRONG]
    waiting = [made.blank for made in cells if not made.earned] if marking else blanks(problem)
    if not waiting:
        return [Remark(say(gettext("Every cell is right already.")))]
    blank = (wrong or waiting)[0]
    text = gettext("{cell}: {answer}.")
    if blank.answer is None:
        text = gettext("{cell}: a dash.")
    remarks = [Remark(say(text, cell=label(problem, blank), answer=answer_text(problem, blank)))]
    if problem.paired:
        return remarks + pairing_tasks.reasons(problem, blank)
    if blank.role in (Role.BASE, Role.TERM, Role.CUT):
        bill = working_sheet(problem.ranking, problem.level, blank.number).bill
        for line in bill.lines if bill else ():
            if blank.role is Role.CUT:
                remarks += [each for each in line.remarks if each.about_cut]
            elif line.round == blank.index:
                remarks += [each for each in line.remarks if not each.about_cut]
    return remarks
