"""Turns the page's Stop button into a `KeyboardInterrupt`, as an installed kernel gets."""

import signal
import time
import traceback
from collections.abc import Callable
from types import FrameType

from parlor_teach.guard.learner_code import first_learner_line

NAP = 0.2  # seconds


def obey_stop_button(was_stopped: Callable[[], bool]) -> None:
    """`was_stopped` is true once for each press. Until it has been asked, the signal repeats."""
    sleep_through = time.sleep

    def interrupt(_number: int, frame: FrameType | None) -> None:
        # Raised in the kernel's own code, it would leave the cell running for ever.
        if first_learner_line(traceback.walk_stack(frame)) and was_stopped():
            raise KeyboardInterrupt

    def sleep(seconds: float) -> None:
        end = time.monotonic() + seconds
        sleep_through(min(seconds, NAP))
        while not was_stopped():
            if (left := end - time.monotonic()) <= 0:
                return
            sleep_through(min(left, NAP))
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    vars(time)["sleep"] = sleep
