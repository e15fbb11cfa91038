"""What comparing lists has found, on one event or on simulated ones."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal

from tbengine.analysis.lists.moves import changing_hands, movers
from tbengine.analysis.lists.trials import Share, Tally, Trial, margin_of_error
from tbengine.generate.plans import Plan, System
from tbengine.narrate.labels import name
from tbengine.narrate.language import Sentence, joined, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import ordinal
from tbengine.tiebreaks.ranking import Ranking

LETTERS = "ABCDEF"  # what the lists are called


def names(ranking: Ranking, numbers: Iterable[int], most: int = 4) -> Sentence:
    return listed([name(ranking.event, number) for number in sorted(numbers)], most)


def winners(rankings: Sequence[Ranking], labels: Sequence[str], *, editions: bool) -> Sentence:
    """`labels` are the lists' letters, or the editions' years."""
    if not rankings[0].order:
        return say(_("Nobody is ranked."))
    found: dict[frozenset[int], list[str]] = {}
    for ranking, label in zip(rankings, labels, strict=True):
        found.setdefault(frozenset(ranking.places[0].members), []).append(label)
    sentences = []
    for group, under in found.items():
        if len(found) == 1:
            first = ngettext(
                "{who} is first in every case.", "{who} share first in every case.", len(group)
            )
        else:
            first = ngettext(
                "{who} is first under {lists}.", "{who} share first under {lists}.", len(group)
            )
        who = names(rankings[0], group)
        text = ngettext("list {labels}", "lists {labels}", len(under))
        lists = say(_("the {labels} rules") if editions else text, labels=listed(under))
        sentences.append(say(first, who=who, lists=lists))
    return joined(sentences)


def extent(rankings: Sequence[Ranking]) -> Sentence:
    places = changing_hands(rankings)
    if not places:
        return say(_("No place changes hands."))
    if len(places) == (total := len(rankings[0].order)):
        return say(_("Every place changes hands."))
    text = ngettext(
        "Of the {total} places, only {place} changes hands.",
        "Of the {total} places, {count} change hands, starting with {place}.",
        len(places),
    )
    return say(text, count=len(places), total=total, place=ordinal(min(places)))


def moved(base: Ranking, other: Ranking) -> Sentence:
    if not (count := len(movers([base, other]))):
        return say(_("Nobody moves."))
    text = ngettext("One player moves.", "{count} players move.", count)
    if base.event.teams:
        text = ngettext("One team moves.", "{count} teams move.", count)
    return say(text, count=count)


def percent(value: Decimal) -> str:
    """Whole, but for shares so near either end that rounding would say never or always."""
    step = "1" if value in (0, 100) or 10 <= value <= 99 else "0.1"
    if 0 < min(value, 100 - value) < Decimal("0.05"):
        step = "0.01"
    return _("{number}%").format(number=value.quantize(Decimal(step), ROUND_HALF_UP))


def planned(plan: Plan) -> Sentence:
    field = say(_("{count} players"), count=plan.entrants)
    if plan.boards:
        text = ngettext("{count} teams on one board", "{count} teams of {boards}", plan.boards)
        field = say(text, count=plan.entrants, boards=plan.boards)
    swiss = ngettext(
        "A Swiss of one round for {field}", "A Swiss of {rounds} rounds for {field}", plan.rounds
    )
    text = {
        System.SWISS: swiss,
        System.ROUND_ROBIN: _("A round robin for {field}"),
        System.DOUBLE_ROUND_ROBIN: _("A double round robin for {field}"),
    }[plan.system]
    return say(text, rounds=plan.rounds, field=field)


def unsettled(levels: Sequence[int]) -> Share:
    """The events that the list's first entry, which is as a rule the points, did not settle."""
    return Share(sum(levels[1:]), sum(levels))


def findings(trial: Trial, tally: Tally) -> Sentence:
    first, places = tally.counts[0], trial.places
    text = _("Tie-breaks are needed for first place in {first} of events.")
    if places > 1:
        text = _(
            "Tie-breaks are needed for first place in {first} of events, "
            "and somewhere in the top {places} in {top}."
        )
    shares = {"first": unsettled(first.first).percent, "top": unsettled(first.top).percent}
    need = say(text, places=places, **{key: percent(share) for key, share in shares.items()})
    return joined([need, _left_tied(tally)])


def _left_tied(tally: Tally) -> Sentence:
    """A list is called better only where the intervals do not meet."""
    shares = [Share(count.top[-1], tally.events) for count in tally.counts]
    best, worst = (pick(shares, key=lambda share: share.count) for pick in (min, max))
    if not worst.count:
        return say(_("Every such tie was broken."))
    if len(shares) == 1:
        text = _("The list leaves such a tie unbroken in {most} of events.")
    elif best.interval[1] >= worst.interval[0]:
        text = _(
            "No list leaves such a tie unbroken in more than {most} of events, "
            "and none is clearly ahead."
        )
    else:
        text = _(
            "List {worst} leaves such a tie unbroken in {most} of events, "
            "and list {best} in only {least}."
        )
    return say(
        text,
        best=LETTERS[shares.index(best)],
        worst=LETTERS[shares.index(worst)],
        least=percent(best.percent),
        most=percent(worst.percent),
    )


def certainty(events: int, seed: int) -> Sentence:
    text = ngettext(
        "From one simulated event (seed {seed}), the same one for every list. The margin "
        "of error is at most ±{margin} percentage points, at 95% confidence.",
        "From {events} simulated events (seed {seed}), the same ones for every list. The margin "
        "of error is at most ±{margin} percentage points, at 95% confidence.",
        events,
    )
    margin = margin_of_error(events).quantize(Decimal("0.1"), ROUND_CEILING)
    return say(text, events=f"{events:,}", seed=seed, margin=margin)
