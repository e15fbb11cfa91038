"""The whole solution of a problem: the engine's own working, and what it comes to."""

from itertools import pairwise

from msgspec import Struct

from tbengine.analysis.why import compare
from tbengine.narrate.exercises import pairing_tasks
from tbengine.narrate.exercises.feedback import figure, slip_phrase
from tbengine.narrate.labels import name
from tbengine.narrate.language import Verbatim, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.sheets import Remark, Sheet
from tbengine.narrate.small_print import disputes
from tbengine.narrate.verdicts import verdict
from tbengine.narrate.working import working_sheet
from tbengine.tiebreaks.steps import Given
from tbengine.training.blank import exact
from tbengine.training.blanks import wrong_row
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind
from tbengine.training.slips import slips


class Solution(Struct, frozen=True):
    remarks: tuple[Remark, ...]
    sheets: tuple[tuple[Verbatim, Sheet], ...] = ()
    small_print: tuple[Remark, ...] = ()


def solution(problem: Problem) -> Solution:
    if problem.paired:
        return Solution(pairing_tasks.solution(problem))
    ranking, numbers = problem.ranking, problem.subjects
    remarks: list[Remark] = []
    if problem.kind is Kind.CHOOSE:
        for index, each in enumerate(problem.offered, 1):
            why = note_sentence(each.why) if each.why else _("Nothing is wrong with it.")
            remarks.append(Remark(say(_("List {index}: {why}"), index=index, why=why)))
        return Solution(tuple(remarks))
    if problem.kind is Kind.ERROR:
        numbers = (wrong_row(problem),)
        cause, article = slip_phrase(problem, slips(ranking, problem.levels)[problem.trap])
        text = _("The wrong row is {name}’s. The published {value} is what you get {cause}.")
        value = figure(exact(problem.published[numbers[0]]))
        who = name(ranking.event, numbers[0])
        remarks.append(Remark(say(text, name=who, value=value, cause=cause), article))
    if problem.kind is Kind.ORDER:
        order = sorted(numbers, key=ranking.rank)
        remarks += [Remark(verdict(ranking, compare(ranking, *pair))) for pair in pairwise(order)]
    sheets = []
    for level in problem.levels:
        shown = numbers
        if ranking.entries[level].group_rule:  # one working serves a whole tie
            ties = {ranking.tie(number, level): number for number in reversed(numbers)}
            shown = tuple(number for tie, number in ties.items() if len(tie.members) > 1)
        sheets += [
            (name(ranking.event, number), working_sheet(ranking, level, number))
            for number in shown
            if not isinstance(ranking.working(level, number), Given)
        ]
    small_print = tuple(disputes(ranking, problem.level, *numbers[:2]))
    return Solution(tuple(remarks), tuple(sheets), small_print)
