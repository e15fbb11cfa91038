"""Why a random event cannot be made, or is unusual."""

from tbengine.narrate.language import gettext_noop as _

MESSAGES: dict[str, str | tuple[str, str]] = {
    "recipe-bad-entrants": _("An event needs from {least} to {most} participants, not {typed}."),
    "recipe-bad-boards": _("A match can have up to {most} boards, not {typed}."),
    "recipe-bad-rounds": _("An event can have up to {most} rounds, not {typed}."),
    "recipe-bad-top": _("The highest rating must be from {least} to {most}, not {typed}."),
    "recipe-bad-step": _("The step between ratings must be from {least} to {most}, not {typed}."),
    "recipe-bad-sigma": _("The error in a rating must be from {least} to {most}, not {typed}."),
    "recipe-bad-unrated": _("From {least} to {most} players can be unrated, not {typed}."),
    "recipe-bad-draws": _("The percentage of draws must be from {least} to {most}, not {typed}."),
    "recipe-bad-strengths": _("There must be {most} strengths, one for each entrant, not {typed}."),
    "recipe-bad-unpaired": _(
        "The start numbers run from {least} to {most}, so nobody has {typed}."
    ),
    "recipe-baku-scoring": _(
        "The Baku method needs a win to be worth two draws, and a loss nothing. "
        "These events are accelerated all the same."
    ),
    "recipe-bad-rate": _("A rate is a probability from {least} to {most}, not {typed}."),
    "recipe-too-many-rounds": _(
        "Nobody may meet an opponent twice, so the last possible round of a Swiss of {entrants} "
        "is round {most}."
    ),
    "recipe-baku-needs-swiss": _("A round robin cannot be accelerated."),
    "recipe-baku-needs-match-points": _(
        "The Baku method is not for a team event that is paired by game points."
    ),
    "recipe-never-pairs": _(
        "In {attempts} attempts the event always ran out of legal pairings by round {rounds}. "
        "Ask for fewer rounds, more participants or fewer absences."
    ),
}
