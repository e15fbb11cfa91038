"""What a run tested, and how it went."""

from collections.abc import Iterator

from tbengine.conform.descriptors import MANDATORY
from tbengine.conform.groups import Trouble
from tbengine.conform.report import Origin, Report, Status
from tbengine.conform.scope import Scope
from tbengine.narrate.conform.verdicts import rule_number
from tbengine.narrate.labels import setting_name
from tbengine.narrate.language import Sentence, Verbatim, joined, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.pairing.vocabulary import system_name

_MISFITS = ("output-has-stranger", "output-leaves-out")


def scope_sentence(scope: Scope) -> Sentence:
    return say(_("The suite of seed {seed}: {subject}."), seed=scope.seed, subject=_subject(scope))


def _subject(scope: Scope) -> Sentence:
    if scope.system:
        return say(_("pairings by the rules of “{system}”"), system=system_name(scope.system))
    codes: object = listed([Verbatim(str(each)) for each in scope.descriptors], 12)
    if scope.descriptors == MANDATORY:
        codes = say(_("all {count} tie-breaks that FIDE requires"), count=len(MANDATORY))
    if len(scope.editions) > 1:
        return say(_("{codes}, under every edition"), codes=codes)
    return say(_("{codes}, under the {rules}"), codes=codes, rules=setting_name(scope.editions[0]))


def outcome_sentence(report: Report) -> Sentence:
    total = len(report.rows) - report.count(Status.UNANSWERED)
    if failed := report.count(Status.FAILED):
        text = ngettext("{failed} of {total} cases fails", "{failed} of {total} cases fail", failed)
        if total < len(report.rows):
            text = ngettext(
                "{failed} of the {total} checked cases fails",
                "{failed} of the {total} checked cases fail",
                failed,
            )
        cases, count = say(text, failed=failed, total=total), len(report.failures)
        if total == 1:
            cases = say(_("The one case fails"))
            if count == 1:
                return say(_("The one case fails."))
        text = ngettext("{cases}, in one way.", "{cases}, in {count} ways.", count)
        return say(text, cases=cases, count=count)
    if not total:
        return say(_("No case was judged."))
    if not report.passes:
        text = ngettext("The one case judged passes.", "The {count} cases judged pass.", total)
        return joined([say(text, count=total), _("The run is not complete.")])
    if total == 2:
        return say(_("Both cases pass."))
    return say(ngettext("The one case passes.", "All {count} cases pass.", total), count=total)


def _answers_other_cases(report: Report) -> bool:
    misfits = sum(len(group.names) for group in report.failures if group.key[0] in _MISFITS)
    answered = len(report.rows) - report.count(Status.UNANSWERED)
    return report.run.made_earlier and 3 * misfits > answered > 3


def advice(report: Report) -> Sentence:
    """When not one answer can be read, the fault is seldom in the program's chess."""
    if _answers_other_cases(report):
        text = _(
            "Many outputs have other participants than their cases. Check that they were made "
            "from this very suite: another seed, or other settings, give other events."
        )
        return say(text)
    unread = (group.trouble is Trouble.NO_ANSWER for group in report.failures)
    answered = report.count(Status.PASSED) + report.count(Status.DISPUTED)
    if answered or not report.failures or not all(unread) or report.run.origin is Origin.FOLDER:
        return Sentence()
    text = _(
        "No answer could be read, so no rule has been tested yet. Check that the program gets its "
        "input as it expects, and that these are the settings with which it was run."
    )
    return say(text)


def summary(report: Report) -> Iterator[Sentence]:
    run = report.run
    if run.origin is Origin.FOLDER:
        yield say(_("The events in {folder}."), folder=Verbatim(run.subject))
    elif run.seeds:
        text = _("The random events of seeds {first} to {last}: {subject}.")
        if run.seeds[0] == run.seeds[1]:
            text = _("The random event of seed {first}: {subject}.")
        yield say(text, first=run.seeds[0], last=run.seeds[1], subject=_subject(run.scope))
    else:
        yield scope_sentence(run.scope)
    if run.subject and run.origin is not Origin.FOLDER:
        yield say(_("Tested: {subject}"), subject=Verbatim(run.subject))
    if run.interrupted:
        yield say(_("The run was interrupted. This is what had been done by then."))
    if names := [Verbatim(row.name) for row in report.rows if row.status is Status.UNANSWERED]:
        text = ngettext(
            "One case has no answer: {names}.", "{count} cases have no answer: {names}.", len(names)
        )
        yield say(text, count=len(names), names=listed(names, 6))
    if count := report.count(Status.DISPUTED):
        text = ngettext(
            "One case differs only on a disputed point, which is no failure.",
            "{count} cases differ only on disputed points, which are no failures.",
            count,
        )
        yield say(text, count=count)
    if count := report.ungrouped:
        text = ngettext(
            "The last failed case was counted, but not looked into.",
            "The last {count} failed cases were counted, but not looked into.",
            count,
        )
        yield say(text, count=count)
    yield from map(note_sentence, run.notes)


def coverage_sentences(report: Report) -> Iterator[Sentence]:
    found = report.coverage
    if found.descriptors and report.run.origin is not Origin.FOLDER:
        text = _("The answers cover {count} of the {total} tie-breaks that FIDE requires.")
        if (count := len({*found.descriptors} & {*MANDATORY})) == len(MANDATORY):
            text = _("The answers cover all {total} tie-breaks that FIDE requires.")
        yield say(text, count=count, total=len(MANDATORY))
    if found.articles:
        text = _("The answered cases exercise these articles: {articles}.")
        yield say(text, articles=listed([*map(Verbatim, found.articles)], 200))
    broken = {*map(rule_number, (*report.failures, *report.disputes))}
    missed = [Verbatim(each) for each in found.missed if each not in broken]
    # A folder may mix systems, whose articles would run together.
    if missed and (report.run.origin is not Origin.FOLDER or report.run.scope.system):
        text = _("These may be untested, since we saw no case that they decide: {articles}.")
        yield say(text, articles=listed(missed, 200))
