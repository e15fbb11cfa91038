"""What the Tie Break Server's command and protocol, and the API, say about a request."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    "misspelt-on-its-page": _(
        "{typed} was read as {code}. The Tie Break Server’s web page misspells it."
    ),
    "modifier-does-nothing": _("In {typed}, the {part} was left out: it has never had an effect."),
    "working-value": _(
        "{typed} is one of the Tie Break Server’s undocumented working values, not a tie-break."
    ),
    "replaced-edition": _(
        "{typed} asks for the text of 2022, which was replaced. "
        "For an event before September 2023, choose the edition pre-2023."
    ),
    "bad-score-item": _(
        "“{typed}” is not a letter with its points, such as W:3. The letters are {letters}."
    ),
    "scores-out-of-order": _(
        "With {typed}, a win is not worth more than a draw, or a draw is worth less than a loss."
    ),
    "list-is-the-files": _("That is in the file’s own list. Give another list with -t."),
    "trf-holds-one-group": _(
        "Tournament 0 stands for every group, but a TRF holds only one. Choose it with -e."
    ),
    "no-published-rank": _("The file gives this participant no rank."),
    "body-without-command": _(
        "The body is neither JSON with an object named “command” nor a form."
    ),
    "request-without-file": _(
        "The request holds no file. Send it in base64, in the field “base64” or “content”. "
        "A file’s name is never looked up on the server."
    ),
    "bad-base64": _("The field “{field}” is not valid base64."),
    "field-not-text": _("The field “{field}” must be a string."),
    "field-not-a-number": _("The field “{field}” must be a whole number."),
    "field-not-a-switch": _("The field “{field}” must be true or false."),
    "field-not-a-list": _("The field “{field}” must be a list of strings."),
    "field-too-long": _("The field “{field}” is longer than {limit} bytes."),
    "field-given-twice": _("The field “{field}” is given under two names, with different values."),
    "no-legal-pairing": "{reason}",
    "edited-for-pairing": ngettext_noop(
        "One change was made here, so this is not the file as it came.",
        "{count} changes were made here, so this is not the file as it came.",
    ),
    "fewer-rounds-than-paired": _(
        "The file pairs {count} rounds, so the event cannot have {typed}."
    ),
    "only-the-next-round-is-added": _(
        "Only the next round, which is round {next}, can be added to the file."
    ),
    "parameter-needs-other": _("The parameter “{name}” needs “{other}” beside it."),
    "parameter-is-for-pairing": _(
        "The parameter “{name}” is for pairing a round, not for a check."
    ),
    "edition-is-dutch": _("The edition 2017 is of the Dutch system, and this is {system}."),
    "editions-disagree": _("The system dutch-2017 is not of the edition 2026. Choose one of them."),
    "no-second-meeting": _(
        "FIDE’s Swiss rules let two participants meet once, so we cannot allow {count} meetings."
    ),
    "bad-exchange": _("“{typed}” is not a pair such as 4-3, with White first and 0 for the bye."),
    "exchange-needs-round": _("Pairs are exchanged as one round is checked. Give -c and -n."),
    "exchange-is-incomplete": _(
        "The exchanged pairs must name each participant of the pairs that they replace, once."
    ),
    "left-out-but-paired": _(
        "The file pairs {name} in round {round}, so that round cannot be checked without them."
    ),
    "file-needs-next-round": _(
        "A TRF is written with the next round added. Give -p, without -c or an earlier round."
    ),
    "unknown-parameter": _("There is no parameter “{typed}”. This call takes {choices}."),
    "parameter-repeated": _("The parameter “{name}” is given more than once."),
    "too-many-parameters": _("The query has more parameters than any call takes."),
    "parameter-missing": _("This call needs the parameter “{name}”."),
    "plus-in-a-query": _("A + in an address stands for a blank. Write KS/L+1 as KS/L%2B1."),
    "edition-before-2023": _(
        "The event began before September 2023, so the rules of that time are used. "
        "The Tie Break Server would use the 2023 rules, as --edition 2023 does."
    ),
    "unknown-call": _("There is no such call. Under /api/v1/ there are {choices}."),
    "method-not-allowed": _("This address answers {method} requests."),
    "form-without-one-file": _(
        "A multipart body must hold one file and nothing else. Put the options in the query."
    ),
    "server-busy": _(
        "The server is busy with other long calculations. Try again in a few seconds."
    ),
    "out-of-time": _(
        "This needed more time than one request may take. The commands have no time limit."
    ),
}
