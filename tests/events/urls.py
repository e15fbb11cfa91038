"""The site, with the least workbench that uses `store`, so that these tests see storage alone."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import include, path
from msgspec.structs import replace

from explainers.events.store import StaleRevision, is_owner, open_event, save, save_copy
from tbsite import urls as site


def workbench(request, key):
    opened = open_event(key, int(request.GET["rev"]) if "rev" in request.GET else None)
    if request.method == "GET":
        context = {"opened": opened, "owner": is_owner(request, opened)}
        return render(request, "events/_keeping.html", context)
    renamed = replace(opened.event, name=request.POST["name"])
    action = save_copy if "copy" in request.POST else save
    try:
        return action(request, opened, renamed, {"tiebreaks": "PTS SB"})
    except StaleRevision:
        return HttpResponse(status=409)


urlpatterns = [
    path("", include("explainers.events.urls")),
    path("events/<slug:key>/", workbench, name="workbench"),
    *site.urlpatterns,
]
handler400 = site.handler400
handler404 = site.handler404
