"""Records a call, a step for each statement that it runs. Of a long one, the start and the end."""

import ast
import dis
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import count
from types import FrameType
from typing import Any

from parlor_teach.guard.learner_code import is_learners
from parlor_teach.guard.running import Guard, Run
from parlor_teach.guard.stoppages import Cause
from parlor_teach.text.message import Message, shorten
from parlor_teach.text.translation import _
from parlor_teach.tutor.own_game import loading
from parlor_teach.tutor.runs import events
from parlor_teach.tutor.runs.memory import Copier, Memory, is_data
from parlor_teach.tutor.runs.statements import Listing, Statement, holds, listing_of

MOST_SCOPES = 7  # of the calls in progress: the first, and the latest
OUTSIDE, HIDDEN = -1, -2  # keys of scopes that are no one call's


@dataclass(frozen=True)
class Limits:
    first: int  # steps that are kept from the start
    last: int  # and from the end
    copied: int  # after so many, a step inside a loop is only counted, which is far quicker
    most: int  # after so many, the call is stopped


@dataclass(frozen=True)
class Step:
    """A statement has just been run, or a call has just begun."""

    number: int
    listing: Listing
    statement: Statement
    depth: int  # how many calls are in progress
    event: Message | None
    stored: frozenset[str]  # the variables that it set, even to the values that they had
    memory: Memory
    printed: int  # how much is on the screen
    failed: bool


@dataclass(frozen=True)
class Recording:
    steps: list[Step]
    run: Run
    lines_run: set[int]


@dataclass
class _Call:
    key: int
    frame: FrameType
    listing: Listing
    statement: Statement | None = None  # which is being run
    error: BaseException | None = None


@dataclass
class Recorder:
    guard: Guard
    limits: Limits
    files: Collection[str] = ()  # to follow as well as the learner's cells
    _calls: list[_Call] = field(default_factory=list)
    _first: list[Step] = field(default_factory=list)
    _lines_run: set[int] = field(default_factory=set)
    _copier: Copier = field(default_factory=Copier)
    _taken: int = 0

    def __post_init__(self) -> None:
        self._last: deque[Step] = deque(maxlen=self.limits.last)
        self._keys = count()

    def record(self, call: Callable[[], Run]) -> Recording:
        """`call` goes through the guard."""
        self.guard.observer = self._observe
        try:
            run = call()
        finally:
            self.guard.observer = None
        return Recording([*self._first, *self._last], run, self._lines_run)

    def _observe(self, frame: FrameType, event: str, argument: Any) -> bool:
        if self.guard.run.stoppage:
            return False
        if event == "call":
            return self._enter(frame)
        if self._calls and (call := self._calls[-1]).frame is frame:
            if event == "line":
                self._move_on(call, call.listing.statements.get(frame.f_lineno))
            elif event == "exception" and not isinstance(argument[1], StopIteration):
                call.error = argument[1]
            elif event == "return":
                self._leave(call, argument)
        return True

    def _enter(self, frame: FrameType) -> bool:
        file = frame.f_code.co_filename
        is_followed = file in self.files or (
            is_learners(file) and not file.startswith(loading.FILE)
        )
        if not (is_followed and (listing := listing_of(frame.f_code))):
            return False
        self._calls.append(call := _Call(next(self._keys), frame, listing))
        self._note(call, listing.definition, lambda: events.called(listing.definition))
        return True

    def _move_on(self, call: _Call, following: Statement | None) -> None:
        done = call.statement
        is_closing = isinstance(following, ast.With) and done and holds(following, done)
        if following is None or following is done or is_closing:
            return
        if done:
            self._note_done(call, done, following)
        call.statement, call.error = following, None
        self._lines_run.add(following.lineno)

    def _leave(self, call: _Call, value: object) -> None:
        done, listing = call.statement or call.listing.definition, call.listing
        # An error that is on its way out gives the same event as a `return`.
        returns = "RETURN" in dis.opname[call.frame.f_code.co_code[call.frame.f_lasti]]
        if returns and (isinstance(done, ast.Return) or value is not None):
            self._note(call, done, lambda: events.returned(value, listing.loop_round(done)))
        else:
            self._note_done(call, done, None)
            if returns:
                self._note(call, listing.definition, lambda: events.ran_out(listing.definition))
        self._calls.pop()

    def _note_done(self, call: _Call, done: Statement, following: Statement | None) -> None:
        if error := call.error:
            self._note(call, done, lambda: events.raised(error))
        else:
            stored = events.stored_by(done, following)
            self._note(call, done, lambda: events.went_on(done, following, call.frame), stored)

    def _note(
        self,
        call: _Call,
        statement: Statement,
        event: Callable[[], Message | None],
        stored: frozenset[str] = frozenset(),
    ) -> None:
        self._taken += 1
        limits, depth = self.limits, len(self._calls)
        if self._taken > limits.most:
            self.guard.stop(Cause.LOOP)
        is_last_call = depth == 1 and (
            call.error
            or isinstance(statement, ast.Return)
            or not call.listing.loop_round(statement)
        )
        if is_last_call or not limits.copied < self._taken <= limits.most - limits.last:
            printed = self.guard.run.dialogue.tell()
            memory = self._copier.copy(self._scopes())
            step = Step(
                self._taken,
                call.listing,
                statement,
                depth,
                event(),
                stored,
                memory,
                printed,
                failed=call.error is not None,
            )
            (self._first if len(self._first) < limits.first else self._last).append(step)

    def _scopes(self) -> dict[int, tuple[str, dict[str, object]]]:
        calls = self._calls[:1] + self._calls[1:][1 - MOST_SCOPES :]
        outside = {
            name: each.frame.f_globals[name]
            for each in calls
            for name in each.listing.outer_names
            if name in each.frame.f_globals and is_data(each.frame.f_globals[name])
        }
        scopes = {OUTSIDE: (_("Outside any function"), outside)} if outside else {}
        for index, call in enumerate(calls):
            if index == 1 and (hidden := len(self._calls) - len(calls)):
                scopes[HIDDEN] = (_("… calls not drawn: {count}").format(count=hidden), {})
            variables = call.frame.f_locals.items()
            names = {name: value for name, value in variables if name[0] not in "_."}
            scopes[call.key] = (shorten(call.listing.definition.name), names)
        return scopes
