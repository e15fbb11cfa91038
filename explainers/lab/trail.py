"""Undo. Revisions are only ever added, so taking a change back stores the earlier event again.

Each revision that the lab saves says in its settings what was done, and what undoing it restores.
"""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from explainers.events.store import OpenedEvent
from tbengine.narrate.labels import name, player_name
from tbengine.narrate.language import Sentence, say

SETTING = "lab"
_WRITTEN = re.compile(r"([0-9]+) ([0-9]+) ([0-9]+) ([a-z-]*) ([0-9]+)")
_ABOUT_A_PLAYER = ("result", "score", "resting")
_DONE = {
    "accept": gettext_noop("starting the round"),
    "override": gettext_noop("starting the round"),
    "remove": gettext_noop("removing the round"),
    "result": gettext_noop("the result of {name}"),
    "score": gettext_noop("the result of {name}"),
    "simulate": gettext_noop("the simulated results"),
    "date-agreed": gettext_noop("the new date"),
    "date-refused": gettext_noop("the forfeit"),
    "never-played": gettext_noop("the forfeit"),
    "bye": gettext_noop("the bye of {name}"),
    "no-bye": gettext_noop("cancelling the bye of {name}"),
    "decline": gettext_noop("declining the half point of {name}"),
    "agree": gettext_noop("the agreed pair"),
    "no-agreement": gettext_noop("cancelling the agreed pair"),
    "make-up": gettext_noop("the make-up game"),
    "entry": gettext_noop("the new entry"),
    "withdraw": gettext_noop("the withdrawal of {name}"),
    "return": gettext_noop("the return of {name}"),
    "rounds": gettext_noop("the number of rounds"),
}


@dataclass(frozen=True)
class Step:
    undo: int  # the revision that Undo restores; 0 if there is none
    redo: int = 0
    action: str = ""
    number: int = 0  # whom the action was about

    def settings(self, base: OpenedEvent, rev: int) -> dict[str, str]:
        """It names its own revision, since a copy takes the settings along."""
        written = f"{rev} {self.undo} {self.redo} {self.action} {self.number}"
        return {**base.settings, SETTING: written}


def last_step(opened: OpenedEvent) -> Step:
    """A revision that was saved elsewhere, as in the workbench, undoes to the one before it."""
    found = _WRITTEN.fullmatch(opened.settings.get(SETTING, ""))
    if not found or int(found[1]) != opened.rev:
        return Step(opened.rev - 1)
    return Step(int(found[2]), int(found[3]), found[4], int(found[5]))


def undo_label(opened: OpenedEvent) -> Sentence:
    step, event = last_step(opened), opened.event
    players = step.action in _ABOUT_A_PLAYER
    known = step.number in (event.players_by_number if players else event.by_number)
    who = (player_name if players else name)(event, step.number) if known else ""
    done = _(_DONE[step.action]) if step.action in _DONE else _("the last change")
    return say(_("Undo {change}"), change=say(done, name=who))
