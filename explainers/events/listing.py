from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from explainers.events.examples import examples


@require_safe
def example_list(request: HttpRequest) -> HttpResponse:
    listed = [example for example in examples().values() if example.listed]
    return render(request, "events/examples.html", {"examples": listed})
