"""What is released keeps working. `released.txt` lists it, and only ever grows."""

from pathlib import Path

from tests.surface import surface

RELEASED = set(Path(__file__).with_name("released.txt").read_text(encoding="utf-8").splitlines())


def test_nothing_released_is_gone_or_changed():
    assert RELEASED - set(surface()) == set()


def test_nothing_becomes_public_by_accident():
    assert set(surface()) - RELEASED == set(), "if they are meant, add them to released.txt"
