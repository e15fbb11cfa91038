"""Why the pairing lab refuses."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    "contest-bad-rating": _(
        "“{typed}” is not a rating from {least} to {most}. "
        "Give a range, such as 1400-2200, or every player’s rating."
    ),
    "contest-field-size": _(
        "A field needs from {least} to {most} ratings, and this list has {found}."
    ),
    "contest-system-count": _("Choose at least one system, and at most {most}."),
    "contest-large-round-robin": _("A round robin is simulated for {limit} players at most."),
    "lab-not-a-link": _(
        "That is not the link of a tournament on this site. Such a link has /events/ in it."
    ),
    "lab-form-unreadable": _(
        "The form did not arrive as this page sends it, so nothing was changed. Try again."
    ),
    "lab-choose-somebody": _("Choose somebody from the list."),
    "lab-name-needed": _("Type the name of whoever is entering."),
    "lab-one-entry-for-a-place": _("A place can be given to one new entry at a time."),
    "lab-score-unreadable": _("“{typed}” is not a score. Give a number for each side."),
    "lab-score-missing": _("Give a score for each side."),
    "lab-nothing-to-undo": _("There is nothing to take back."),
    "lab-nothing-to-simulate": _("No game is waiting for its result."),
    "lab-player-without-team": _(
        "This player is in no team. Above each team’s players, put its name in square brackets, "
        "such as [Ashby]."
    ),
    "lab-team-name": _("Every team needs a name of its own."),
    "lab-team-short": ngettext_noop(
        "{name} has no players.",
        "{name} needs a player for each of the {count} boards.",
    ),
    "lab-team-all-resting": _(
        "{name} would have nobody left to play. Give the team a bye, or withdraw it."
    ),
    "lab-too-few-for-a-knockout": _("A knockout needs two who have not withdrawn."),
    "lab-nothing-to-pre-draw": _(
        "Nothing can be drawn yet. That takes a free table, and two who have finished and may "
        "meet. Each result draws what it can by itself."
    ),
    "lab-too-few-teams": _("At least two teams are needed."),
    "lab-matches-awaited": _("Round {round} still has boards without a result."),
    "simulated-results": _("Some of the results are invented: they were simulated in the lab."),
}
