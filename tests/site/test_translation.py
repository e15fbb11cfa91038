"""The site in a pseudo-language, whose catalogue holds only what `make messages` extracts."""

import re
import shutil
from gettext import GNUTranslations
from itertools import pairwise

import pytest
from babel.messages import Catalog
from django.conf import settings as site
from django.utils import formats, translation
from msgspec import Struct
from msgspec.structs import asdict

from explainers.articles.checks import faults
from tbengine.analysis.why import compare
from tbengine.narrate.language import Sentence, Verbatim
from tbengine.narrate.notes import MESSAGES, note_sentence
from tbengine.narrate.small_print import small_print
from tbengine.narrate.ties import how_the_tie_fell
from tbengine.narrate.verdicts import verdict
from tbengine.narrate.working import working_sheet
from tbsite.languages import languages
from tests.crosstables import EVERY_TEAM_TIEBREAK, EVERY_TIEBREAK, random_event
from tests.narrate.test_everything_is_worded import notes_of_every_kind, seeded_ranking
from tests.site.pseudo_language import CODE, escapes, latin, pseudo, translate_all, with_djangos_own
from tests.site.visits import VISITS
from tests.team_tables import random_team_event
from tests.workbench.html import read
from translations import __main__ as command
from translations import catalogues
from translations.extraction import Unextractable, extracted, in_python

ORIGINAL = """\
---
title: Trial
summary: A trial.
part: start
---

## Who won {#winner}

/// figure | tie
    event: club-night
    show: crosstable verdict
    claims: [Amara > Boris by BH]
///
"""
TRANSLATED = (
    ORIGINAL.replace("Trial", "Проба")
    .replace("A trial", "Опыт")
    .replace("part: start\n", "")
    .replace("Who won", "Победитель")
)


@pytest.fixture(scope="module")
def messages():
    return extracted()


