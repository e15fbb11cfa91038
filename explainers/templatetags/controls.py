"""The repetitive parts of forms. A template loop takes several times as long, on every edit."""

from collections.abc import Iterable
from html import escape

from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.filter
def hidden(fields: Iterable[tuple[str, str]]) -> SafeString:
    inputs = (
        f'<input type="hidden" name="{escape(name)}" value="{escape(value)}">'
        for name, value in fields
    )
    return mark_safe("".join(inputs))


@register.filter
def options(choices: Iterable[tuple[str, str]], chosen: str | None = None) -> SafeString:
    items = (
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(label)}</option>'
        for value, label in choices
    )
    return mark_safe("".join(items))
