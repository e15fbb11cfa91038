"""The working of one value, laid out by the shape of its steps."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import partial

from msgspec.structs import replace

from tbengine.analysis.alternatives import other_editions, other_reading
from tbengine.model.notes import Note
from tbengine.narrate.bills import OWN_RECORD, bill_lines, headings, term_figures
from tbengine.narrate.labels import name, setting_name, tiebreak_name
from tbengine.narrate.language import gettext as _
from tbengine.narrate.language import listed, ngettext, say
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.numbers import UNDEFINED, column_format, fixed, ordinal, score
from tbengine.narrate.sheets import Bill, Remark, Sheet, Sum
from tbengine.narrate.tables import table_sheets
from tbengine.tiebreaks.catalogue import Unit
from tbengine.tiebreaks.cautions import about_tiebreak
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.steps import (
    Average,
    Basis,
    Given,
    Number,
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
        case Placing():
            return layout.placing(step, also)
        case Given():
            return layout.given(step)
        case Undefined():
            return replace(sheet, before=(Remark(note_sentence(step.why)),))


def small_print(ranking: Ranking, level: int, number: int) -> Iterator[Remark]:
    """Cautions about the tie-break, and the value under other rules where that differs."""
    for note in about_tiebreak(ranking, level):
        if note != ranking.dropped(level):
            yield Remark(note_sentence(note))
    # A place within a tie moves with every earlier tie-break, which is no news about this one.
    if ranking.entries[level].unit is Unit.PLACE:
        return
    value = ranking.values[level][number]
    for other in (other_reading(ranking), *other_editions(ranking)):
        if (theirs := other.ranking.values[level][number]) != value:
            text = _("Under the {rules} this would be {value}, and {name} would be {place}.")
            if theirs is None:
                text = _("Under the {rules} there would be no value, and {name} would be {place}.")
            sentence = say(
                text,
                rules=setting_name(other.setting),
                value=column_format(other.ranking, level)(theirs),
                name=name(ranking.event, number),
                place=ordinal(other.ranking.rank(number)),
            )
            yield Remark(sentence)


class _Layout:
    def __init__(self, ranking: Ranking, level: int, number: int, sheet: Sheet) -> None:
        self.ranking, self.level, self.number, self.sheet = ranking, level, number, sheet
        self.name = name(ranking.event, number)

    def bill(self, total: Total, sums: list[Sum], *, in_column: bool) -> Bill:
        """`in_column` prints the terms with the precision of the tie-break's column."""
        shown = column_format(self.ranking, self.level) if in_column else score
        figures = partial(term_figures, self.ranking, total.basis, shown)
        lines = bill_lines(self.ranking, self.level, self.number, total, figures)
        return Bill(headings(total.basis), lines, tuple(sums), total.basis not in OWN_RECORD)

    def total(self, total: Total) -> Sheet:
        sums = [Sum(self.sheet.title, self.sheet.value)]
        if total.bonus:
            sums.insert(0, Sum(_("Bonus or penalty points"), score(total.bonus)))
        bill = self.bill(total, sums, in_column=True)
        return replace(self.sheet, before=tuple(self._lead(total)), bill=bill)

    def _lead(self, total: Total) -> Iterator[Remark]:
        scores = self.ranking.scores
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
            return replace(self.sheet, bill=bill)
        why = note_sentence(Note("no-games"))
        if total.terms:
            why = say(_("The cut leaves no opponent to average."))
        last = say(_("A player without a value ranks below everyone who has one."))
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
        if self.ranking.entries[self.level].needs_ratings:
            text = _("{name} is rated {value}.")
            if step.substitute:
                text = _("{name} is unrated, so the announced rating of {value} stands in.")
        elif step.substitute:
            text = _(
                "{name} has lot {value} in a drawing made by this program, which comes out "
                "the same each time. It is not the event’s own drawing."
            )
        else:
            text = _("{name} has start number {value}.")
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
    if level == 1 and ranking.entries[0].unit is Unit.POINTS:
        text = _("{names} are tied on {points}. Only their games against each other count.")
    else:
        text = _("{names} are tied so far. Only their games against each other count.")
    points = column_format(ranking, 0)(ranking.values[0][number])
    return Remark(say(text, names=names, points=points), "6.1")


def what_comes_next(ranking: Ranking, level: int) -> Remark:
    if level + 1 < len(ranking.tiebreaks):
        text = _("Those still level go on to the next tie-break, {tiebreak}.")
        return Remark(say(text, tiebreak=tiebreak_name(ranking.tiebreaks[level + 1])), "4.2")
    text = _("The list ends here, so those still level share their places or draw lots.")
    return Remark(say(text), "4.2")
