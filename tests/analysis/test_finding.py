import pytest

from tbengine.analysis.finding import find, search
from tests.crosstables import crosstable, faults

NAMES = ("Berg, Ann", "Bergmann, Anna", "Müller, José", "Berg, Ann Marie", "Bjørn Głowacki")
EVENT = crosstable("Z; Z; Z; Z; Z", names=NAMES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("berg", [1, 2, 4]), ("mar BERG", [4]), (" 2 ", [2]), ("9", []), ("", []), (",", [])],
)
def test_search(text, expected):
    assert [player.number for player in search(EVENT, text)] == expected


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        (3, 3),
        ("003", 3),
        ("jose muller", 3),
        ("MÜLL", 3),
        ("bjorn glowacki", 5),
        ("Bjørn", 5),
        ("Ann Berg", 1),  # the whole name beats a longer one that contains it
        ("Anna", 2),
    ],
)
def test_find(who, expected):
    assert find(EVENT, who) == expected


@pytest.mark.parametrize(
    ("who", "kind", "facts"),
    [
        (6, "unknown-start-number", {"number": "6"}),
        (0, "unknown-start-number", {"number": "0"}),
        (-1, "unknown-start-number", {"number": "-1"}),
        ("²", "unknown-start-number", {}),
        pytest.param("9" * 5000, "unknown-start-number", {"number": "9" * 20}, id="long"),
        ("Berg", "ambiguous-name", {"count": 2, "names": "1 Berg, Ann; 4 Berg, Ann Marie"}),
        ("Mueller", "near-name", {"name": "Müller, José"}),
        ("Zukertort", "unknown-name", {"typed": "Zukertort"}),
        ("", "unknown-name", {}),
    ],
)
def test_find_refuses(who, kind, facts):
    [fault] = faults(find, EVENT, who)
    assert fault.kind == kind
    assert facts.items() <= fault.facts.items()
