"""What a problem asks, and the rule that it needs."""

from tbengine.model.event import Regime
from tbengine.narrate.encounters import names_of
from tbengine.narrate.exercises import pairing_tasks
from tbengine.narrate.labels import amount, level_name, list_text, scoring_name, setting_name
from tbengine.narrate.language import (
    Sentence,
    Verbatim,
    gettext,
    joined,
    listed,
    ngettext,
    ngettext_noop,
    say,
)
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.sheets import Remark
from tbengine.tiebreaks.descriptor import Edition
from tbengine.training.blank import Role
from tbengine.training.blanks import blanks
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

KINDS = {
    Kind.WORKING: _("Fill in the working"),
    Kind.ORDER: _("Put them in order"),
    Kind.ERROR: _("Find the error"),
    Kind.CHOOSE: _("Judge the lists"),
    Kind.PREFERENCE: _("Find the preferences"),
    Kind.COLOUR: _("Give the colours"),
    Kind.BYE: _("Give the bye"),
    Kind.BRACKET: _("Pair the bracket"),
}
AVERAGED = frozenset({"AOB", "ARO", "TPR", "PTP", "APRO", "APPO"})
_DUMMY = _(
    "An unplayed round of one’s own counts as a game against a dummy, who has one’s own score."
)
_CAPS = _(
    "Since 2026 the dummy is capped: for a forfeit at the adjusted score of the scheduled "
    "opponent, and for a bye at what a draw in every round would give."
)
# By the article that a topic cites, what the tie-break's own summary does not say.
_RULES = {
    "4.1": _(
        "Buchholz and its relatives are for a Swiss, and Koya is for a round robin. Ratings need "
        "everyone to have one. An entry is of no use if nothing can be left for it to decide."
    ),
    "4.2": _("Each entry of the list is applied only to those whom the earlier ones left level."),
    "6.1.1": _("In a Swiss a forfeit is no encounter: the two have not met."),
    "6.1.2": _("Two who met more than once count the average of their games."),
    "6.2": _("Those whom the table leaves level start again, with only their own games."),
    "6.3": _(
        "In a Swiss where some have not met, a place is given only to whoever is sure of it, "
        "however the missing games might have gone. Places are given from the top."
    ),
    "9.2": _("An opponent counts with at least half the most that could be scored."),
    "10": _("An unrated player counts with the rating that the list announces after /U."),
    "13.3.2": _("Two teams that neither score parts go on to the boards of their own match."),
    "13.4": _(
        "Unless /K gives it, the divisor is the highest possible primary score of the event over "
        "the highest secondary score of one match, rounded down."
    ),
    "14.1": _(
        "A cut drops the opponent with the lowest score, which in Sonneborn-Berger need not be "
        "the smallest product."
    ),
    "14.3": _("A median drops as many of the highest values as of the lowest."),
    "15.2": _("In a round robin a forfeit counts as a game against the scheduled opponent."),
    "16.3": _(
        "A requested bye or a missed round counts as a draw for the opponents if the player was "
        "never available again. A forfeit loss stays a loss."
    ),
    "16.4": _DUMMY,
    "16.4.1": _DUMMY,
    "16.4.2": _DUMMY,
    "16.5": _("A requested bye or a forfeit loss is cut first, even before a lower opponent."),
}
_VIRTUAL = _(
    "An unplayed round is a game against a virtual opponent, who starts it level with the player, "
    "gets the opposite result and draws every later round. In an opponent’s score, every "
    "unplayed round counts as a draw."
)


def title(problem: Problem) -> str:
    if problem.topic:
        return gettext(problem.topic.title)
    if problem.kind is Kind.ORDER:
        return gettext("Applying the list")
    return level_name(problem.ranking, problem.level)


def setting(problem: Problem) -> Sentence:
    """All that must be known besides the results."""
    if problem.paired:
        return pairing_tasks.setting(problem)
    ranking = problem.ranking
    event, settings = ranking.event, ranking.settings
    opening = {
        (False, Regime.SWISS): ngettext_noop(
            "A Swiss of {count} players, after one round.",
            "A Swiss of {count} players, after {rounds} rounds.",
        ),
        (False, Regime.ROUND_ROBIN): ngettext_noop(
            "A round robin of {count} players, after one round.",
            "A round robin of {count} players, after {rounds} rounds.",
        ),
        (True, Regime.SWISS): ngettext_noop(
            "A Swiss of {count} teams, after one round.",
            "A Swiss of {count} teams, after {rounds} rounds.",
        ),
        (True, Regime.ROUND_ROBIN): ngettext_noop(
            "A round robin of {count} teams, after one round.",
            "A round robin of {count} teams, after {rounds} rounds.",
        ),
    }[bool(event.teams), settings.regime]
    text = ngettext(*opening, settings.round)
    parts = [say(text, count=len(event.participants), rounds=settings.round)]
    if event.teams:
        text = ngettext(
            "There is one board, and a match scores {scoring}.",
            "There are {boards} boards, and a match scores {scoring}.",
            event.team_play.boards,
        )
        scoring = scoring_name(settings.match_scoring)
        parts.append(say(text, boards=event.team_play.boards, scoring=scoring))
    else:
        parts.append(say(gettext("Games score {scoring}."), scoring=scoring_name(settings.scoring)))
    parts.append(say(gettext("The {edition} apply."), edition=setting_name(settings.edition)))
    if settings.unrated:
        parts.append(say(gettext("Unrated players count as {rating}."), rating=settings.unrated))
    return joined(parts)


