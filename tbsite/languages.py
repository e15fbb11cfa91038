"""The site's languages are English and those that have a compiled catalogue."""

from pathlib import Path

from django.utils.translation import to_language

ENGLISH = "en-gb"


def languages(folder: Path) -> list[tuple[str, str]]:
    """As Django's LANGUAGES. No page lists them, so a code serves as its own name."""
    found = (to_language(path.parents[1].name) for path in folder.glob("*/LC_MESSAGES/django.mo"))
    return [(code, code) for code in dict.fromkeys([ENGLISH, *sorted(found)])]
