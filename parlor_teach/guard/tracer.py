"""Reaches code that has no checkpoints: a learner's `.py` file, or a cell run before set-up."""

import dis
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from parlor_teach.guard.learner_code import is_learners

Observer = Callable[[FrameType, str, Any], bool]  # says whether it wants more of this frame

# Raising anywhere else can cut an `except` block's own clean-up in half.
SAFE_TO_STOP = {
    code for name, code in dis.opmap.items() if "JUMP_BACKWARD" in name or name == "CALL"
}


class _WhenDropped:
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


@contextmanager
def tracing(checkpoint: Callable[[], object], observer: Observer | None = None) -> Iterator[None]:
    """Call `checkpoint` at each call and each lap in a learner's code. It may raise.

    `observer` is told of each call, line, exception and return, and may raise too.
    """
    active = True

    def arm(frame: FrameType) -> None:
        if active:
            frame.f_trace = step
            frame.f_trace_opcodes = True  # `while True: pass` has no second line
            sys.settrace(enter)

    def enter(frame: FrameType, event: str, argument: object) -> Any:
        is_observed = observer and observer(frame, event, argument)
        if not (is_observed or is_learners(frame.f_code.co_filename)):
            return None
        arm(frame)
        return step

    def step(frame: FrameType, event: str, argument: object) -> Any:
        try:
            if event == "opcode" and frame.f_code.co_code[frame.f_lasti] in SAFE_TO_STOP:
                checkpoint()
            elif event != "opcode" and observer:
                observer(frame, event, argument)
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
