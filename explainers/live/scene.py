"""An event under the settings and edits of an address, before and after those edits."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property, partial
from threading import Lock

from cachetools import LRUCache, cached

from explainers import heavy
from explainers.events.store import OpenedEvent
from explainers.live.address import Address
from tbengine.analysis.asking import as_published, settle_edited
from tbengine.analysis.changes import changes
from tbengine.model.editing import apply_edits, with_rounds
from tbengine.model.edits import (
    Edit,
    RoundEdit,
    against_the_file,
    opposite_number,
    parse_edits,
    spell_edits,
)
from tbengine.model.event import Event
from tbengine.model.rounds import Colour, Round
from tbengine.narrate.edits import edit_sentence, what_mattered, why_idle
from tbengine.narrate.language import Sentence, joined
from tbengine.tiebreaks.choosing import NAMES, parse_choices
from tbengine.tiebreaks.needs import Need
from tbengine.tiebreaks.ranking import Ranking

UNSET = "auto"  # in an address, sets a saved choice aside
LONG_EDITS = 2000  # characters; some browsers and mail programs cut a longer address
_CACHED_VALUES = 1_000_000  # about 150 MB at worst
_SLOW_TO_RANK = 100_000  # rounds of players times tie-breaks, as in 2,000 × 11 with five


def _size(ranking: Ranking) -> int:
    per_participant = 4 * ranking.settings.round + len(ranking.tiebreaks) + 4
    return len(ranking.everyone.members) * per_participant


def _ranking_key(scene: "Scene", count: int) -> Hashable:
    opened, edits = scene.opened, scene.edits[:count]
    return opened.identity, scene.given, scene.choices, scene.settings.round, edits


class Scene:
    """Raises InputError if a setting or an edit in the address is at fault.

    `defaults` are settings that hold unless the address has its own. `given` are edits that
    make the starting point, by which one example can serve several figures. `brief` is for a
    fragment of the workbench, in which the browser adds the edits to most links.
    """

    def __init__(
        self,
        opened: OpenedEvent,
        address: Address,
        defaults: Mapping[str, str],
        given: str = "",
        *,
        brief: bool = False,
    ) -> None:
        self._made_from = opened, address, defaults, given
        self.brief = brief
        self.opened = opened
        self.address = address
        self.given = parse_edits(given, opened.event)
        original = apply_edits(opened.event, self.given)
        asked = {name: address.get(name) or defaults.get(name, "") for name in NAMES}
        self.typed = {name: "" if text == UNSET else text for name, text in asked.items()}
        self.choices = parse_choices(self.typed, original)
        self.edits = parse_edits(address.get("edits"), original)
        self.undone = parse_edits(address.get("undone"), original)
        self.event: Event = apply_edits(original, self.edits)
        self.settings = settle_edited(original, self.event, self.choices)
        self.original = with_rounds(original, self.event.recorded_rounds)
        self.before = self.after_edits(0)
        self.after = self.after_edits(len(self.edits))

    def __reduce__(self) -> tuple[object, ...]:
        """A scene goes to a worker process as what made it, and is ranked again there."""
        return partial(Scene, brief=self.brief), self._made_from

    # Kept between requests: an edit is compared with the unedited standings and the edit before.
    @cached(LRUCache(_CACHED_VALUES, getsizeof=_size), key=_ranking_key, lock=Lock())
    def after_edits(self, count: int) -> Ranking:
        games = len(self.event.players) * self.settings.round
        if games * max(len(self.settings.tiebreaks), 4) > _SLOW_TO_RANK:
            heavy.take_turn()
        whole = count == len(self.edits)
        event = self.event if whole else apply_edits(self.original, self.edits[:count])
        return Ranking(event, self.settings)

    @property
    def as_published(self) -> bool:
        """Whether the file's own ranks describe the table that is shown."""
        changed = against_the_file(self.edits) or self.given or self.opened.example
        return as_published(self.before) and not changed

    @cached_property
    def rounds_shown(self) -> int:
        """Rounds that are paired show too, so that their results can be entered."""
        if self.event.teams or self.choices.round is not None:
            return self.settings.round
        return max(self.settings.round, self.event.last_paired_round)

    @property
    def tallies(self) -> list[str]:
        """Which of goals and sets the list needs for every game."""
        needs = {entry.needs for entry in self.after.entries}
        return [need.name.lower() for need in (Need.GOALS, Need.SETS) if need in needs]

    @cached_property
    def briefly(self) -> Address:
        """For the many links of the table and the list. In a fragment it lacks the edits."""
        return self.address.changed(edits="", undone="") if self.brief else self.address

    @cached_property
    def brief_link(self) -> str:
        return self.briefly.link()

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
        # A board outlasts its game, even once byes have been saved in its place.
        across = opposite_number(self.event, round_number, number) or 0
        return self.scheduled.get((round_number, number), (across, Colour.UNKNOWN))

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
        """What the latest edit did."""
        return self._effect(self.after_edits(len(self.edits) - 1))

    @cached_property
    def what_they_did(self) -> Sentence:
        """What all the edits did together."""
        return self._effect(self.before)

    def _effect(self, earlier: Ranking) -> Sentence:
        effect = what_mattered(self.after, changes(earlier, self.after))
        return joined([effect, why_idle(self.settings, self.edits[-1])])

    @property
    def changes_made(self) -> int:
        """How many games and ratings differ from the unedited ones, however they came to."""
        changed: set[Hashable] = set()
        for old, new in zip(self.original.players, self.event.players, strict=True):
            if old.rating != new.rating:
                changed.add(old.number)
            for index, (was, now) in enumerate(zip(old.rounds, new.rounds, strict=True)):
                if was != now:
                    changed.add((index, frozenset((old.number, was.opponent or now.opponent))))
        return len(changed)

    @property
    def moved(self) -> int:
        """How many ranks differ from the unedited ones."""
        return sum(rank != self.before.ranks[number] for number, rank in self.after.ranks.items())
