"""Why a round may differ from ours without anybody being at fault."""

from django.utils.translation import gettext as _

from explainers.live.scene import Scene
from tbengine.analysis.asking import is_edited, is_typed
from tbengine.model.edits import against_the_file
from tbengine.model.event import Event
from tbengine.model.notes import InputError
from tbengine.narrate.language import Verbatim, say
from tbengine.pairing.systems import choose


def doubts(scene: Scene, system: str) -> list[str]:
    """`system` is the reader's choice, if any. With a doubt, no round is called wrong."""
    event = scene.event
    said: list[str] = []
    if scene.opened.example and not event.pairing_system.startswith("FIDE"):
        said.append(
            _(
                "This is one of our examples. It does not claim to be paired by these rules, "
                "so a difference is no mistake."
            )
        )
    elif system and event.pairing_system and _named(event) != system:
        text = _("The file names another system, {code}, so a difference is to be expected.")
        said.append(say(text, code=Verbatim(event.pairing_system)))
    if against_the_file(scene.edits):
        said.append(_("This includes your what-if changes, which the round was not paired from."))
    elif is_edited(event) and not is_typed(event):
        said.append(_("Results were changed after the file was read, perhaps after the pairing."))
    return said


def _named(event: Event) -> str:
    try:
        return choose(event, None)[0].key
    except InputError:
        return ""
