"""What stands beside the table: an overview, one player's working, or why one is above another."""

from dataclasses import dataclass, field
from itertools import islice, pairwise

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from explainers.live.address import Elsewhere
from explainers.live.cells import Cells
from explainers.live.columns import level_keys
from explainers.live.scene import Scene
from explainers.live.traces import Trace, traces
from explainers.live.verdicts import Verdict, verdict_on
from explainers.workbench.proposing import list_link, offered_lists
from explainers.workbench.tools import link_to
from tbengine.analysis.finding import find
from tbengine.analysis.published import check_ranks, column_differences
from tbengine.analysis.why import deciding_level, neighbours
from tbengine.model.notes import InputError
from tbengine.narrate.diagnosis import proposal_sentence
from tbengine.narrate.labels import level_name, list_text, name
from tbengine.narrate.language import Sentence, Verbatim
from tbengine.narrate.notes import error_sentences, note_sentence
from tbengine.narrate.numbers import column_format
from tbengine.narrate.placings import placed, placed_by_the_file, rank_check
from tbengine.narrate.ties import how_the_tie_fell
from tbengine.tiebreaks.cautions import cautions
from tbengine.tiebreaks.needs import UNSHOWN

TIES_SHOWN = 4
_GRAVE = (
    *UNSHOWN,
    "column-for-ratings",
    "column-stands-in",
    "column-differs",
    "games-missing",
    "names-alike",
)


@dataclass(frozen=True)
class Reason:
    verdict: Verdict
    link: str


@dataclass(frozen=True)
class Entry:
    """A tie-break of the list, with the value of each player shown."""

    code: str
    title: str
    values: list[str]
    link: str
    current: bool
    decided: bool
    unused: bool


@dataclass
class Panel:
    kind: str
    level: int = -1  # whose working is open
    players: list[tuple[Verbatim, str]] = field(default_factory=list)
    lead: Sentence | None = None
    published: Sentence | None = None  # the file's place for the player, if it is another
    story: list[Sentence] = field(default_factory=list)  # how a tie of three or more came apart
    reasons: list[Reason] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    workings: list[list[Trace]] = field(default_factory=list)
    games: SafeString | None = None
    all_link: str = ""
    close_link: str = ""
    paper_link: str = ""  # to the slip, or for two to the appeal sheet
    warning: Sentence | None = None
    cautions: list[Sentence] = field(default_factory=list)
    notes: list[Sentence] = field(default_factory=list)
    errors: list[Sentence] = field(default_factory=list)
    lists: list[tuple[Verbatim, Sentence, str]] = field(default_factory=list)  # that fit the file


def panel(cells: Cells, cast: tuple[int, ...]) -> Panel:
    scene = cells.scene
    errors = _compare(scene)
    made = _explanation(cells, cast) if cast else _overview(scene)
    made.errors = errors
    warned = cautions(scene.after)
    warned += column_differences(scene.after) if scene.as_published else []
    made.cautions = [note_sentence(note) for note in warned]
    # These can change the order, and so also stand above the table.
    grave = [note for note in (*warned, *scene.event.notes) if note.kind in _GRAVE]
    made.warning = note_sentence(grave[0]) if grave and not cast else None
    made.notes = [note_sentence(note) for note in (*scene.event.notes, *scene.settings.notes)]
    return made


def _link(scene: Scene, route: str, *numbers: int, **changes: str) -> str:
    path = reverse(route, args=[scene.opened.key, *numbers])
    state = {"open": "", "suppose": "", "page": "", "match": ""} | changes
    return scene.address.changed(**state).link(path, anchor="#working" if numbers else "")


def _compare(scene: Scene) -> list[Sentence]:
    """The form for comparing any two sends what was typed as `a` and `b`."""
    if not (scene.address.has("a") or scene.address.has("b")):
        return []
    numbers, errors = [], []
    for side in "ab":
        try:
            numbers.append(find(scene.event, scene.address.get(side)))
        except InputError as error:
            errors += error_sentences(error)
    try:
        if not errors:
            verdict_on(scene, *numbers)
            raise Elsewhere(_link(scene, "why", *numbers))
    except InputError as error:
        errors += error_sentences(error)
    return errors


def _reason(scene: Scene, first: int, second: int) -> Reason:
    return Reason(verdict_on(scene, first, second), _link(scene, "why", first, second))


def _overview(scene: Scene) -> Panel:
    ranking = scene.after
    first = ranking.values[0]
    tied = (pair for pair in pairwise(ranking.order) if first[pair[0]] == first[pair[1]])
    made = Panel("overview", reasons=[_reason(scene, *pair) for pair in islice(tied, TIES_SHOWN)])
    if scene.as_published:
        check = check_ranks(ranking)
        made.lead = rank_check(check)
        made.players = [
            (name(scene.event, n), _link(scene, "player", n)) for n in check.differing[:1]
        ]
        made.lists = [
            (list_text(each.tiebreaks), proposal_sentence(each, ranking), list_link(scene, each))
            for each in (offered_lists(scene) if check.differing else ())
        ]
    return made


def _explanation(cells: Cells, cast: tuple[int, ...]) -> Panel:
    scene, ranking = cells.scene, cells.scene.after
    made = Panel("why" if len(cast) == 2 else "player")
    if len(cast) == 2:
        made.reasons = [_reason(scene, *cast)]
        decided = made.reasons[0].verdict.comparison.level
    else:
        made.lead, made.story = placed(ranking, cast[0]), how_the_tie_fell(ranking, cast[0])
        made.reasons = [_reason(scene, cast[0], n) for n in neighbours(ranking, cast[0]) if n]
        made.published = placed_by_the_file(ranking, cast[0]) if scene.as_published else None
        decided = deciding_level(ranking, cast[0])
        rounds = range(1, scene.rounds_shown + 1)
        made.games = mark_safe(
            "".join(f"<li><small>{each}</small>{cells.link(each, cast[0])}</li>" for each in rounds)
        )
    keys, asked = level_keys(ranking), scene.address.get("open")
    usual = len(keys) - 1 if decided is None else decided
    # A link made under another list may name a tie-break that is no longer on it.
    made.level = keys.index(asked) if asked in keys else -1 if asked == "all" else usual
    formats = [column_format(ranking, level) for level in range(len(keys))]
    made.entries = [
        Entry(
            str(descriptor),
            level_name(ranking, level),
            [formats[level](ranking.values[level][number]) for number in cast],
            scene.address.link(open=keys[level], suppose="", anchor="#trace"),
            current=level == made.level,
            decided=level == decided,
            unused=decided is not None and level > decided,
        )
        for level, descriptor in enumerate(ranking.tiebreaks)
    ]
    levels = range(len(keys)) if asked == "all" else [made.level]
    made.workings = [traces(cells, level, cast) for level in levels]
    made.players = [(name(scene.event, n), _link(scene, "player", n)) for n in cast]
    made.all_link = "" if asked == "all" else scene.address.link(open="all", anchor="#trace")
    made.paper_link = link_to(scene, "appeal" if len(cast) == 2 else "slip", *cast)
    made.close_link = _link(scene, "workbench", page=scene.address.get("page"))
    return made
