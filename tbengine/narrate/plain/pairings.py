"""A paired round and a check, in text."""

from collections.abc import Sequence
from decimal import Decimal

from tbengine.model.event import Event
from tbengine.narrate.answers import pairing_shapes as shapes
from tbengine.narrate.labels import name
from tbengine.narrate.language import gettext as _
from tbengine.narrate.language import joined, listed, say
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing import shared_rules
from tbengine.narrate.pairing.checks import verdict_label
from tbengine.narrate.pairing.vocabulary import vocabulary
from tbengine.narrate.plain.page import Column, Page
from tbengine.pairing.berger import BergerRule
from tbengine.pairing.steps import Pair
from tbengine.pairing.system import System, Verdict


def write_round(page: Page, event: Event, system: System, answer: shapes.PairedRound) -> None:
    """Whoever asks about one participant or one pair is spared the whole round."""
    page.paragraph(answer.event)
    page.statement(
        say(_("{system}: round {round}"), round=answer.round, system=_system(answer.system))
    )
    if answer.brackets is not None or not (answer.story or answer.why_not):
        page.gap()
        _boards(page, system, answer)
    if answer.check and answer.check.verdict != Verdict.AGREES:
        page.gap()
        page.paragraph(answer.check.sentence)
        _differences(page, event, system, answer.check)
    if answer.story:
        page.heading(answer.story.name)
        story = answer.story
        for sentence in (story.opponent, story.colour, story.floating, story.bye):
            page.paragraph(sentence or "")
            page.gap()
    if answer.why_not:
        _why_not(page, event, system, answer.why_not, answer.pairs)
    for bracket in answer.brackets or ():
        _bracket(page, event, bracket)
    _caution(page, answer.system)


def write_checks(page: Page, event: Event, system: System, answer: shapes.CheckedRounds) -> None:
    page.paragraph(answer.event)
    page.statement(_system(answer.system))
    page.gap()
    rows = [
        [str(check.round), verdict_label(Verdict(check.verdict)), _cited(system, check.rule)]
        for check in answer.rounds
    ]
    rules = Column(_("Rule") if any(row[2] for row in rows) else "", left=True)
    page.table([Column(_("Round")), Column(_("Verdict"), left=True), rules], rows)
    for check in answer.rounds:
        if check.verdict != Verdict.AGREES:
            page.heading(say(_("Round {round}"), round=check.round))
            page.paragraph(check.sentence)
            if check.rule and check.rule.code == BergerRule.OTHER_LOTS:
                break  # it accounts for every round
            _differences(page, event, system, check)
    _caution(page, answer.system)
    page.gap()
    page.statement(answer.sentence)


def _system(system: shapes.PairingSystem) -> str:
    guessed = system.source == "guessed"
    return say(_("{system} (guessed)"), system=system.name) if guessed else system.name


def _cited(system: System, rule: shapes.PairingRule | None) -> str:
    """By its title, where it has no number."""
    if rule is None or rule.article:
        return (rule and rule.article) or ""
    titles = {**shared_rules.WORDS, **vocabulary(system).rules}
    return next((_(words.title) for key, words in titles.items() if key == rule.code), rule.code)


def _caution(page: Page, system: shapes.PairingSystem) -> None:
    page.gap()
    page.paragraph(system.caution or "")


def _sides(system: System) -> tuple[Column, Column]:
    first, second = (_("White"), _("Black")) if system.has_colours else (_("Name"), _("Opponent"))
    return Column(first, left=True, folds=True), Column(second, left=True, folds=True)


def _bye(system: System) -> str:
    return _("bye") if system.is_swiss else _("free round")


def _boards(page: Page, system: System, answer: shapes.PairedRound) -> None:
    seats = [seat for board in answer.boards for seat in (board.white, board.black)]

    def cells(seat: shapes.Seat) -> list[str]:
        virtual = Decimal(seat.virtual)
        points = score(Decimal(seat.score)) + (f" +{score(virtual)}" if virtual else "")
        return [str(seat.number), seat.name, points]

    rows = [[str(each.board), *cells(each.white), *cells(each.black)] for each in answer.boards]
    if answer.bye:
        rows.append(["", *cells(answer.bye), "", _bye(system), ""])
    (white, black), number, points = _sides(system), Column(_("No.")), Column(_("Pts"))
    columns = [Column(_("Board")), number, white, points, number, black, points]
    page.table(columns, rows, fit=not page.piped)
    if any(Decimal(seat.virtual) for seat in seats):
        page.gap()
        if system.key == "shanghai":
            page.paragraph(_("After a + come the half points that count only for the pairing."))
        else:
            page.paragraph(_("After a + come the virtual points of the acceleration."))


def _side_by_side(
    page: Page, event: Event, system: System, lists: Sequence[tuple[str, Sequence[Pair]]]
) -> None:
    def cells(number: int) -> list[str]:
        return [str(number), str(name(event, number))] if number else ["", _bye(system)]

    rows = [
        ["" if place else label, *cells(white), *cells(black)]
        for label, pairs in lists
        for place, (white, black) in enumerate(pairs)
    ]
    if rows:
        (white, black), number = _sides(system), Column(_("No."))
        page.gap()
        with page.indented():
            page.table([Column("", left=True), number, white, number, black], rows)


def _differences(page: Page, event: Event, system: System, check: shapes.RoundCheck) -> None:
    lists = [(_("The file"), check.only_in_file), (_("The rules"), check.only_ours)]
    _side_by_side(page, event, system, lists)


def _why_not(
    page: Page, event: Event, system: System, answer: shapes.WhyNot, pairs: Sequence[Pair]
) -> None:
    text = _("Why not {one} against {other}?") if answer.b else _("Why not the bye for {one}?")
    other = name(event, answer.b) if answer.b else ""
    page.heading(say(text, one=name(event, answer.a), other=other))
    page.paragraph(answer.sentence)
    if answer.pairs:
        shared = {*pairs} & {*answer.pairs}
        theirs, ours = ([p for p in each if p not in shared] for each in (answer.pairs, pairs))
        _side_by_side(page, event, system, [(_("That round"), theirs), (_("The rules"), ours)])


def _bracket(page: Page, event: Event, bracket: shapes.PairedBracket) -> None:
    page.heading(say(_("The bracket on {score}"), score=score(Decimal(bracket.score))))
    page.paragraph(bracket.sentence)
    for place, step in enumerate(bracket.steps, 1):
        pairs = joined([f"{one}–{other}" for one, other in step.pairs], ", ")
        floaters = listed([name(event, number) for number in step.floaters])
        shown = [
            say(_("Pairs: {pairs}."), pairs=pairs) if pairs else "",
            say(_("Left over: {names}."), names=floaters) if floaters else "",
        ]
        page.gap()
        page.paragraph(joined([*shown, step.sentence]), bullet=f"{place}.")
