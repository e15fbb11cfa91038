"""A table's cells are kept with its event, so a name can hide in more than one place."""

import io
import zipfile

import pytest

from tests.entry.forms import fill_in, stored
from tests.files.samples import FULL_NAMES, table
from tests.workbench.html import read
from tests.workbench.samples import ORDER, upload

pytestmark = pytest.mark.django_db

SURNAMES = [name.split(",")[0] for name in FULL_NAMES]
PAGES = ["", "players/1/", "why/1/2/", "reading/", "entries/", "pairings/1/"]
EXPORTS = ["export/", *(f"export/{kind}/" for kind in ("trf", "trf16", "jch", "csv", "xlsx"))]


def surnames_in(response):
    assert response.status_code == 200
    data = response.content
    if zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            data = b"".join(map(archive.read, archive.namelist()))
    return [name for name in SURNAMES if name.lower().encode() in data.lower()]


@pytest.mark.parametrize(
    ("text", "earlier"),
    [
        (table(), None),
        (table(Club=[f"{name} Family" for name in SURNAMES]), None),
        (table(**{"Pts.": "312111"}), None),
        (table(), ("reading/", {"column-2": "ignored"})),
        (table(), ("reading/", {"column-2": "federation"})),
        (table(), ("reading/", {"column-2": "title"})),
        (table(), ("entries/", {"name-p1": "Ida"})),
        (table(rated=False), ("reading/", {"ratings": "Ben Boydell 1900"})),
    ],
    ids=["plain", "club", "totals", "ignored", "federation", "title", "renamed", "ratings"],
)
def test_no_old_name_is_left_in_any_page_or_file(client, text, earlier):
    root = upload(client, text)
    assert surnames_in(client.get(root + "reading/"))
    if earlier:
        path, typed = earlier
        assert fill_in(client, root + path, typed, int("ratings" in typed)).status_code == 302
    kept = client.post(root + "replace-names/").url
    assert read(client.get(kept)).order == ORDER
    for query in ({"open": "all"}, {"open": "all", "rev": 1}):
        left = {path: surnames_in(client.get(kept + path, query)) for path in PAGES + EXPORTS}
        assert {path: names for path, names in left.items() if names} == {}
    assert client.get(root).status_code == 410


def test_real_titles_and_federations_stay(client):
    root = upload(client, table(Title=["WGM", "IM", "FM", "", "", ""], FED=["NOR"] * 6))
    ada = stored(client.post(root + "replace-names/").url).players[0]
    assert (ada.name, ada.title, ada.federation) == ("Player 1", "WGM", "NOR")


@pytest.mark.parametrize("born", ["04.05.1987", "1987"])
def test_the_years_of_birth_go_with_the_names(client, born):
    root = upload(client, table(Born=[born] * 6))
    assert b"1987" in client.get(root + "export/jch/").content
    kept = client.post(root + "replace-names/").url
    assert "1987" not in repr(stored(kept))
