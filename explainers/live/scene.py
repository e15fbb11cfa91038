"""An event under the settings and edits of an address, before and after those edits."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from threading import Lock

from cachetools import LRUCache

from explainers.events.store import OpenedEvent
from explainers.live.address import Address
from tbengine.analysis.changes import changes
from tbengine.model.editing import apply_edits
from tbengine.model.edits import Edit, RoundEdit, parse_edits, spell_edits
from tbengine.model.event import Event
from tbengine.model.rounds import Colour, Round
from tbengine.narrate.edits import edit_sentence
from tbengine.narrate.language import Sentence
from tbengine.narrate.verdicts import what_mattered
from tbengine.tiebreaks.choosing import NAMES, parse_choices
from tbengine.tiebreaks.needs import Need
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import settle

SAVED_EDITS = "saved-edits"  # the kind of note that marks an event as no longer the file's
LONG_EDITS = 2000  # characters; some browsers and mail programs cut a longer address
_CACHED_VALUES = 1_000_000  # about 150 MB at worst


def _size(ranking: Ranking) -> int:
    per_participant = 4 * ranking.settings.round + len(ranking.tiebreaks) + 4
    return len(ranking.everyone.members) * per_participant


# Every edit is compared with the unedited standings, so those are worth remembering.
_rankings: LRUCache[Hashable, Ranking] = LRUCache(_CACHED_VALUES, getsizeof=_size)
_lock = Lock()


class Scene:
    """Raises InputError if a setting or an edit in the address is at fault.

    `defaults` are settings that hold unless the address has its own. `given` are edits that
    make the starting point, by which one example can serve several figures.
    """

    def __init__(
        self, opened: OpenedEvent, address: Address, defaults: Mapping[str, str], given: str = ""
    ) -> None:
        self.opened = opened
        self.address = address
        self.given = parse_edits(given, opened.event)
        self.original = apply_edits(opened.event, self.given)
        self.typed = {name: address.get(name) or defaults.get(name, "") for name in NAMES}
        self.choices = parse_choices(self.typed, self.original)
        # Guesses rest on the unedited event, so that an edit changes nothing but itself.
        self.settings = settle(self.original, self.choices)
        self.edits = parse_edits(address.get("edits"), self.original)
        self.undone = parse_edits(address.get("undone"), self.original)
        self.before = self.after_edits(0, remember=True)
        self.after = self.after_edits(len(self.edits)) if self.edits else self.before
        self.event: Event = self.after.event

    def after_edits(self, count: int, *, remember: bool = False) -> Ranking:
        edits = self.edits[:count]
        key = (self.opened.key, self.opened.rev, self.given, self.choices, edits)
        with _lock:
            cached = _rankings.get(key)
        if cached:
            return cached
        ranking = Ranking(apply_edits(self.original, edits), self.settings)
        if remember and _size(ranking) <= _CACHED_VALUES:
            with _lock:
                _rankings[key] = ranking
        return ranking

    @property
    def as_published(self) -> bool:
        """Whether the file's own ranks describe the table that is shown."""
        saved_edits = any(note.kind == SAVED_EDITS for note in self.original.notes)
        changed = self.edits or self.given or saved_edits or self.opened.example
        return self.settings.round == self.original.last_played_round and not changed

    @property
    def tallies(self) -> list[str]:
        """Which of goals and sets the list needs for every game."""
        needs = {entry.needs for entry in self.after.entries}
        return [need.name.lower() for need in (Need.GOALS, Need.SETS) if need in needs]

    def game(self, round_number: int, player: int) -> Round:
        return self.event.players_by_number[player].rounds[round_number - 1]

    @cached_property
    def scheduled(self) -> dict[tuple[int, int], tuple[int, Colour]]:
        """By round and player, the games that edits turned into byes, so that they can return."""
        pairs: dict[tuple[int, int], tuple[int, Colour]] = {}
        for edit in (*self.given, *self.edits):
            if not isinstance(edit, RoundEdit):
                continue
            for number in edit.sides():
                if former := pairs.pop((edit.round, number), None):
                    pairs.pop((edit.round, former[0]), None)
            if edit.opponent:
                pairs[edit.round, edit.number] = edit.opponent, edit.colour
                pairs[edit.round, edit.opponent] = edit.number, edit.colour.opposite
        return pairs

    def pairing(self, round_number: int, number: int) -> tuple[int, Colour]:
        game = self.game(round_number, number)
        if game.opponent:
            return game.opponent, game.colour
        return self.scheduled.get((round_number, number), (0, Colour.UNKNOWN))

    def with_edits(self, edits: Iterable[Edit], **changes: object) -> str:
        return self._history((*self.edits, *edits), (), **changes)

    def _history(self, edits: tuple[Edit, ...], undone: tuple[Edit, ...], **changes: object) -> str:
        changes |= {"edits": spell_edits(edits), "undone": spell_edits(undone)}
        if not self.address.prefix:
            changes["rev"] = self.opened.rev
        # Rows hold still: they stay sorted as they were after an edit that is still there.
        if self.address.get("sort") == str(len(edits) + 1):
            changes["sort"] = len(edits)
        return self.address.changed(**changes).link()

    @property
    def undo_link(self) -> str:
        return self._history(self.edits[:-1], (*self.edits[-1:], *self.undone))

    @property
    def redo_link(self) -> str:
        return self._history((*self.edits, *self.undone[:1]), self.undone[1:])

    @property
    def reset_link(self) -> str:
        return self.address.changed(edits="", undone="", sort="", suppose="").link()

    @property
    def too_long(self) -> bool:
        return len(self.address.get("edits")) > LONG_EDITS

    @cached_property
    def edit_sentences(self) -> list[Sentence]:
        return [edit_sentence(self.event, edit) for edit in self.edits]

    @cached_property
    def what_mattered(self) -> Sentence:
        return what_mattered(self.after, changes(self.before, self.after))