@pytest.fixture(scope="module")
def locale(messages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    translate_all(with_djangos_own(messages))
    compiled = catalogues.source_of(folder, CODE).with_suffix(".mo")
    compiled.parent.mkdir(parents=True)
    compiled.write_bytes(catalogues.compiled(messages))
    return folder


@pytest.fixture
def speaking(locale, settings, client):
    settings.LOCALE_PATHS, settings.LANGUAGES = [locale], languages(locale)
    settings.USE_I18N = True
    vars(translation._trans).clear()  # Django reads USE_I18N once, and leaves this way for tests
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = CODE
    with translation.override(CODE):
        yield
    vars(translation._trans).clear()


@pytest.mark.parametrize("visit", VISITS)
def test_nothing_on_a_page_escapes(speaking, client, db, monkeypatch, visit):
    def whole(number, *_options, **_named):
        assert isinstance(number, int), "a decimal comma would spoil a field or a chart"
        return str(number)

    monkeypatch.setattr(formats, "number_format", whole)
    pages = [(page.request["PATH_INFO"], page.text) for page in visit(client)]
    assert all(f'<html lang="{CODE}">' in html for _path, html in pages)
    escaped = {each: path for path, html in pages for each in escapes(html)}
    assert not escaped, str(escaped)


@pytest.mark.parametrize(
    "html",
    [
        "<p>Жж and жж</p>",
        "<p>Ж BH</p>",
        '<a title="Open">Ж</a>',
        '<input placeholder="Ж here">',
        '<p data-said="Copied">Ж</p>',
        '<b translate="no">Ada</b><select aria-label="Ada plays"></select>',
    ],
)
def test_an_escape_would_be_seen(html):
    assert escapes(html)


def worded_parts(shape):
    if isinstance(shape, Sentence):
        yield from (part for part in shape.parts if isinstance(part, str))
    elif isinstance(shape, str) and type(shape) is str:
        yield shape
    elif isinstance(shape, tuple | list):
        for part in shape:
            yield from worded_parts(part)
    elif isinstance(shape, Struct) and not isinstance(shape, Verbatim):
        # A kind chooses a style, and the template marks a code.
        shown = (value for name, value in asdict(shape).items() if name not in ("kind", "code"))
        yield from worded_parts([*shown])


@pytest.mark.parametrize("seed", range(1, 7))  # every edition, under both readings
@pytest.mark.parametrize(
    ("codes", "make"), [(EVERY_TIEBREAK, random_event), (EVERY_TEAM_TIEBREAK, random_team_event)]
)
def test_nothing_in_any_tiebreaks_trace_escapes(speaking, seed, codes, make):
    ranking = seeded_ranking(seed, " ".join(codes), make)
    said = [verdict(ranking, compare(ranking, *pair)) for pair in pairwise(ranking.order)]
    for number in ranking.order[::3]:
        said.append(how_the_tie_fell(ranking, number))
        for level in range(len(ranking.tiebreaks)):
            said += [working_sheet(ranking, level, number), *small_print(ranking, level, number)]
    escaped = {part for part in worded_parts(said) if latin(part)}
    assert not escaped, str(escaped)


def test_every_note_is_extracted_as_it_is_asked_for(speaking, messages):
    held = {message.id for message in messages} | {"{reason}"}
    assert [kind for kind, text in MESSAGES.items() if text not in held] == []
    said = [*map(note_sentence, notes_of_every_kind())]
    assert {part for part in worded_parts(said) if latin(part)} == set()


def test_the_scripts_hold_no_sentence():
    code = "".join(path.read_text("utf-8") for path in (site.ASSETS / "static").rglob("*.js"))
    assert re.findall(r"[\"`][A-Z][a-z]+ [a-z].*", re.sub(r"//.*", "", code)) == []


@pytest.mark.parametrize(
    "call", ['gettext(f"{n} up")', "ngettext(one, many, n)", 'gettext("a" + b)']
)
def test_a_message_that_no_catalogue_could_hold_is_refused(tmp_path, call):
    (tmp_path / "words.py").write_text(f"\n{call}")
    with pytest.raises(Unextractable, match="line 2"):
        [*in_python(tmp_path / "words.py")]


@pytest.mark.parametrize(
    ("asked", "language", "word"),
    [
        (f"fr, {CODE}-XX;q=0.5", CODE, pseudo("Contents")),
        (f"en-US, {CODE};q=0.5", "en-gb", "Contents"),
        ("fr", "en-gb", "Contents"),
    ],
)
def test_the_browser_chooses_among_the_catalogues(speaking, client, asked, language, word):
    response = client.get("/learn/", headers={"accept-language": asked})
    assert read(response).one("html")["lang"] == response["Content-Language"] == language
    assert read(response).one("h1").text == word
    assert "Accept-Language" in response["Vary"]


@pytest.mark.parametrize(
    "path", ["/examples/", "/events/club-night/", "/events/club-night/rounds/2/"]
)
@pytest.mark.parametrize("fragment", [{}, {"hx-request": "true"}])
def test_no_cache_mixes_languages(speaking, client, path, fragment):
    assert escapes(client.get(path, headers=fragment).text) == []
    english = client.get(path, headers={**fragment, "accept-language": "en"})
    assert not re.search("[а-я]", english.text)


@pytest.mark.skipif(site.USE_I18N, reason="the site has a catalogue")
def test_with_no_catalogue_the_language_is_never_looked_at(client):
    response = client.get("/learn/", headers={"accept-language": "nl"})
    assert read(response).one("html")["lang"] == "en-gb"
    assert "Accept-Language" not in response["Vary"]


@pytest.fixture
def write(speaking, settings, tmp_path):
    """A book of one article, and a way to translate it."""
    shutil.copytree(site.CONTENT_DIR, tmp_path, dirs_exist_ok=True, ignore=lambda *_: ["articles"])
    settings.CONTENT_DIR = tmp_path
    (tmp_path / "articles").mkdir()
    (tmp_path / "articles/trial.md").write_text(ORIGINAL, encoding="utf-8")

    def written(text=TRANSLATED, name=f"{CODE}/trial"):
        (path := tmp_path / f"articles/{name}.md").parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")

    return written


def test_an_article_is_english_until_it_is_translated(write, client):
    article = read(client.get("/learn/trial/")).one("article")
    assert (article["lang"], article.one("h1").text) == ("en-gb", "Trial")
    assert not re.search("[а-я]", article.text)
    assert read(client.get("/learn/")).one(".contents").one("li")["lang"] == "en-gb"
    write()
    for path in ("/learn/trial/", "/learn/", "/search/?q=победитель"):
        page = client.get(path).text
        assert ("Проба" in page, "en-gb" in page, escapes(page)) == (True, False, [])
        assert "Проба" not in client.get(path, headers={"accept-language": "en"}).text
    assert [*faults(["trial"])] == []


def test_the_home_page_is_translated_as_an_article(write, client):
    write(TRANSLATED, f"{CODE}/home")
    assert read(client.get("/")).one("h1").text == "Проба"


@pytest.mark.parametrize(
    ("old", "new", "name", "fault"),
    [
        (" {#winner}", "", "eo/trial", "eo/trial.md, line 1: Keep the English article’s anchors"),
        ("Опыт.", "Опыт.\npart: teams", "eo/trial", "eo/trial.md, line 4: `part` differs"),
        ("club-night", "nowhere", "eo/trial", "eo/trial.md, line 8:"),
        ("", "", "eo/other", "eo/other.md, line 1: There is no English article"),
        ("", "", "fr/trial", "fr/ is not a language with a catalogue"),
    ],
)
def test_a_translation_is_checked(write, old, new, name, fault):
    write(TRANSLATED.replace(old, new), name)
    assert any(found.startswith(fault) for found in faults([name[3:]]))


@pytest.fixture
def make_messages(tmp_path, monkeypatch):
    few = Catalog()
    few.add("{name} wins.")
    few.add(("One game", "{count} games"))
    monkeypatch.setattr(command, "extracted", lambda: few)
    command.main(["pl"], tmp_path)
    source = catalogues.source_of(tmp_path, "pl")

    def with_translations(**written):
        text = source.read_text(encoding="utf-8")
        text = text.replace('wins."\nmsgstr ""', f'wins."\nmsgstr "{written["wins"]}"')
        for number, form in enumerate(written.get("games", ())):
            text = text.replace(f'msgstr[{number}] ""', f'msgstr[{number}] "{form}"')
        source.write_text(text, encoding="utf-8")
        command.main([], tmp_path)
        with source.with_suffix(".mo").open("rb") as file:
            return GNUTranslations(file)

    return with_translations


def test_a_language_is_added_with_its_own_plurals(make_messages, tmp_path):
    polish = make_messages(
        wins="{name} wygrywa.", games=["partia", "{count} partie", "{count} partii"]
    )
    assert polish.gettext("{name} wins.") == "{name} wygrywa."
    said = [polish.ngettext("One game", "{count} games", n).format(count=n) for n in (1, 22, 5)]
    assert said == ["partia", "22 partie", "5 partii"]
    assert [*dict(languages(tmp_path))] == ["en-gb", "pl"]


@pytest.mark.parametrize(
    ("wins", "fault"),
    [("{kto} wygrywa.", "has {kto}"), ("Wygrywa.", "lacks {name}"), ("{name wygrywa.", "brace")],
)
def test_a_translation_that_would_break_a_page_is_not_compiled(make_messages, wins, fault):
    with pytest.raises(SystemExit, match=fault):
        make_messages(wins=wins)


def test_every_shipped_catalogue_is_compiled_as_it_stands():
    for source in (site.ASSETS / "locale").glob("*/LC_MESSAGES/django.po"):
        with source.with_suffix(".mo").open("rb") as file:
            assert file.read() == catalogues.compiled(catalogues.read(source)), "run make messages"
