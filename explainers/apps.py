import gc

from django.apps import AppConfig
from django.core import checks
from django.utils.translation import gettext, ngettext

from tbengine.narrate.language import translate_with


class ExplainersConfig(AppConfig):
    name = "explainers"

    def ready(self) -> None:
        translate_with(gettext, ngettext)
        from explainers.articles.checks import check_articles  # it needs the models

        checks.register(check_articles, "articles")
        # A ranking makes many small objects. At the usual threshold the collector walks the cached
        # events so often that one edit in ten takes nearly twice as long.
        # A ranking that leaves its cache is freed only by a full collection, so those stay regular.
        gc.set_threshold(20_000, 3, 3)