def task(problem: Problem) -> Sentence:
    if problem.paired:
        return pairing_tasks.task(problem)
    ranking, level = problem.ranking, problem.level
    if problem.kind is Kind.CHOOSE:
        return say(
            gettext(
                "These lists were proposed for this event, to follow the points. "
                "Which entry of each, if any, is unsuitable here or can decide nothing?"
            )
        )
    facts: dict[str, object] = {
        "names": names_of(ranking.event, problem.subjects),
        "title": level_name(ranking, level),
        "code": Verbatim(str(ranking.tiebreaks[level])),
        "points": amount(
            ranking.values[0][problem.subjects[0]] or 0, ranking.fields[0].scores.kind
        ),
    }
    if problem.kind is Kind.ERROR and problem.of_a_group:
        text = gettext(
            "These places within a tie were published for {title} ({code}). "
            "Find the first row that is wrong, and correct it."
        )
    elif problem.kind is Kind.ERROR:
        text = gettext(
            "These values of {title} ({code}) were published, and one is wrong. "
            "Find it, and correct it."
        )
    elif problem.kind is Kind.ORDER and len(problem.levels) > 1:
        text = gettext("{names} are level on {points}. Put them in order by {titles}.")
        names = [level_name(ranking, each) for each in problem.levels]
        facts["titles"] = say(
            gettext("{names} ({codes})"),
            names=listed(names),
            codes=list_text(tuple(ranking.tiebreaks[each] for each in problem.levels)),
        )
    elif problem.kind is Kind.ORDER or problem.of_a_group:
        text = gettext("{names} are level on {points}. Put them in order by {title} ({code}).")
        if level > problem.levels[0] or problem.levels[0] > 1:
            text = gettext("{names} are still level. Put them in order by {title} ({code}).")
    else:
        text = gettext("Work out {title} ({code}) for {names}.")
    return say(text, **facts)


def directions(problem: Problem) -> list[str]:
    """How to fill the cells in. They never depend on the answers."""
    if problem.paired:
        return pairing_tasks.directions(problem)
    cells = blanks(problem)
    roles = {blank.role for blank in cells}
    code = problem.ranking.tiebreaks[problem.level].code
    codes = {problem.ranking.tiebreaks[level].code for level in problem.levels}
    wanted = [
        (
            code in ("WIN", "WON", "BPG", "BWG", "REP") and Role.TERM in roles,
            _("Put 1 for a round that counts, and 0 for one that does not."),
        ),
        (code in AVERAGED and Role.TERM in roles, _("Put a dash in any round that is left out.")),
        (Role.CUT in roles, _("Fill in every round, and then tick what is cut.")),
        (bool(codes & {"AOB", "SSSC"}), _("Two decimals are enough.")),
        (
            Role.MOST in roles,
            _("“At least” supposes that every missing game was lost, “at most” that it was won."),
        ),
        (
            problem.ranking.entries[problem.level].chained and problem.spec is not None,
            _("As in FIDE’s reference program, a level pair goes to the boards of its own match."),
        ),
        (
            Role.PLACE in roles or problem.of_a_group,
            _("Places count from 1 within the tie. Any who stay level share one: 1, 2, 2, 4."),
        ),
    ]
    return [gettext(text) for applies, text in wanted if applies]


def rule(problem: Problem) -> list[Remark]:
    """The first hint."""
    if problem.paired:
        return pairing_tasks.rule(problem)
    ranking, topic, remarks = problem.ranking, problem.topic, []
    for level in problem.levels if problem.kind is not Kind.CHOOSE else ():
        entry = ranking.entries[level]
        summary = gettext(entry.wording(teams=bool(ranking.event.teams))[1])
        text = say(gettext("{title}: {summary}"), title=level_name(ranking, level), summary=summary)
        remarks.append(Remark(text, entry.article))
        if ranking.tiebreaks[level].reverse:
            remarks.append(Remark(say(gettext("/R turns that order round."))))
        if ranking.tiebreaks[level].limit_shift:
            text = say(gettext("/L moves the limit up or down, by half a point a step."))
            remarks.append(Remark(text, "14.5"))
    if topic and topic.cited in _RULES:
        remarks.append(Remark(say(gettext(_RULES[topic.cited])), topic.cited))
        if topic.cited == "16.5":
            remarks.append(Remark(say(gettext(_DUMMY)), "16.4"))
        if topic.cited.startswith(("16.4", "16.5")) and ranking.settings.edition is Edition.OF_2026:
            remarks.append(Remark(say(gettext(_CAPS)), "16.4"))
    if topic and topic.editions == (Edition.PRE_2023,):
        remarks.append(Remark(say(gettext(_VIRTUAL))))
    return remarks
