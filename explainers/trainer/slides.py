"""What a projector shows, a step at a time. An answer is not in the page before its step."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol

from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from msgspec import structs

from explainers.articles.figures import level_shown, render_figure
from explainers.articles.options import Figure
from explainers.articles.stepper import stepper
from explainers.articles.switches import switches
from explainers.live.address import Address
from explainers.live.matches import cells_of
from explainers.live.scene import Scene
from explainers.live.traces import traces
from explainers.trainer.showing import Shown
from tbengine.narrate.labels import level_name, name
from tbengine.narrate.language import Verbatim, say
from tbengine.training.problems import Problem

TABLES = ("crosstable", "rounds", "standings")


class Slide(Protocol):
    @property
    def steps(self) -> int: ...

    def settings(self, step: int) -> Mapping[str, str]:
        """The parameters that a link to that step sets, and a link away from it drops."""

    def context(self, step: int, address: Address) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Points:
    """A few sentences, which appear one by one."""

    points: tuple[str, ...]

    @property
    def steps(self) -> int:
        return len(self.points)

    def settings(self, step: int) -> Mapping[str, str]:
        return {}

    def context(self, step: int, address: Address) -> dict[str, Any]:
        return {"points": self.points[:step]}


class _Revealed(Shown):
    """Only the first `rows` of the lines to be filled in have their answers.

    Two tables seldom fit on a screen, so only the one that has been reached is shown.
    """

    rows = 0

    @cached_property
    def tables(self) -> list[dict[str, Any]]:
        tables, left = super().tables, self.rows
        for table in tables:
            lines = _lines([table])
            if left <= len(lines):
                for row in lines[left:]:
                    row[:] = [(cell, box and replace(box, answer="")) for cell, box in row]
                return [table]
            left -= len(lines)
        return []


def _lines(tables: list[dict[str, Any]]) -> list[list[Any]]:
    rows = [row for table in tables for row in (*table["rows"], *table["foot"])]
    return [row for row in rows if any(box for _cell, box in row)]


@dataclass(frozen=True)
class Exercise:
    """The question, then its answers a line at a time, then the reasons."""

    problem: Problem

    @cached_property
    def steps(self) -> int:
        return len(_lines(Shown(self.problem).tables)) + 2

    def settings(self, step: int) -> Mapping[str, str]:
        return {}

    def context(self, step: int, address: Address) -> dict[str, Any]:
        shown = _Revealed(self.problem)
        shown.rows = step - 1
        return {"shown": shown, "solved": step == self.steps}


@dataclass(frozen=True)
class _Beat:
    show: tuple[str, ...]
    settings: Mapping[str, str] = field(default_factory=dict)
    lead: str = ""  # what is different from the figure as it began
    veiled: bool = False


@dataclass(frozen=True)
class Projected:
    """An article's figure: question, answer and working, and then the same for each control."""

    figure: Figure
    own: bool = False

    @property
    def steps(self) -> int:
        return len(self._beats)

    def settings(self, step: int) -> Mapping[str, str]:
        return {f"{self.figure.id}-{k}": v for k, v in self._beats[step - 1].settings.items()}

    @cached_property
    def _beats(self) -> list[_Beat]:
        figure = self.figure
        beats = [*self._asked({}, "")]
        groups = switches(figure, figure.varied())
        for (setting, values), choices in zip(figure.switch.items(), groups, strict=True):
            for value, choice in zip(values, choices, strict=True):
                if not choice.current:
                    lead = _("Now: {choice}").format(choice=choice.label)
                    beats += self._asked({setting: str(value), "open": ""}, lead)
        for label, edits in figure.tries.items():
            beats += self._asked({"edits": edits}, _("What if… {change}").format(change=label))
        if figure.goal:
            beats.append(_Beat(figure.show, {"edits": figure.goal.solution}, _("A solution")))
        return beats

    def _asked(self, settings: dict[str, str], lead: str) -> Iterator[_Beat]:
        """A table and a working do not fit on one screen, so each has its turn."""
        figure, address = self.figure, Address("", settings)
        tables = tuple(part for part in figure.show if part in TABLES)
        if not figure.goal or settings:  # a goal is itself the question
            yield _Beat(tables or ("crosstable",), settings, lead, veiled=True)
        working = [part for part in figure.show if part in ("working", "encounter", "sharing")]
        answer = tuple(part for part in figure.show if part not in working)
        if "verdict" in answer and not tables:
            answer = ("standings", *answer)
        if "working" in working:
            count = self._lines(address) + 1 if figure.stepped else 1
            for step in range(1, count + 1):
                yield _Beat(("working",), {**settings, "step": str(step) * figure.stepped}, lead)
        if "encounter" in working:
            for step, _link in stepper(figure, address).steps:
                yield _Beat(("encounter",), {**settings, "step": str(step)}, lead)
        if answer:
            yield _Beat(answer, settings, lead)
        if "sharing" in working:
            yield _Beat(("sharing",), settings, lead)

    def _lines(self, address: Address) -> int:
        scene = self.figure.scene(address)
        level = self._level(scene)
        bill = traces(cells_of(scene), level, self.figure.cast(scene), brief=True)[0].sheet.bill
        return len(bill.lines) if bill else 0

    def _level(self, scene: Scene) -> int:
        return level_shown(self.figure, scene, self.figure.cast(scene))

    def context(self, step: int, address: Address) -> dict[str, Any]:
        beat = self._beats[step - 1]
        figure = structs.replace(self.figure, show=beat.show, ask=False, tries={}, wide=False)
        # No caption: it leans on the prose around it, and often gives the answer away.
        html, at_fault = render_figure(figure, "", 0, address, own=self.own, veiled=beat.veiled)
        return {
            "figure_html": mark_safe(html),
            "at_fault": at_fault,
            "lead": beat.lead,
            "question": beat.veiled and not at_fault and self._question(address),
        }

    def _question(self, address: Address) -> str:
        figure = self.figure
        scene = figure.scene(address.scoped(figure.id))
        ranking = scene.after
        names = [name(scene.event, number) for number in sorted(figure.cast(scene))]
        if {"prizes", "sharing"} & {*figure.show}:
            return _("Who wins what?")
        if names and "working" in figure.show and (len(names) == 1 or "verdict" not in figure.show):
            level = self._level(scene)
            text = _("Work out {tiebreak} for {first} and {second}.")
            text = text if len(names) == 2 else _("Work out {tiebreak} for {first}.")
            return say(text, tiebreak=level_name(ranking, level), first=names[0], second=names[-1])
        listed = Verbatim(" ".join(map(str, ranking.tiebreaks)))
        if len(names) == 2:
            text = _("The list is {list}. Who finishes ahead, {first} or {second}?")
            return say(text, list=listed, first=names[0], second=names[1])
        return say(_("The list is {list}. What is the final order?"), list=listed)
