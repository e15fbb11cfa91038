"""What the calls' queries have in common."""

from collections.abc import Mapping
from dataclasses import dataclass

from tbengine.formats.asked import read_as_asked
from tbengine.formats.groups import ReadAs
from tbengine.model import limits
from tbengine.model.event import Event
from tbengine.tiebreaks.choosing import parse_whole

Query = Mapping[str, str]
SWITCH = ("true", "false")


@dataclass(frozen=True)
class Parameter:
    name: str
    about: str
    choices: tuple[str, ...] = ()
    required: bool = False
    whole: bool = False


SCORING = (
    Parameter("scoring", "Points for a win, a draw and a loss, such as `3-1-0`."),
    Parameter("pab", "Points for the pairing-allocated bye."),
    Parameter("primary", "The teams' primary score.", ("MP", "GP")),
    Parameter("match_scoring", "Match points, such as `2-1-0`."),
    Parameter("edits", "Lots, play-off places or other results, such as `r3.4w7.1-0`."),
)
READING = (
    Parameter("group", "Which of the file's groups, from 1. Default: the first.", whole=True),
    Parameter("encoding", "Such as `windows-1250`. Default: detected."),
    Parameter("read_as", "The answer, where a file leaves a question open.", tuple(ReadAs)),
    Parameter("columns", "The roles of a table's columns, such as `Rtg=ignored,TB1=BH/C1`."),
)


def event_from(data: bytes, query: Query) -> Event:
    """Raises InputError."""
    group = query.get("group")
    return read_as_asked(
        data,
        encoding=query.get("encoding") or None,
        group=parse_whole("group", group, 1, limits.GROUPS) if group else None,
        read_as=query.get("read_as"),
        columns=query.get("columns"),
    )
