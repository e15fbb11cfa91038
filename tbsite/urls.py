from django.urls import include, path

from explainers.developers.views import try_it
from tbsite import errors
from tbsite.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("explainers.api.urls")),
    path("developers/", try_it, name="developers"),
    path("", include("explainers.conformance.urls")),
    path("", include("explainers.events.urls")),
    path("", include("explainers.entry.urls")),
    path("", include("explainers.files.urls")),
    path("", include("explainers.answers.urls")),
    path("", include("explainers.pairings.urls")),
    path("", include("explainers.trainer.urls")),
    path("", include("explainers.lab.urls")),
    path("events/<slug:key>/", include("explainers.workbench.urls")),
    path("", include("explainers.articles.urls")),
]

handler400 = errors.bad_request
handler404 = errors.not_found
