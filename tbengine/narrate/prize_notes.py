"""What there is to say about typed prizes and categories, by kind of note."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    "prizes-too-long": _("The prizes and the categories can each take up {limit} characters."),
    "too-many-prizes": _("One list can hold at most {limit} prizes and {limit} trophies."),
    "too-many-categories": _("There can be at most {limit} categories."),
    "several-currencies": _("The prizes must be in one currency, and these have {currencies}."),
    "prize-unreadable": _(
        "“{typed}” is not an amount. Put a space between prizes and none inside one, "
        "as in 1000 500 62.50."
    ),
    "prizes-rise": _(
        "{typed} is more than the {before} before it. Give the prizes from the first place down, "
        "with no space inside an amount."
    ),
    "read-as-prizes": _("“{typed}” is read as separate prizes, and not as one amount."),
    "read-as-amount": _("“{typed}” is read as {amount}."),
    "category-without-colon": _(
        "A colon must stand between the category and its prizes, as in U1800: 100 50."
    ),
    "group-empty": _("Tick at least one member of the group, or clear its name and prizes."),
    "category-empty": _("Say who is in the category, such as women, U12 or U1800."),
    "category-unknown": _(
        "“{typed}” does not say who is in the category. Use women, men, U12, S50, U1800, "
        "1600-1799, unrated or start numbers. With a name, write Best junior (U18)."
    ),
    "category-number": _(
        "Nobody has the start number {number}. A limit of age or rating is written U12 or U1800."
    ),
    "category-twice": _(
        "“{typed}” sets a condition that this category already has. "
        "Give each category a line of its own."
    ),
    "category-for-teams": _("Teams have no sex, age or rating here. Give their start numbers."),
    "category-needs-year": _(
        "The event has no date, so ages cannot be worked out. Add the year: {typed} in 2026."
    ),
    "category-stray-year": _("A year goes with an age, and only once, as in U12 in 2026."),
    "category-without-sex": ngettext_noop(
        "One player is left out because their sex is not recorded.",
        "{count} players are left out because their sex is not recorded.",
    ),
    "category-without-age": ngettext_noop(
        "One player is left out because their year of birth is not recorded.",
        "{count} players are left out because their year of birth is not recorded.",
    ),
    "category-without-rating": ngettext_noop(
        "One player has no rating and is left out. Add the word “unrated” to include them.",
        "{count} players have no rating and are left out. Add “unrated” to include them.",
    ),
}
