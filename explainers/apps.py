from django.apps import AppConfig
from django.utils.translation import gettext, ngettext

from tbengine.narrate.language import translate_with


class ExplainersConfig(AppConfig):
    name = "explainers"

    def ready(self) -> None:
        translate_with(gettext, ngettext)
