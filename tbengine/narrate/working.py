"""The working of one value, laid out by the shape of its steps."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import partial

from msgspec.structs import replace

from tbengine.model.notes import Note
from tbengine.narrate.bills import OWN_RECORD, bill_lines, headings, term_figures
from tbengine.narrate.boards import board_bill
from tbengine.narrate.labels import name, setting_name, tiebreak_name
from tbengine.narrate.language import gettext as _
from tbengine.narrate.language import joined, listed, ngettext, say
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.numbers import UNDEFINED, column_format, fixed, score
from tbengine.narrate.sheets import Bill, Remark, Sheet, Sum
from tbengine.narrate.tables import table_sheets
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.needs import Need
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import (
    Average,
    Basis,
    BoardCount,
    Combination,
    Given,
    Number,
    Origin,
    PerfectPerformance,
    Performance,
    Placing,
    Term,
    Total,
    Undefined,
)


def working_sheet(ranking: Ranking, level: int, number: int, also: Collection[int] = ()) -> Sheet:
    """`also` names others whose rows must not be folded away from a large mini-table."""
    entry, descriptor = ranking.entries[level], ranking.tiebreaks[level]
    step = ranking.working(level, number)
    sheet = Sheet(
        title=tiebreak_name(descriptor),
        code=str(descriptor),
        article=entry.article,
        source=_(entry.source) if entry.source else "",
        summary=_(entry.summary),
        value=column_format(ranking, level)(step.value),
    )
    layout = _Layout(ranking, level, number, sheet)
    match step:
        case Total():
            return layout.total(step)
        case Average():
            return layout.average(step)
        case Performance():
            return layout.performance(step)
        case PerfectPerformance():
            return layout.perfect_performance(step)
        case BoardCount():
            return layout.board_count(step)
        case Combination():
            return layout.combination(step)
        case Placing():
            sheet = layout.placing(step, also)
            return without_articles(sheet) if entry.source else sheet
        case Given():
            return layout.given(step)
        case Undefined():
            return replace(sheet, before=(Remark(note_sentence(step.why)),))


def without_articles(sheet: Sheet) -> Sheet:
    """FIDE's articles are no authority for a club's rule."""

    def bare(remarks: tuple[Remark, ...]) -> tuple[Remark, ...]:
        return tuple(replace(remark, article="") for remark in remarks)

    tables = [replace(t, before=bare(t.before), after=bare(t.after)) for t in sheet.tables]
    return replace(sheet, before=bare(sheet.before), tables=tuple(tables))


class _Layout:
    def __init__(self, ranking: Ranking, level: int, number: int, sheet: Sheet) -> None:
        self.ranking, self.level, self.number, self.sheet = ranking, level, number, sheet
        self.name = name(ranking.event, number)
        self.scores = ranking.fields[level].scores

    def bill(self, total: Total, sums: list[Sum], *, in_column: bool) -> Bill:
        """`in_column` prints the terms with the precision of the tie-break's column."""
        shown = column_format(self.ranking, self.level) if in_column else score
        figures = partial(term_figures, self.scores, total.basis, shown)
        lines = bill_lines(self.ranking, self.level, self.number, total, figures)
        return Bill(headings(total.basis), lines, tuple(sums), total.basis not in OWN_RECORD)

    def total(self, total: Total) -> Sheet:
        sums = [Sum(self.sheet.title, self.sheet.value)]
        if total.bonus:
            unearned = total.basis is Basis.RUNNING_SCORE
            label = _("Points won without playing") if unearned else _("Bonus or penalty points")
            sums.insert(0, Sum(label, score(total.bonus)))
        bill = self.bill(total, sums, in_column=True)
        return replace(self.sheet, before=tuple(self._lead(total)), bill=bill)

    def _lead(self, total: Total) -> Iterator[Remark]:
        scores = self.scores.real
        yield from self._which_score()
        if total.basis is Basis.OPPONENT_SCORE:
            opponents = [game.opponent for game in scores.rounds[self.number] if game.opponent]
            simple = sum(scores.score[opponent] for opponent in opponents)
            # An ordinary cut is no surprise: the name of the tie-break announces it.
            if simple != total.value and simple != sum(term.value for term in total.terms):
                text = _(
                    "The opponents’ scores in the table add up to {simple}, but {counted} is "
                    "what counts. The marked lines say why."
                )
                shown = column_format(self.ranking, self.level)
                yield Remark(say(text, simple=shown(simple), counted=self.sheet.value))
        if total.limit is not None:
            text = _("An opponent counts with {limit} or more, out of a possible {maximum}.")
            field = self.ranking.fields[self.level]
            maximum = field.scores.scoring.win * field.rules.possible_games(field.scores)
            yield Remark(say(text, limit=score(total.limit), maximum=score(maximum)), "9.2")

    def _which_score(self) -> Iterator[Remark]:
        entry = self.ranking.entries[self.level]
        if self.scores.kind and (entry.takes_score or entry.secondary):
            text = _("This is worked out in {score}.")
            yield Remark(say(text, score=setting_name(self.scores.kind)), "13")

    def board_count(self, step: BoardCount) -> Sheet:
        total = Sum(self.sheet.title, self.sheet.value)
        sheet = replace(self.sheet, bill=board_bill(self.ranking, self.number, step, total))
        tie = self.ranking.tie(self.number, self.level)
        if len(tie.members) == 1 or self.ranking.may_divide(tie):
            return sheet
        text = _("Read literally, it is not used here: the tied teams differ in game points.")
        return replace(sheet, after=(Remark(say(text), "12.1"),))

    def combination(self, step: Combination) -> Sheet:
        assert self.scores.kind
        primary, secondary = map(setting_name, (self.scores.kind, self.scores.kind.other))
        buchholz = score(step.buchholz.value)
        strength = _("Schedule strength: {buchholz} ÷ {divisor}")
        sums = [
            Sum(_("Buchholz in {score}").format(score=primary), buchholz),
            Sum(strength.format(buchholz=buchholz, divisor=step.divisor), fixed(step.strength, 2)),
            Sum(_("Plus the team’s own {score}").format(score=secondary), score(step.secondary)),
            Sum(self.sheet.title, self.sheet.value),
        ]
        text = _(
            "The divisor is {divisor}: at most {total} {primary} in the event, divided by "
            "at most {match} {secondary} in a match, rounded down."
        )
        if self.ranking.tiebreaks[self.level].divisor:
            text = _("The list sets the divisor at {divisor}.")
        facts = {"total": score(step.best_total), "match": score(step.best_match)}
        why = say(text, divisor=step.divisor, primary=primary, secondary=secondary, **facts)
        bill = self.bill(step.buchholz, sums, in_column=False)
        return replace(self.sheet, before=(Remark(why, "13.4.2"),), bill=bill)

    def _averaging(self, average: Average) -> list[Sum]:
        total = average.total
        division = _("{total} ÷ {count}").format(total=score(total.value), count=total.count)
        exact = fixed(average.exact, 2)
        if average.exact.denominator == 1 or not average.rounded:
            shown = str(average.value) if average.rounded else self.sheet.value
            return [Sum(_("Average: {division}").format(division=division), shown)]
        label = _("Average: {division} = {exact}, rounded").format(division=division, exact=exact)
        return [Sum(label, str(average.value))]

    def average(self, average: Average) -> Sheet:
        total = average.total
        if total.count:
            bill = self.bill(total, self._averaging(average), in_column=False)
            return replace(self.sheet, before=tuple(self._which_score()), bill=bill)
        why = note_sentence(Note("no-games"))
        if total.terms:
            why = say(_("The cut leaves no opponent to average."))
        last = say(_("Whoever has no value ranks below everyone who has one."))
        bill = self.bill(total, [Sum(_("Average"), UNDEFINED)], in_column=False)
        return replace(self.sheet, bill=bill, after=(Remark(why), Remark(last)))

    def performance(self, step: Performance) -> Sheet:
        label = _("Score {score} of {games} is {percent}%, which FIDE’s table turns into").format(
            score=score(step.score), games=step.opponents.count, percent=step.percent
        )
        sums = [
            *self._averaging(Average(step.opponents, rounded=True)),
            Sum(label, ("+" if step.difference > 0 else "") + score(step.difference)),
            Sum(self.sheet.title, self.sheet.value),
        ]
        return replace(self.sheet, bill=self.bill(step.opponents, sums, in_column=False))

    def perfect_performance(self, step: PerfectPerformance) -> Sheet:
        def expected(percent: Number) -> str:
            return fixed(Decimal(percent) / 100, 2)

        below = {term.round: term.value for term in step.expected_below.terms}

        def figures(term: Term) -> tuple[str, ...]:
            return str(term.base), expected(below[term.round]), expected(term.value)

        heading = _("Expected at {rating}")
        bill = Bill(
            (_("Their rating"), *(heading.format(rating=step.value + d) for d in (-1, 0))),
            bill_lines(self.ranking, self.level, self.number, step.expected, figures),
            (
                Sum(
                    _("Expected score at {rating}").format(rating=step.value),
                    expected(step.expected.value),
                ),
            ),
        )
        text = _(
            "{name} scored {score} in these games. A player rated {rating} is expected to score "
            "{enough}, which is enough; at {lower} it is only {short}."
        )
        if not step.score:
            text = _(
                "{name} scored nothing in these games, so the value is set 800 below "
                "the lowest opponent: {rating}."
            )
        sentence = say(
            text,
            name=self.name,
            score=score(step.score),
            rating=step.value,
            enough=expected(step.expected.value),
            lower=step.value - 1,
            short=expected(step.expected_below.value),
        )
        return replace(self.sheet, before=(Remark(sentence, "10.3"),), bill=bill)

    def given(self, step: Given) -> Sheet:
        text = {
            Origin.START_LIST: _("{name} has start number {value}."),
            Origin.RATING_LIST: _("{name} is rated {value}."),
            Origin.SUBSTITUTE_RATING: _("{name} is unrated, so the announced {value} stands in."),
            Origin.EVENTS_DRAWING: _("{name} drew lot {value}, as entered for this event."),
            Origin.OUR_DRAWING: _("{name} has lot {value} in the drawing that this program made."),
            Origin.PLAYOFF: _("{name} took place {value} in the play-off, as entered."),
        }[step.origin]
        return replace(self.sheet, before=(Remark(say(text, name=self.name, value=step.value)),))

    def placing(self, step: Placing, also: Collection[int]) -> Sheet:
        ranking, level = self.ranking, self.level
        if not step.group.tables:
            text = _("{name} is not tied with anyone at this point, so there is nothing to decide.")
            return replace(self.sheet, before=(Remark(say(text, name=self.name)),))
        tie = ranking.tie(self.number, level)
        return replace(
            self.sheet,
            before=(who_is_tied(ranking, level, self.number),),
            tables=table_sheets(ranking, step.group, (self.number, *also)),
            after=tuple(self._placed(step, len(tie.members))),
        )

    def _placed(self, step: Placing, tied: int) -> Iterator[Remark]:
        ranking, level = self.ranking, self.level
        sharing = sum(1 for place in step.group.places.values() if place == step.value) - 1
        if not step.value:
            text = _("The value 0 means that nothing was decided here.")
        elif sharing:
            text = ngettext(
                "The value {value} is the place of {name} among the {tied}, shared with one other.",
                "The value {value} is the place of {name} among the {tied}, "
                "shared with {count} others.",
                sharing,
            )
        else:
            text = _("The value {value} is the place of {name} among the {tied}.")
        yield Remark(say(text, value=step.value, name=self.name, tied=tied, count=sharing))
        if sharing:
            yield what_comes_next(ranking, level)


def who_is_tied(ranking: Ranking, level: int, number: int) -> Remark:
    members = ranking.tie(number, level).members
    names = listed([name(ranking.event, member) for member in members])
    on_points = level == 1 and ranking.entries[0].unit is Unit.POINTS
    tied = _("{names} are tied on {points}.") if on_points else _("{names} are tied so far.")
    sentence = say(tied, names=names, points=column_format(ranking, 0)(ranking.values[0][number]))
    if ranking.entries[level].needs is Need.BOARD_ORDER:
        return Remark(sentence)
    only = _("Only their games against each other count.")
    if ranking.event.teams:
        only = _("Only their matches against each other count.")
    return Remark(joined([sentence, only]), "6.1")


def what_comes_next(ranking: Ranking, level: int) -> Remark:
    if level + 1 < len(ranking.tiebreaks):
        text = _("Those still level go on to the next tie-break, {tiebreak}.")
        return Remark(say(text, tiebreak=tiebreak_name(ranking.tiebreaks[level + 1])), "4.2")
    text = _("The list ends here, so those still level share their places or draw lots.")
    return Remark(say(text), "4.2")
