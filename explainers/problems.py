from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

LONGEST_REDIRECT = 16_384  # Django refuses a longer one


def problem(
    request: HttpRequest, status: int, heading: str, *sentences: str, back: str = ""
) -> HttpResponse:
    """A page that says what went wrong. It links to `back`, or else to the home page."""
    context = {"heading": heading, "sentences": sentences, "back": back}
    return render(request, "problem.html", context, status=status)
