"""A pairing figure on a projector: the results, and then each part of the answer in turn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from msgspec.structs import replace

from explainers.articles.pairing_figures import render_pairing, switch_label
from explainers.articles.pairing_options import PairingFigure
from explainers.live.address import Address
from explainers.pairings.sheets import explain

_ASKING = ("results",)
_IN_TURN = ("groups", "bracket", "boards", "colours", "story", "why-not", "check")


class _Beat(NamedTuple):
    show: tuple[Any, ...]
    settings: Mapping[str, str]
    lead: str  # what is different from the figure as it began


@dataclass(frozen=True)
class ProjectedPairing:
    figure: PairingFigure

    @property
    def steps(self) -> int:
        return len(self._beats)

    def settings(self, step: int) -> Mapping[str, str]:
        return {f"{self.figure.id}-{k}": v for k, v in self._beats[step - 1].settings.items()}

    @cached_property
    def _beats(self) -> list[_Beat]:
        figure = self.figure
        beats, first = [*self._asked({}, "")], figure.situation()
        now = {"system": first.pairer.system.key, "round": str(figure.round)}
        for setting, values in figure.switch.items():
            for value in map(str, values):
                if value != now[setting]:
                    lead = _("Now: {choice}").format(choice=switch_label(setting, value))
                    beats += self._asked({setting: value}, lead)
        for label, edits in figure.tries.items():
            beats += self._asked({"edits": edits}, _("What if… {change}").format(change=label))
        return beats

    def _asked(self, settings: dict[str, str], lead: str) -> Iterator[_Beat]:
        yield _Beat(_ASKING, settings, lead)
        show = self.figure.show
        for part in [part for part in _IN_TURN if part in show] or ["boards"]:
            if part != "bracket":
                yield _Beat((part,), settings, lead)
                continue
            situation = self.figure.situation([f"{k}={v}" for k, v in settings.items()])
            bracket = explain(situation.event, situation.question).bracket
            parts = ("bracket", *["criteria"] * ("criteria" in show))
            for step in range(1, (bracket.steps if bracket else 1) + 1):
                yield _Beat(parts, {**settings, "step": str(step)}, lead)

    def context(self, step: int, address: Address) -> dict[str, Any]:
        beat = self._beats[step - 1]
        figure = replace(self.figure, show=beat.show, tries={}, wide=False)
        html, at_fault = render_pairing(figure, "", 0, address)
        round_ = beat.settings.get("round", figure.round)
        asking = beat.show == _ASKING and not at_fault
        return {
            "figure_html": mark_safe(html),
            "at_fault": at_fault,
            "lead": beat.lead,
            "question": asking and _("How is round {round} paired?").format(round=round_),
        }
