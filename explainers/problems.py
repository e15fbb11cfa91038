from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from tbengine.model.notes import InputError, causes
from tbengine.narrate.notes import note_sentence

LONGEST_REDIRECT = 16_384  # Django refuses a longer one


class Fault(NamedTuple):
    sentence: str
    lines: tuple[tuple[int, str], ...] = ()  # the number and the text of those at fault


def faults_of(error: InputError) -> list[Fault]:
    return [
        Fault(
            note_sentence(note),
            tuple(pair for pair in zip(note.lines, note.excerpts, strict=False) if pair[1]),
        )
        for note in causes(error)
    ]


def problem(
    request: HttpRequest, status: int, heading: str, *sentences: str, back: str = ""
) -> HttpResponse:
    """A page that says what went wrong. It links to `back`, or else to the home page."""
    context = {"heading": heading, "sentences": sentences, "back": back}
    return render(request, "problem.html", context, status=status)


def try_again(request: HttpRequest, status: int, heading: str, cause: str) -> HttpResponse:
    """For a sound request that cannot be served now. Its page can send the same form again."""
    # A page cannot hold a file.
    sent = [] if request.FILES else request.POST.lists()
    context = {
        "heading": heading,
        "sentences": [cause],
        "again": request.get_full_path(),
        "fields": [(name, text) for name, texts in sent for text in texts],
    }
    return render(request, "try_again.html", context, status=status)
