"""A round's sheet with the links and fields that its templates need."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from explainers.live.address import Address
from explainers.pairings.asking import Misses
from explainers.pairings.sheets import BoardLine, RoundSheet
from explainers.workbench.paging import Link, Page, page_of
from tbengine.analysis.finding import find
from tbengine.model.event import Event
from tbengine.model.notes import InputError
from tbengine.narrate.labels import name

BOARDS_A_PAGE = 20
MOST_BOARDS = 1000  # on one page, for printing
NEARBY_STEPS = 1
MOST_SUGGESTED = 1000  # names, in the list that a field offers


class Steps(NamedTuple):
    back: str
    next: str
    links: list[Link | None]  # the first, the last and those nearby, with None for a gap
    in_address: bool  # so that the browser can count on from it, and keep up with quick keys


@dataclass(frozen=True)
class Shown:
    """The templates in `pairings/` know this as `shown`. Their ids begin with its prefix."""

    sheet: RoundSheet
    address: Address
    event: Event
    player_misses: Misses = field(default_factory=Misses)
    why_not_misses: Misses = field(default_factory=Misses)
    opens_players: bool = True  # whether there is a story for a name to lead to

    @property
    def prefix(self) -> str:
        return self.address.prefix

    @property
    def cast(self) -> tuple[int, ...]:
        return self.sheet.story.cast if self.sheet.story else ()

    @property
    def at_fault(self) -> bool:
        answer = self.sheet.answer
        errors = self.player_misses.errors, self.why_not_misses.errors, answer and answer.errors
        return any(errors)

    @cached_property
    def to_player(self) -> str:
        """Lacks only the start number."""
        return self.address.stem("player", "bracket", "step", "pairs")

    @cached_property
    def to_bracket(self) -> str:
        return self.address.stem("bracket", "step", "pairs")

    @cached_property
    def boards(self) -> Page[BoardLine]:
        """Unless a page is asked for, the one with the player whose story is told."""
        address, story = self.address, self.sheet.story
        if address.get("page") == "all" and self.all_boards_link:
            return Page(self.sheet.boards, 0, [])
        if story and story.card and not address.get("page"):
            place = story.board or len(self.sheet.boards)
            address = address.changed(page=(place - 1) // BOARDS_A_PAGE + 1)
        return page_of(address, self.sheet.boards, BOARDS_A_PAGE)

    @property
    def all_boards_link(self) -> str:
        link = self.address.link(page="all", anchor=f"#{self.prefix}round-boards")
        return link if len(self.sheet.boards) <= MOST_BOARDS else ""

    @cached_property
    def steps(self) -> Steps | None:
        if not (bracket := self.sheet.bracket):
            return None
        now, last, anchor = bracket.step, bracket.steps, f"#{self.prefix}bracket"
        address = self.address.changed(bracket=bracket.group.number)
        near = range(max(now - NEARBY_STEPS, 1), min(now + NEARBY_STEPS, last) + 1)
        links = {n: address.link(step=n, anchor=anchor) for n in sorted({1, *near, last})}
        return Steps(
            links[max(now - 1, 1)],
            links[min(now + 1, last)],
            [
                each
                for n, link in links.items()
                for each in (*[None] * (n > 1 and n - 1 not in links), Link(str(n), link, n == now))
            ],
            str(now) == (self.address.get("step") or "1"),
        )

    @property
    def every_pair_link(self) -> str:
        return self.address.link(pairs="all", anchor=f"#{self.prefix}bracket")

    @property
    def player_fields(self) -> list[tuple[str, str]]:
        return self.address.fields("player", "bracket", "step", "pairs", "page")

    @property
    def why_not_fields(self) -> list[tuple[str, str]]:
        return self.address.fields("one", "other")

    @property
    def typed(self) -> dict[str, str]:
        """For the fields: what was typed, or else the name of whoever is being explained."""
        story, answer = self.sheet.story, self.sheet.answer
        one, other = answer.cast if answer else (story.number if story else 0, 0)
        numbers = {"player": story.number if story else 0, "one": one, "other": other}
        names = {key: self._findable(number) for key, number in numbers.items()}
        return {
            key: names[key] if names[key] and typed in ("", str(number)) else typed
            for key, number in numbers.items()
            for typed in (self.address.get(key),)
        }

    def _findable(self, number: int) -> str:
        """The name, if sending it back leads to nobody else."""
        if not number:
            return ""
        own = name(self.event, number).text
        return own if _leads_to(self.event, own, number) else str(number)

    @property
    def suggestions(self) -> list[str]:
        return [each.name for each in self.event.participants[:MOST_SUGGESTED] if each.name]

    @property
    def why_not_in_file(self) -> str:
        """Asks about the opponent that the file gives the player."""
        if not self.sheet.story or not self.sheet.story.in_file:
            return ""
        one, other = self.sheet.story.in_file
        anchor = f"#{self.prefix}why-not"
        return self.address.link(one=one.number, other=other and other.number, anchor=anchor)


def _leads_to(event: Event, text: str, number: int) -> bool:
    try:
        return find(event, text) == number
    except InputError:
        return False
