"""Marking what stands in English on a page in another language."""

from django import template
from django.utils.html import format_html
from django.utils.translation import get_language

from explainers.articles.front import Page

register = template.Library()


@register.filter
def lang(page: Page) -> str:
    """The attribute for an element that holds words of that article, if it needs one."""
    return "" if page.language == get_language() else format_html(' lang="{}"', page.language)


@register.simple_tag
def back_from(page: Page) -> str:
    """The attribute for the site's own words inside such an element."""
    return lang(page) and format_html(' lang="{}"', get_language())


@register.filter
def title_of(page: Page) -> str:
    title = page.front.title
    return format_html("<bdi{}>{}</bdi>", lang(page), title) if lang(page) else title
