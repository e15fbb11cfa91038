"""Lazy values, remembered per participant."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Result = TypeVar("Result")


class Memo(dict[Key, Result]):
    """A dict that computes what it lacks. A hit costs a plain look-up, which the hot loops need."""

    def __init__(self, compute: Callable[[Key], Result]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Result:
        value = self[key] = self._compute(key)
        return value
