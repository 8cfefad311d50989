"""The call that a verdict is about, run once more and recorded."""

import ast
import copy
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from parlor_teach.game import PrivateRandom
from parlor_teach.guard.budget import Budget
from parlor_teach.guard.running import Guard, Run
from parlor_teach.guard.stoppages import Cause
from parlor_teach.judging.trial import SEED, Attempt, Wrong
from parlor_teach.text.message import say, show
from parlor_teach.text.output import fold, paragraph
from parlor_teach.text.translation import _
from parlor_teach.tutor.runs.recording import Limits, Recorder, Recording, Step
from parlor_teach.tutor.runs.table import MARK, table_of
from parlor_teach.tutor.slips.retrial import Retrial

LIMITS = Limits(first=30, last=20, copied=200, most=10_000)
LOOK_BACK = 10  # calls: a judge may ask for several attributes after the call that set them
SHARE_OF_BUDGET = 0.1  # a runaway has kept the learner waiting once already
MOST_DRAWS = 40  # for a chance result to come up again


class _Replay(Guard):
    """Records a judge's calls up to the one with this number. The judge may add to its run."""

    def __init__(self, number: int, earlier: int, answers: Iterable[object]) -> None:
        super().__init__(*answers)
        self._wanted = range(number - earlier, number + 1)
        self.recordings: list[Recording] = []

    def renew_budget(self) -> None:
        self.budget = Budget(SHARE_OF_BUDGET)

    def call(
        self, function: Callable[..., Any], *args: Any, replies: Iterable[str] | None = None
    ) -> Run:
        call = partial(super().call, function, *args, replies=replies)
        if self.calls_made + 1 not in self._wanted:
            return call()
        self.recordings.append(Recorder(self, LIMITS).record(call))
        return self.recordings[-1].run


def failed_call(retrial: Retrial) -> Recording | None:
    """None unless the run comes out as the verdict says that it did."""
    attempt = retrial.wrong.attempt
    if attempt is None:
        return None
    answers = retrial.fresh_answers()
    replay = _Replay(attempt.run.number, 0 if attempt.function else LOOK_BACK, answers)
    retrial.judge(answers, replay)
    if replay.calls_made >= attempt.run.number and _agrees(replay.recordings[-1].run, attempt.run):
        lines_run = {line for each in replay.recordings for line in each.lines_run}
        with_steps = (each for each in reversed(replay.recordings) if each.steps)
        return next((replace(each, lines_run=lines_run) for each in with_steps), None)
    return _drawn_again(attempt) if attempt.function else None


def _drawn_again(attempt: Attempt) -> Recording | None:
    with Guard(attempt.function) as guard, PrivateRandom(SEED):
        for _each in range(1 if attempt.run.typed else MOST_DRAWS):
            args = copy.deepcopy(attempt.args)
            call = partial(guard.call, attempt.function, *args, replies=attempt.run.typed or None)
            recording = Recorder(guard, LIMITS).record(call)
            if not recording.steps or guard.budget.steps > LIMITS.most:
                break
            if _agrees(recording.run, attempt.run):
                return recording
    return None


def _agrees(again: Run, first: Run) -> bool:
    if _is_cut_short(again) or (again.stoppage and not first.stoppage):  # a judge may excuse one
        return first.screen.startswith(again.screen)
    errors = [type(each.stoppage and each.stoppage.error) for each in (again, first)]
    return errors[0] is errors[1] and (show(again.value), again.screen) == (
        show(first.value),
        first.screen,
    )


def _is_cut_short(run: Run) -> bool:
    return bool(run.stoppage and run.stoppage.cause is Cause.LOOP)


def folded_run(recording: Recording, wrong: Wrong, line: int) -> str:
    """`line` is where the slip is, if that is known."""
    note = _("The last step that matters is marked with {mark}.")
    if _is_cut_short(recording.run) and wrong.cause is None:
        note = _("This is only the start of a long run. {mark} marks a step to look at.")
    table = table_of(recording, _last_that_matters(recording.steps, line)).html
    return fold(_("Watch your code run"), paragraph(say(note, mark=MARK).html()) + table)


def _last_that_matters(steps: list[Step], line: int) -> Step:
    """On the slip's line if that was run. Else where the error began, or the last statement."""
    statements = [each for each in steps if not isinstance(each.statement, ast.FunctionDef)]
    in_cell = [e for e in statements if e.listing.filename == steps[0].listing.filename]
    if on_line := [each for each in in_cell if each.statement.lineno == line]:
        return on_line[-1]
    last = (statements or steps)[-1]
    for before in reversed(statements[:-1]):
        if not (last.failed and before.failed and before.depth > last.depth):
            break
        last = before
    return last
