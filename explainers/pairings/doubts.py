"""Why a round may differ from ours without anybody being at fault."""

from django.utils.translation import gettext as _

from explainers.live.scene import Scene
from tbengine.analysis.asking import is_edited, is_typed
from tbengine.model.edits import against_the_file


def doubts(scene: Scene) -> list[str]:
    """Those that only the site knows of. With a doubt, no round is called wrong."""
    event = scene.event
    said: list[str] = []
    if scene.opened.example and not event.pairing_system.startswith("FIDE"):
        said.append(
            _(
                "This is one of our examples. It does not claim to be paired by these rules, "
                "so a difference is no mistake."
            )
        )
    if against_the_file(scene.edits):
        said.append(_("This includes your what-if changes, which the round was not paired from."))
    elif is_edited(event) and not is_typed(event):
        said.append(_("Results were changed after the file was read, perhaps after the pairing."))
    return said
