"""A language with no Latin letter, so that any left on a page has escaped the catalogue."""

import re
from html.parser import HTMLParser
from pathlib import Path
from string import ascii_letters

import django

from translations import catalogues

CODE = "eo"  # any language with two plural forms would do
_LETTERS = str.maketrans(
    ascii_letters, "".join(map(chr, [*range(0x430, 0x44A), *range(0x410, 0x42A)]))
)
_KEPT = re.compile(r"(\{\w*\}|%\(\w+\)[sdr]|%[sd]|<[^<>]*>|&\w+;)")
_CODE = re.compile(r"[A-Z]+|MPvGP")
_PHRASE = re.compile(r"(^| )[A-Z][a-z]+( [a-z]+|$)")
VOID = {"input", "meta", "link", "br", "hr", "img", "wbr", "col"}
SPOKEN = {
    "title",
    "alt",
    "placeholder",
    "label",
    "aria-label",
    "aria-description",
    "aria-valuetext",
}


def pseudo(text):
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(_LETTERS) for part in parts[::2]]
    return "".join(parts)


def translate_all(catalogue):
    for message in catalogue:
        if message.id:
            forms = tuple(map(pseudo, catalogues.forms(message.id)))
            message.string = forms if message.pluralizable else forms[0]


def with_djangos_own(catalogue):
    """Django's months and form errors come with Django in every real language."""
    source = Path(django.__file__).parent / "conf/locale/en/LC_MESSAGES/django.po"
    for message in catalogues.read(source):
        if message.id and not catalogue.get(message.id, message.context):
            catalogue.add(message.id, context=message.context)
    return catalogue


def latin(text):
    """Its words. One letter is none: it is a result, a list or part of an article's number."""
    return re.findall(r"[A-Za-z]{2,}", text)


def escapes(html):
    """What the page shows in Latin letters that is marked neither as a name nor as English."""
    page = _Reader(html)
    known = {word for name in page.names for word in latin(name)}
    return [each for each in page.marked if latin(each[1])] + [
        (place, text)
        for place, text in page.plain
        if any(word not in known and not _CODE.fullmatch(word) for word in latin(text))
    ]


class _Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open = [("", True, CODE)]
        self.marked = []  # text in which a name can be marked
        self.plain = []  # text that holds no markup, so its names must be marked elsewhere
        self.names = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes, (_tag, translated, language) = dict(attrs), self.open[-1]
        translated = {"no": False, "yes": True}.get(attributes.get("translate"), translated)
        language = attributes.get("lang", language)
        for name, text in attrs if language == CODE else ():
            if text and (
                (name in SPOKEN and translated and not text.startswith("…/"))  # an address
                or (name.startswith("data-") and _PHRASE.search(text))  # the scripts' words
                or (name == "content" and attributes.get("name") == "description")
                or (name == "value" and tag == "input" and attributes.get("type") == "submit")
            ):
                self.plain.append((f"{tag}[{name}]", text))
        if tag not in VOID:
            self.open.append((tag, translated and tag != "script", language))

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.open.pop()

    def handle_data(self, data):
        tag, translated, language = self.open[-1]
        if translated and language == CODE:
            (self.plain if tag in ("title", "option") else self.marked).append((tag, data.strip()))
        elif tag == "h1" or (language == CODE and tag not in ("script", "pre", "code")):
            self.names.append(data)
