"""The ways that a learner's code can fail to come back with an answer, in plain words."""

import traceback
from dataclasses import dataclass
from enum import Enum

from parlor_teach.guard.learner_code import Line, first_learner_line
from parlor_teach.text.message import Message, say, shorten
from parlor_teach.text.translation import N_, _


class Cause(Enum):
    ERROR = N_("`{call}` stopped with an error: `{error}`.")
    LOOP = N_(
        "`{call}` was still running when time ran out, so it was stopped. "
        "Look for a loop that never ends: what has to change for it to finish?"
    )
    PRINTING = N_(
        "`{call}` kept printing, page after page, so it was stopped. "
        "Look for a `print` inside a loop that never ends."
    )
    INPUT = N_(
        "`{call}` called `input()`, but nobody is there to type. "
        "Here, everything that the function needs comes in through its parameters."
    )
    MORE_INPUT = N_("`{call}` was still asking when the check had done all its typing.")
    SLEEP = N_(
        "`{call}` called `sleep`, which would keep everyone waiting, so it was stopped. "
        "Take the pause out."
    )
    RECURSION = N_(
        "`{call}` led to a function that calls itself again and again, with no way to stop. "
        "Look for a function's own name inside its body."
    )
    EXIT = N_(
        "`{call}` called `exit()` or `quit()`, which would shut Python down. "
        "To leave a function, use `return`."
    )


@dataclass(frozen=True)
class Stoppage:
    cause: Cause
    line: Line | None
    error: BaseException | None = None

    @classmethod
    def from_error(cls, error: BaseException) -> "Stoppage":
        frames = list(traceback.walk_tb(error.__traceback__))[::-1]
        if isinstance(error, RecursionError):
            # The deepest frames show where room ran out. Further up is the call that repeats.
            frames += traceback.walk_stack(frames[-1][0].f_back)
            return cls(Cause.RECURSION, first_learner_line(frames[len(frames) // 2 :]))
        line = first_learner_line(frames)
        if isinstance(error, SystemExit):
            return cls(Cause.EXIT, line)
        return cls(Cause.ERROR, line, error)

    def explain(self, call: str) -> Message:
        return say(_(self.cause.value), call=call, error=self._error_text())

    def point_at_line(self) -> Message | None:
        if self.line is None:
            return None
        if not self.line.text:
            return say(_("It was on line {number}."), number=self.line.number)
        return say(_("It was on line {number}: `{text}`"), **vars(self.line))

    def _error_text(self) -> str:
        if self.error is None:
            return ""
        detail = str(traceback.TracebackException.from_exception(self.error, limit=0))
        return shorten(f"{type(self.error).__name__}: {detail}".removesuffix(": ").rstrip("."))
