"""How much work a learner's code may do. Waiting for a crowded computer costs it nothing."""

import sys
import time

MOST_STEPS = 5_000_000  # laps and calls in the learner's own code, the same on any computer
# Seconds of the processor's own time, for steps that are each long. A browser has no such clock,
# so there the limit is far beyond what any load makes of a right answer.
TIME_LIMIT, clock = (
    (30.0, time.monotonic) if sys.platform == "emscripten" else (2.5, time.thread_time)
)
LONGEST_STRIDE = 100  # steps between two looks at the clock, which is slow to read


class Budget:
    def __init__(self, size: float = 1) -> None:
        self._size = size
        self.steps = 0
        self._next_look = 1
        self._started = clock()

    def is_spent(self, grace: float = 0.0) -> bool:
        """Counts one step. `grace` is a share of the budget that this step may go over by."""
        self.steps += 1
        if self.steps < self._next_look:
            return False
        used = max(self.steps / MOST_STEPS, (clock() - self._started) / TIME_LIMIT) / self._size
        if used < 1:
            self._next_look += 1 + min(self.steps // 16, LONGEST_STRIDE)
        return used > 1 + grace
