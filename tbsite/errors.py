"""The pages for requests that no view could answer."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _


def out_of_time(request: HttpRequest) -> HttpResponse:
    cause = _(
        "One request may compute for {seconds} seconds, and this one needed more. "
        "Try fewer tie-breaks, or use the tbengine command, which has no time limit."
    ).format(seconds=settings.COMPUTING_SECONDS)
    context = {"heading": _("That took too long"), "sentences": [cause]}
    return render(request, "problem.html", context, status=503)
