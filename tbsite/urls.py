from django.urls import include, path

from tbsite.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("events/<slug:key>/", include("explainers.workbench.urls")),
    path("", include("explainers.articles.urls")),
]
