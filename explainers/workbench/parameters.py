"""The parameters of the workbench's address (docs/addresses.md)."""

from dataclasses import replace
from difflib import get_close_matches

from django.utils.translation import gettext as _

from explainers.live.address import PASSING, Address
from tbengine.narrate.language import Sentence, Verbatim, say
from tbengine.tiebreaks.choosing import NAMES

VIEW = ("undone", "open", "match", "suppose", "view", "cells", "sort", "page", "q")
KNOWN = (*NAMES, "rev", "edits", *VIEW)


def ours(address: Address) -> Address:
    """Without what others add to a link, such as a tracking code."""
    kept = {
        name: text
        for name, text in address.parameters.items()
        if name in KNOWN or PASSING.fullmatch(name) or _meant(name)
    }
    return replace(address, parameters=kept)


def misspellings(address: Address) -> list[Sentence]:
    """A table that ignored `tiebreak=BH` would answer another question than the one asked."""
    text = _("The address has “{typed}”, which is not a setting. Did you mean “{meant}”?")
    return [
        say(text, typed=Verbatim(name), meant=Verbatim(meant))
        for name, _value in address.fields()
        if (meant := _meant(name))
    ]


def corrected(name: str) -> str:
    return _meant(name) or name


def label(name: str) -> str:
    labels = {
        "tiebreaks": _("The list of tie-breaks"),
        "edits": _("Your changes"),
        "round": _("Rounds counted"),
        "unrated": _("The rating for unrated players"),
    }
    return labels.get(name, name)


def _meant(name: str) -> str:
    if name in KNOWN or len(name) > 20:
        return ""
    return "".join(get_close_matches(name.lower(), (*NAMES, "edits"), n=1, cutoff=0.8))
