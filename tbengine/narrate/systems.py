"""What playing one field through several pairing systems has found."""

from collections.abc import Callable, Mapping
from decimal import ROUND_HALF_UP, Decimal

from tbengine.analysis.systems import ACCELERATED, ROUND_ROBIN, Contest
from tbengine.analysis.systems_measures import Estimate
from tbengine.narrate.language import Sentence, gettext, ngettext, say
from tbengine.narrate.pairing.vocabulary import system_name

Format = Callable[[Decimal], str]


def contestant_name(key: str) -> str:
    if key == ACCELERATED:
        return gettext("Dutch system, accelerated")
    return gettext("Round robin") if key == ROUND_ROBIN else system_name(key)


def rounded(value: Decimal, places: int = 0) -> str:
    return str(value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


def whole_percent(value: Decimal) -> str:
    return gettext("{number}%").format(number=rounded(value))


def contest_title(contest: Contest) -> Sentence:
    text = gettext("{count} players rated {lowest} to {highest}, over {rounds} rounds")
    ratings = contest.ratings
    return say(
        text, count=len(ratings), lowest=ratings[-1], highest=ratings[0], rounds=contest.rounds
    )


def contrast(found: Mapping[str, Estimate], shown: Format) -> Sentence:
    """Two systems are called different only where their intervals do not meet."""
    low, high = (pick(found, key=lambda key: found[key].value) for pick in (min, max))
    least, most = shown(found[low].value), shown(found[high].value)
    if len(found) == 1 or found[low] == found[high]:
        text = gettext("{most}.") if len(found) == 1 else gettext("{most} in each.")
    elif found[high].is_above(found[low]):
        text = gettext("from {least} ({low}) to {most} ({high}).")
    elif least == most:
        text = gettext("about {most} in each.")
    else:
        text = gettext("between {least} and {most} in every system, too close to call.")
    return say(text, least=least, most=most, low=contestant_name(low), high=contestant_name(high))


def stuck_sentence(key: str, stuck: int, events: int) -> Sentence:
    text = ngettext(
        "{system} ran out of legal pairings in one event of {events}, which is left out.",
        "{system} ran out of legal pairings in {count} events of {events}, which are left out.",
        stuck,
    )
    return say(text, system=contestant_name(key), count=stuck, events=events)
