"""A progress bar of plain text, which works alike in a terminal and in any notebook."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from IPython.core.getipython import get_ipython

Item = TypeVar("Item")
LENGTH = 40


def with_progress(items: Iterable[Item], total: int) -> Iterator[Item]:
    """It moves by count and not by time, so a notebook's stored output is always the same."""
    watched = sys.stdout.isatty() or get_ipython() is not None
    drawn = -1
    for done, item in enumerate(items):
        if watched and (length := done * LENGTH // total) > drawn:
            drawn = length
            _draw(done, total)
        yield item
    if watched and total:
        _draw(total, total)
        print()


def _draw(done: int, total: int) -> None:
    filled = "#" * (done * LENGTH // total)
    print(f"\r[{filled:.<{LENGTH}}] {done}/{total}", end="", flush=True)
