"""What the articles say in words, where no tag can fill it in from the engine."""

from itertools import pairwise

import pytest

from explainers.articles.library import articles, home_page
from explainers.live.address import Address
from tbengine.analysis.finding import find

DE, BH, UNPLAYED = "direct-encounter", "buchholz", "unplayed-rounds"


def figures(page):
    return {figure.id: figure for _prose, figure, _caption in page.sections if figure}


def ranking(slug, name, change):
    """`change` is the number of one of the figure's what-ifs, or a setting."""
    figure = figures(articles()[slug] if slug else home_page())[name]
    if isinstance(change, int):
        change = {"edits": ["", *figure.tries.values()][change]}
    return figure.scene(Address("", change)).after


@pytest.mark.parametrize(
    ("slug", "figure", "change", "claim"),
    [
        ("", "tie", 0, "Amara > Boris"),
        (DE, "two", 0, "Sofia > Ravi"),
        (DE, "two", 1, "Sofia = Ravi"),
        (DE, "two", 2, "Sofia = Ravi = Ines"),
        (DE, "ten", 0, "Hans > John > Dave > Elsa > Gina > Carl"),
        (DE, "ten", {"regime": "swiss"}, "Hans > John = Dave = Elsa = Gina = Carl"),
        (DE, "forfeit", 0, "John = Dave"),
        (DE, "forfeit", {"tiebreaks": "DE/P"}, "John > Dave"),
        (DE, "gap", {"tiebreaks": "DE"}, "Anika > Dara > Bruno = Chen"),
        (DE, "twice", {"tiebreaks": "DE"}, "Marta = Jun"),
        (DE, "again", 0, "Dave > Elsa"),
        (BH, "tie", 0, "Nadia > Tom"),
        (BH, "far", 1, "Tom > Nadia"),
        (BH, "cut", 0, "Tom > Nadia"),
        (BH, "robin", 0, "Anya > Idris"),
        (BH, "robin", {"tiebreaks": "BH"}, "Anya = Idris"),
        (BH, "fore", 0, "Tom > Nadia"),
        (BH, "aob", {"tiebreaks": "BH"}, "Nadia = Tom"),
        (UNPLAYED, "tie", 0, "Ines > Lucy"),
        (UNPLAYED, "adjust", 1, "Lucy > Ines"),
        (UNPLAYED, "adjust", 2, "Ines = Lucy"),
        (UNPLAYED, "bye", 1, "Lucy > Ines"),
        (UNPLAYED, "editions", {"edition": "pre-2023"}, "Ines = Lucy"),
        (UNPLAYED, "editions", {"edition": "2023"}, "Lucy > Ines"),
        (UNPLAYED, "editions", {"edition": "2026"}, "Ines > Lucy"),
    ],
)
def test_who_finishes_ahead(slug, figure, change, claim):
    table = ranking(slug, figure, change)
    words = claim.split()
    numbers = [find(table.event, name) for name in words[::2]]
    assert len({table.values[0][number] for number in numbers}) == 1, "not level on points"
    ranks = [table.rank(number) for number in numbers]
    signs = [">" if a < b else "=" if a == b else "<" for a, b in pairwise(ranks)]
    assert signs == words[1::2]


@pytest.mark.parametrize(
    ("slug", "figure", "change", "name", "rounds"),
    [
        (BH, "cut", 0, "Tom", [4]),  # Zofia
        (BH, "cut", 0, "Nadia", [2]),  # Mei
        (UNPLAYED, "cut", 0, "Ines", [4]),  # her half-point bye
        (UNPLAYED, "sb", 0, "Kofi", [3]),  # Hugo
        (UNPLAYED, "sb", 1, "Kofi", [3]),
        (UNPLAYED, "sb", 2, "Kofi", [4]),
    ],
)
def test_which_line_is_cut(slug, figure, change, name, rounds):
    table = ranking(slug, figure, change)
    assert [cut.term.round for cut in table.working(1, find(table.event, name)).cuts] == rounds
