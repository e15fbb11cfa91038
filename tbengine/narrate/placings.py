"""A participant's place, and whether the file's own ranks agree with ours."""

from tbengine.analysis.published import RankCheck, agrees
from tbengine.narrate.labels import amount, name
from tbengine.narrate.language import Sentence, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.numbers import ordinal, places
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Source


def placed(ranking: Ranking, number: int) -> Sentence:
    tie = ranking.tie(number)
    primary = ranking.settings.primary
    kinds = sorted(ranking.known_scores, key=lambda kind: kind is not primary)
    points = listed([amount(ranking.points(number, kind), kind) for kind in kinds or (None,)])
    text = _("{name} is {place} of {field}, on {points}.")
    if number in ranking.excluded:
        text = _("{name} is on {points}, and is excluded from the standings.")
    elif len(tie.members) > 1:
        text = _("{name} shares places {places} of {field}, on {points}.")
    return say(
        text,
        name=name(ranking.event, number),
        place=ordinal(tie.place),
        places=places(tie),
        field=len(ranking.everyone.members),
        points=points,
    )


def placed_by_the_file(ranking: Ranking, number: int) -> Sentence:
    """Empty unless the file gives the participant another place."""
    published = ranking.event.by_number[number].published_rank
    if not published or number in ranking.excluded or agrees(ranking.tie(number), published):
        return Sentence()
    text = _("The file itself has {name} {place}.")
    if ranking.settings.sources.tiebreaks is Source.GUESSED:
        text = _("That is by a guessed list of tie-breaks. The file itself has {name} {place}.")
    return say(text, name=name(ranking.event, number), place=ordinal(published))


def rank_check(check: RankCheck) -> Sentence:
    differing = len(check.differing)
    if not check.compared:
        return say(_("The file has no ranks of its own to compare with."))
    if not differing and check.compared == 2:
        return say(_("Both ranks in the file agree with ours."))
    if not differing:
        text = ngettext(
            "The one rank in the file agrees with ours.",
            "All {count} ranks in the file agree with ours.",
            check.compared,
        )
        return say(text, count=check.compared)
    text = ngettext(
        "{same} of the file’s {count} ranks agree with ours, and one differs.",
        "{same} of the file’s {count} ranks agree with ours, and {differing} differ.",
        differing,
    )
    return say(text, same=check.compared - differing, count=check.compared, differing=differing)
