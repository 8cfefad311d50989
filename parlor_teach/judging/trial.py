"""How a judge calls a learner's answer, and how it says what is wrong."""

import copy
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from parlor_teach.game import PrivateRandom
from parlor_teach.guard.running import Guard, Run
from parlor_teach.guard.sameness import same
from parlor_teach.guard.stoppages import Cause
from parlor_teach.text.message import Message, say, show
from parlor_teach.text.translation import _

SEED = 0  # the same answer gets the same verdict every time
MOST_QUOTED = 20  # lines; a verdict shows fewer
UNSTATED: Any = object()

Judge = Callable[..., Message | None]  # (trial, *answers); raises Wrong, or may add a remark


@dataclass(eq=False)
class Wrong(Exception):
    summary: Message
    reason: str = ""  # which requirement failed, for a mistake to recognise
    got: Any = UNSTATED
    want: Any = UNSTATED
    attempt: "Attempt | None" = None
    others: tuple["Wrong", ...] = ()  # the failures on later cases
    crash: Exception | None = None  # raised by the judge itself
    calls_made: int = 0  # by the whole judge
    steps_taken: int = 0

    @property
    def cause(self) -> Cause | None:
        stoppage = self.attempt and self.attempt.run.stoppage
        return stoppage.cause if stoppage else None

    @property
    def error(self) -> BaseException | None:
        stoppage = self.attempt and self.attempt.run.stoppage
        return stoppage.error if stoppage else None

    @property
    def call(self) -> str:
        return self.attempt.call if self.attempt else ""

    @property
    def printed(self) -> str:
        return self.attempt.run.printed if self.attempt else ""

    @property
    def fingerprint(self) -> tuple[str, ...]:
        return tuple(str(each.summary) for each in (self, *self.others))


@dataclass
class Attempt:
    """One call of a learner's code, as the verdict will quote it."""

    call: str
    run: Run
    function: Any = None
    args: tuple[Any, ...] = ()
    lead_up: str = ""  # lines that were run first

    def wrong(self, template: str, reason: str = "", want: Any = UNSTATED, **values: Any) -> Wrong:
        """`template` may use `{call}`, `{want}`, and `{got}` where the result is the fault."""
        got = self.run.value
        summary = say(template, call=self.call, got=show(got), want=show(want), **values)
        return Wrong(summary, reason, got if "{got}" in template else UNSTATED, want, self)

    def giving(self, value: object) -> "Attempt":
        """The same call with another result, such as one of a sample."""
        return replace(self, run=replace(self.run, value=value))

    def must_finish(self) -> "Attempt":
        if self.run.stoppage:
            raise Wrong(self.run.stoppage.explain(self.call), attempt=self)
        return self

    def refuses_with(self, kind: type[Exception]) -> bool:
        """For code that may rightly raise `kind`. Any other stoppage is the verdict."""
        refused = bool(self.run.stoppage and isinstance(self.run.stoppage.error, kind))
        if refused:
            self.run.stoppage = None
        self.must_finish()
        return refused

    def must_give(self, want: object) -> None:
        if not same(self.run.value, want):
            raise self.wrong(_("`{call}` gave `{got}`, but it should give `{want}`."), want=want)


def call_text(
    function: object, args: Iterable[object], keywords: Mapping[str, object] | None = None
) -> str:
    values = [
        *map(show, args),
        *(f"{name}={show(each)}" for name, each in (keywords or {}).items()),
    ]
    return f"{show(function)}({', '.join(values)})"


def _must_be_callable(answer: object) -> None:
    if not callable(answer):
        problem = _("`check` needs something that it can call, but it was given `{got}`.")
        raise Wrong(say(problem, got=show(answer)), "not-a-function", answer)


class Trial:
    def __init__(self, guard: Guard) -> None:
        self.guard = guard

    def call(self, function: Any, *args: Any, replies: Iterable[str] | None = None) -> Attempt:
        """An error or a runaway is raised as the verdict."""
        return self.attempt(function, *args, replies=replies).must_finish()

    def attempt(self, function: Any, *args: Any, replies: Iterable[str] | None = None) -> Attempt:
        _must_be_callable(function)
        run = self.guard.call(function, *copy.deepcopy(args), replies=replies)
        return Attempt(call_text(function, args), run, function, args)

    def sample(self, function: Any, *args: Any, times: int) -> list[Any]:
        """What many calls return. They share `args`, so pass read-only ones."""
        run = self.guard.call(lambda: [self._quietly(function, args) for _each in range(times)])
        Attempt(call_text(function, args), run, function, args).must_finish()
        values: list[Any] = run.value
        return values

    def _quietly(self, function: Any, args: tuple[Any, ...]) -> Any:
        self.guard.run.output.seek(0)  # one debugging `print` a call is no flood
        return function(*args)


class Script:
    """Lines run one after another, for answers that are classes. The verdict quotes them."""

    def __init__(self, trial: Trial, **names: object) -> None:
        for value in names.values():
            if not isinstance(value, ModuleType):
                _must_be_callable(value)
        self._guard = trial.guard
        self._names = names
        self._done: list[str] = []

    def do(self, line: str, replies: Iterable[str] | None = None) -> Attempt:
        return self.attempt(line, replies).must_finish()

    def attempt(self, line: str, replies: Iterable[str] | None = None) -> Attempt:
        attempt = self._run(line, "exec", replies)
        self._done.append(line)
        return attempt

    def aside(self, line: str) -> Attempt:
        """A line that should change nothing, and so is left out of what is quoted later."""
        return self._run(line, "exec", None)

    def ask(self, expression: str) -> Attempt:
        return self._run(expression, "eval", None).must_finish()

    def _run(self, line: str, mode: str, replies: Iterable[str] | None) -> Attempt:
        run = self._guard.call(eval, _compiled(line, mode), self._names, replies=replies)
        return Attempt(line, run, lead_up="\n".join(self._done[-MOST_QUOTED:]))


@lru_cache(maxsize=512)
def _compiled(line: str, mode: str) -> CodeType:
    code: CodeType = compile(line, __file__, mode)
    return code


def try_answers(
    judge: Judge, *answers: object, guard: Guard | None = None
) -> Wrong | Message | None:
    """Judge under a guard, leaving the learner's random state as it was."""
    with guard or Guard(*answers) as guard, PrivateRandom(SEED):
        try:
            return judge(Trial(guard), *answers)
        except Wrong as wrong:
            wrong.calls_made, wrong.steps_taken = guard.calls_made, guard.budget.steps
            return wrong
        except Exception as error:  # such as a value that refuses to be compared
            problem = _("`check` could not make sense of what your code gave back: `{error}`.")
            return Wrong(say(problem, error=show(error)), "unreadable", crash=error)
