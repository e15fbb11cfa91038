"""The choices that a saved event keeps, spelt so that they mean the same for ever."""

from explainers.live.scene import Scene
from tbengine.narrate.labels import list_text
from tbengine.tiebreaks.choosing import NAMES
from tbengine.tiebreaks.settings import Choices, Source, settle


def to_save(scene: Scene) -> dict[str, str]:
    settings = scene.settings
    # A saved round would hide the rounds that are added later.
    kept = {name: text for name, text in scene.typed.items() if text and name != "round"}
    if scene.choices.tiebreaks:  # in codes, since a named list may be corrected one day
        kept["tiebreaks"] = list_text(settings.tiebreaks).text
    # The edits must not tip the guess that the table on view rests on.
    guessed = settings.sources.regime is Source.GUESSED
    if scene.edits and guessed and settle(scene.event, Choices()).regime is not settings.regime:
        kept["regime"] = settings.regime.value
    return kept


def is_unsaved(scene: Scene) -> bool:
    opened = scene.opened
    saved = {name: text for name, text in opened.settings.items() if name in NAMES}
    return bool(scene.edits) or (not opened.example and to_save(scene) != saved)
