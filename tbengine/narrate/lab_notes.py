"""Why the pairing lab refuses."""

from tbengine.narrate.language import gettext_noop as _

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
}
