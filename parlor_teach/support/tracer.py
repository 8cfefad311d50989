"""Reaches code that has no checkpoints: a learner's `.py` file, or a cell run before set-up."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from parlor_teach.support.learner_code import is_learners


class _WhenDropped:
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


@contextmanager
def tracing(checkpoint: Callable[[], object]) -> Iterator[None]:
    """Call `checkpoint` before each instruction of a learner's code. It may raise."""
    active = True

    def arm(frame: FrameType) -> None:
        if active:
            frame.f_trace = step
            frame.f_trace_opcodes = True  # `while True: pass` has no second line
            sys.settrace(enter)

    def enter(frame: FrameType, event: str, argument: object) -> Any:
        if not is_learners(frame.f_code.co_filename):
            return None
        arm(frame)
        return step

    def step(frame: FrameType, event: str, argument: object) -> Any:
        try:
            if event in ("line", "opcode"):
                checkpoint()
        except BaseException as stop:
            # Python drops a tracer that raises. If `except:` swallows the stop, start again.
            vars(stop)["rearm"] = _WhenDropped(lambda: arm(frame))
            raise
        return step

    previous = sys.gettrace()
    sys._getframe().f_trace_opcodes = True  # 3.12 looks for this before tracing starts
    sys.settrace(enter)
    try:
        yield
    finally:
        active = False
        sys.settrace(previous)
