"""What is said about another program's pasted values, and about a what-if."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    "nothing-to-diagnose": _(
        "The file has no ranks or tie-break values of its own. Give the other program’s values."
    ),
    "values-without-rows": _(
        "No values were found. Give a row for each participant: a name or a start number, "
        "and then the values."
    ),
    "values-without-key": _("No column says whose the values are. Add one headed Name or StartNo."),
    "values-without-figures": _("No row gives a number for anybody in this event."),
    "values-too-wide": _("That is more than {limit} columns of values."),
    "values-line-too-long": _("The line is longer than {limit} characters."),
    "values-row-width": ngettext_noop(
        "It has {count} cell, where the table has {width}. Write - for a missing value.",
        "It has {count} cells, where the table has {width}. Write - for a missing value.",
    ),
    "values-keyed-by-number": _("With no headings, the first column is taken for start numbers."),
    "values-keyed-by-name": _(
        "With no headings, rows are matched by name, and numbers before the name are left out."
    ),
    "value-not-a-number": _("“{typed}” is not a number."),
    "value-not-a-rank": _("“{typed}” is not a rank."),
    "second-rank-column": _("{heading} is a second column of ranks, and is not used."),
    "rows-matched-by-number": ngettext_noop(
        "{count} row has a name that is not in this event. It is matched by its start number.",
        "{count} rows have names that are not in this event. They are matched by start number.",
    ),
    "excluded-not-compared": ngettext_noop(
        "{count} participant is excluded from the standings, and is not compared.",
        "{count} participants are excluded from the standings, and are not compared.",
    ),
    "row-matches-nobody": _("“{typed}” matches nobody in this event, or more than one."),
    "row-repeated": _("“{typed}” has a row already, so this one is not used."),
    "column-not-computable": _(
        "{code} cannot be worked out from this file, so its values cannot be checked."
    ),
    "not-from-results": _(
        "{code} cannot be worked out from other results, so this is certain only where an "
        "earlier tie-break decides."
    ),
    "not-known-in-advance": _(
        "{code} cannot be known in advance, so a place that it would decide counts as shared."
    ),
    "no-open-games": _("No game is waiting for its result. Enter the next round’s pairings first."),
    "nobody-to-compare": _("This event has fewer than two participants to compare."),
    "no-small-case": _("No smaller event shows that difference."),
}
