"""Watches a cell outside its check: stops a flood, and whatever would wait with nobody there."""

import builtins
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any, NoReturn, Self

from IPython.core.getipython import get_ipython

from parlor_teach.guard.budget import Budget
from parlor_teach.guard.checkpoints import CAUGHT, CHECKPOINT
from parlor_teach.guard.learner_code import first_learner_line
from parlor_teach.guard.running import MOST_PRINTED, Stopped, keep_stopping, one_at_a_time, replaced
from parlor_teach.guard.stoppages import Cause, Stoppage
from parlor_teach.text.message import shorten

MOST_LINES = 5_000
KEPT = 1000  # characters, from the start of a flood
LINES_IN_A_DISPLAY = 10  # what one costs the page, about


class CellStopped(Stopped):
    def __init__(self, cause: Cause, printed_first: str) -> None:
        super().__init__()
        self.stoppage = Stoppage(cause, first_learner_line(traceback.walk_stack(sys._getframe())))
        self.printed_first = printed_first


class CellWatch:
    """A cell has a budget where nobody attends it: in the grader, and as a lesson catches up."""

    def __init__(self, budget: Budget | None) -> None:
        self._budget = budget
        self._undo = ExitStack()
        self._start_counting()

    def __enter__(self) -> Self:
        with one_at_a_time:  # or a click's guard, on its own thread, would undo these out of order
            self._stand_in()
        return self

    def __exit__(self, *_exception: object) -> None:
        with one_at_a_time:
            self._undo.close()

    def _stand_in(self) -> None:
        for stream in (sys.stdout, sys.stderr):
            self._wrap(stream, "write", self._write)
        if shell := get_ipython():
            self._wrap(shell.display_pub, "publish", self._display)
            self._wrap(shell.display_pub, "clear_output", self._afresh)
            self._wrap(shell.displayhook, "write_format_data", _show_result)
            self._replace(shell, "ask_exit", lambda: self._stop(Cause.EXIT))
        self._replace(builtins, CAUGHT, keep_stopping)
        if self._budget is None:
            self._wrap(builtins, "input", self._afresh)  # a typed game may go on all day
        else:
            self._replace(builtins, "input", lambda _prompt="": self._stop(Cause.INPUT))
            self._replace(builtins, CHECKPOINT, self._checkpoint_for(self._budget))
            self._replace(time, "sleep", _no_pause)

    def _replace(self, owner: object, name: str, value: object) -> None:
        self._undo.enter_context(replaced(vars(owner), name, value))

    def _wrap(self, owner: object, name: str, wrapper: Callable[..., Any]) -> None:
        self._replace(owner, name, partial(wrapper, getattr(owner, name)))

    def _start_counting(self) -> None:
        self._lines = self._characters = 0
        self._printed_first = ""

    def _afresh(self, real: Callable[..., Any], *args: Any, **options: Any) -> Any:
        self._start_counting()
        return real(*args, **options)

    def _write(self, real: Callable[[str], int], text: str) -> int:
        self._printed_first += text[: KEPT - len(self._printed_first)]
        self._count(text.count("\n"), len(text))
        return real(text)

    def _display(self, real: Callable[..., None], *args: Any, **options: Any) -> None:
        self._count(0 if options.get("update") else LINES_IN_A_DISPLAY, 0)
        if _is_huge(args[0] if args else options["data"]):
            self._stop(Cause.PRINTING)
        real(*args, **options)

    def _count(self, lines: int, characters: int) -> None:
        self._lines += lines
        self._characters += characters
        if self._lines > MOST_LINES or self._characters > MOST_PRINTED:
            self._stop(Cause.PRINTING)

    def _checkpoint_for(self, budget: Budget) -> Callable[[float], bool]:
        return lambda grace: not budget.is_spent(grace) or self._stop(Cause.LOOP)

    def _stop(self, cause: Cause) -> NoReturn:
        stopped = CellStopped(cause, self._printed_first)
        self._start_counting()  # so that the reason can be shown
        raise stopped


def _is_huge(shown: dict[str, Any]) -> bool:
    return len(shown.get("text/plain", "")) > MOST_PRINTED


def _show_result(real: Callable[..., None], shown: dict[str, Any], *args: Any) -> None:
    """As from `"ha" * 1000000`. Nothing is left to stop, so it is only cut short."""
    real({"text/plain": shorten(shown["text/plain"], KEPT)} if _is_huge(shown) else shown, *args)


def _no_pause(seconds: float) -> None:
    """`from time import sleep` keeps this for later cells and checks, which have their own."""
    if time.sleep is not _no_pause:
        time.sleep(seconds)
