import gc

from django.apps import AppConfig
from django.utils.translation import gettext, ngettext

from tbengine.narrate.language import translate_with


class ExplainersConfig(AppConfig):
    name = "explainers"

    def ready(self) -> None:
        translate_with(gettext, ngettext)
        # A ranking makes many small objects. At the usual threshold the collector walks the cached
        # events so often that one edit in ten takes nearly twice as long.
        gc.set_threshold(20_000)
