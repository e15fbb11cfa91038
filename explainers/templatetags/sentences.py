"""The engine's sentences as HTML: escaped, with names and codes kept from translation."""

from collections.abc import Sequence
from html import escape

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from explainers.live.citing import standard_link
from tbengine.model.rounds import Colour, Round
from tbengine.narrate.language import Sentence, Verbatim

register = template.Library()
ROLES = (" subject", " rival")
_DISCS = str.maketrans(
    {"○": '<span class="disc">○</span>', "●": '<span class="disc black">●</span>'}
)


@register.filter
def sentence(text: object, cast: Sequence[int] = ()) -> SafeString:
    """`cast` is the participant being explained and the rival, whose names get their colours."""
    roles = dict(zip(cast or (), ROLES, strict=False))
    parts = text.parts if isinstance(text, Sentence) else (text,)
    return mark_safe("".join(_part(part, roles) for part in parts))


def _part(part: object, roles: dict[int, str]) -> str:
    if not isinstance(part, Verbatim):
        return escape(str(part))
    kind = f"name{roles.get(part.participant, '')}" if part.participant else "verbatim"
    return f'<bdi class="{kind}" translate="no">{escape(part.text)}</bdi>'


@register.filter
def cited(article: str) -> SafeString:
    """A link to the section of the calculation standard that treats an article of the rules."""
    label = _("Art.\N{NO-BREAK SPACE}{article}").format(article=article)
    return format_html('<a href="{}">{}</a>', standard_link(article), label)


@register.filter
def piece(game: Round) -> str:
    return discs({Colour.WHITE: "○", Colour.BLACK: "●"}.get(game.colour, ""))


@register.filter
def discs(text: object) -> SafeString:
    """A sentence with ○ and ● drawn, since in light ink ● would look like White."""
    parts = text.parts if isinstance(text, Sentence) else (text,)
    drawn = (
        _part(part, {}) if isinstance(part, Verbatim) else _part(part, {}).translate(_DISCS)
        for part in parts
    )
    return mark_safe("".join(drawn))
