"""The kit's refusals, and the reasons why a program gave no answer."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    "no-suite-for-system": _("There is no suite for the system “{typed}”. Choose from {systems}."),
    "no-suite-for-edition": _("There is no edition “{typed}”. Choose from {editions}."),
    "pairings-or-tiebreaks": _(
        "A run tests pairings or tie-breaks, not both. With a pairing system, leave out the "
        "tie-breaks, their edition and the length of their lists."
    ),
    "nothing-to-test": _("Name at least one tie-break of that edition, besides the points."),
    "kit-needs-number": _(
        "For {setting}, give a whole number from {least} to {most}, not “{typed}”."
    ),
    "tiebreak-has-no-suite": _(
        "{typed} cannot be tested. The suite has FIDE’s tie-breaks, except lots and play-offs."
    ),
    "no-outputs": _(
        "None of these files is an output for the suite. Name each after its case, as in {example}."
    ),
    "two-outputs": _("Case {case} has two different outputs: {one} and {other}. Keep one."),
    "too-many-outputs": _("That is more than {files} files, or more than {megabytes} MB."),
    "outputs-broken-zip": _("{name} is a damaged or encrypted archive."),
    "outputs-broken-json": _("{name} is not valid JSON: {text}"),
    "stray-outputs": ngettext_noop(
        "One file is named after no case, and was left out: {names}.",
        "{count} files are named after no case, and were left out: {names}.",
    ),
    "file-has-no-ranks": _("The file has no ranks, or no list of tie-breaks to check them by."),
    "folder-unusable": _("The folder {path} cannot be used: {reason}."),
    "folder-is-empty": _("The folder {path} has no files to check."),
    "program-not-found": _("There is no program “{name}”, or it may not be run."),
    "program-is-one-word": _(
        "There is no program “{name}”. The command runs without a shell, so give it as separate "
        "words, with no quotation marks around the whole."
    ),
    "program-is-a-file": _(
        "“{name}” is a file, but cannot be run as it stands. Put its interpreter in front, such as "
        "python3 or java -jar. Or make it executable, and give its path, as in ./mine."
    ),
    "unknown-placeholder": _(
        "The command has an unknown placeholder, {typed}. These exist: {known}."
    ),
    "report-unwritable": _(
        "The report could not be written to {path}. Choose a file in a folder that exists."
    ),
    "teams-need-trf-26": _("A TRF-16 cannot say how teams are to be paired. Add --trf 26."),
    "program-cannot-start": _("The program could not be started: {text}."),
    "program-crashes": _("The program ended with status {status}. It said: {text}"),
    "program-fails": _("The program ended with status {status}, and said nothing."),
    "program-killed": _("The program was ended by the signal {signal}."),
    "program-hangs": _("The program had not finished after {seconds} s, and was stopped."),
    "program-reports-error": _("The program reported an error: {text}"),
    "output-floods": _("The program wrote more than {limit} MB."),
    "output-is-empty": _("The program’s output is empty."),
    "output-not-written": _("The program did not write its output file."),
    "output-is-broken-json": _("The output begins like JSON, but is not valid: {text}"),
    "json-without-pairs": _("The output is JSON, but has no list of pairs that we can read."),
    "json-without-standings": _("The output is JSON, but has no competitors that we can read."),
    "output-is-no-table": _(
        "The output is not a table of start numbers, ranks and values. It has the line “{text}”."
    ),
    "output-is-no-pairing": _("The output is not a list of pairs. It has the line “{text}”."),
    "output-needs-number": _("The output has “{text}” where a number belongs."),
    "output-row-width": ngettext_noop(
        "The output has {count} value for number {number}, where {wanted} were asked for.",
        "The output has {count} values for number {number}, where {wanted} were asked for.",
    ),
    "output-repeats": _("The output has number {number} twice."),
    "output-has-stranger": _("The output has number {number}, who does not take part."),
    "output-leaves-out": _("The output leaves out number {number}."),
}
