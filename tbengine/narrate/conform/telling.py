"""A report as findings, each with its diagnosis, its example and a file that shows it."""

from contextlib import suppress

from tbengine.conform.groups import Group, Shown, Trouble
from tbengine.conform.report import Report
from tbengine.model.notes import InputError, Note
from tbengine.model.scoring import Scoring
from tbengine.narrate.conform import exhibits, rounds, verdicts
from tbengine.narrate.conform.blocks import Finding, Grid, Told, Trace
from tbengine.narrate.conform.files import Layout, case_file, regime_of
from tbengine.narrate.conform.overview import advice, coverage_sentences, outcome_sentence, summary
from tbengine.narrate.labels import list_text, scoring_name, setting_name
from tbengine.narrate.language import Sentence, Verbatim, joined, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.pairing.vocabulary import system_name

LONGEST_LIST = 6  # that is spelt out in a sentence


def tell(report: Report) -> Told:
    layout = Layout.TRF_16 if report.run.old_files else Layout.TRF
    return Told(
        outcome_sentence(report),
        [*summary(report)],
        [_finding(g, f"failure-{n}.trf", layout) for n, g in enumerate(report.failures, 1)],
        [_finding(g, f"disputed-{n}.trf", layout) for n, g in enumerate(report.disputes, 1)],
        [*coverage_sentences(report)],
        advice(report),
    )


def _finding(group: Group, file_name: str, layout: Layout) -> Finding:
    spot, title = group.example, verdicts.title(group)
    judged, case = spot.judged, spot.judged.case
    told = title, [*verdicts.verdict(group)], verdicts.extent(group)
    if not (case.system or case.tiebreaks):  # a file that could not be read
        return Finding(*told)
    grids: list[Grid] = [exhibits.crosstable(case)]
    traces: list[Trace] = []
    comments: list[str] = [title, _setting(group)]
    predicted = group.shown is Shown.PREDICTED
    if judged.objection:
        grids.append(rounds.pairings(judged, predicted=predicted))
        traces.append(rounds.stories(judged))
        ours, theirs = (" ".join(map(rounds.pair_text, p)) for p in rounds.both_pairings(judged))
        comments += _both(_("Pairs"), ours, theirs)
    elif not isinstance(judged.answer, Note):
        grids.append(exhibits.comparison(spot, predicted=predicted))
        traces.append(exhibits.working(spot, group.key if group.trouble is Trouble.KNOWN else ()))
        answers = exhibits.both_answers(spot)
        ours, theirs = " ".join(a[1] for a in answers), " ".join(a[2] for a in answers)
        comments += _both(_("{what} by start number").format(what=grids[-1].caption), ours, theirs)
    file = ""
    with suppress(InputError):  # somebody's own event may be more than a TRF can hold
        file = case_file(case, layout, comments).decode()
    return Finding(*told, _lead(group), grids, traces, file_name, file)


def _both(subject: str, ours: str, theirs: str) -> list[str]:
    return [
        _("{subject}, ours: {answer}").format(subject=subject, answer=ours),
        _("{subject}, the program’s: {answer}").format(subject=subject, answer=theirs),
    ]


def _setting(group: Group) -> Sentence:
    case = group.example.judged.case
    if case.system:
        text = _("{system}; round {round} of {rounds} is to be paired.")
        if not case.event.scheduled_rounds:
            text = _("{system}; round {round} is to be paired.")
        system, last = system_name(case.system), case.event.final_round
        return say(text, system=system, round=case.round, rounds=last)
    parts: list[object] = [
        setting_name(regime_of(case)),
        setting_name(case.ranking.settings.edition),
    ]
    if case.event.scoring.win != Scoring().win:
        parts.append(say(_("scoring {scoring}"), scoring=scoring_name(case.event.scoring)))
    listed: object = list_text(case.tiebreaks)
    if len(case.tiebreaks) > LONGEST_LIST:
        listed = say(_("{count} tie-breaks"), count=len(case.tiebreaks) - 1)
    return say(_("{settings}; ranked by {list}."), settings=joined(parts, ", "), list=listed)


def _lead(group: Group) -> Sentence:
    case = group.example.judged.case
    count, played = len(case.event.participants), case.round - bool(case.system)
    entrants = say(_("{count} teams") if case.event.teams else _("{count} players"), count=count)
    text = ngettext("{entrants} and one round", "{entrants} and {count} rounds", played)
    text = text if played else "{entrants}"
    facts = {"size": say(text, entrants=entrants, count=played), "case": Verbatim(case.name)}
    if group.shown is Shown.AS_ASKED:
        text = _("The example is {case}, with {size}.")
    elif group.shown is Shown.PREDICTED:
        text = _(
            "The example is {case}, shrunk to {size}. The program has not seen this event: "
            "its answer here is the one that the diagnosis predicts."
        )
    elif group.minimal:
        text = _("The example is {case}, shrunk to {size}.")
    else:
        text = _("The example is {case}, shrunk to {size}. A smaller one may exist.")
    conditions = rounds.conditions(case) if case.system else ""
    return joined([say(text, **facts), _setting(group), conditions])
