"""A report to show, and its files to download. Nothing is stored: the page carries them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.core import signing

from tbengine.conform.outputs import File, report_on_outputs
from tbengine.conform.scope import Scope
from tbengine.narrate.conform.documents import report_json, report_junit
from tbengine.narrate.conform.html import report_fragment, report_page
from tbengine.narrate.conform.telling import tell

MEDIA_TYPES = {"html": "text/html", "json": "application/json", "xml": "application/xml"}
_SALT = "conformance-report"


class Shown(NamedTuple):
    fragment: str  # safe HTML
    sealed: dict[str, str]  # by the file's extension


def report_to_show(scope: Scope, files: Sequence[File]) -> Shown:
    """Raises InputError."""
    report = report_on_outputs(scope, files)
    told = tell(report)
    texts = {
        "html": report_page(report, told),
        "json": report_json(report, told).decode(),
        "xml": report_junit(report, told).decode(),
    }
    # Signed, so that nobody can have this site hand out a page of their own.
    sealed = {
        kind: signing.dumps([kind, text], salt=_SALT, compress=True) for kind, text in texts.items()
    }
    return Shown(report_fragment(report, told), sealed)


def unsealed(sealed: str) -> tuple[str, str]:
    """The extension and the text. Raises BadSignature."""
    kind, text = signing.loads(sealed, salt=_SALT)
    return kind, text
