"""Judges a wrong answer's cell again, as it is or changed, without touching the learner's names."""

import ast
import copy
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, chdir, contextmanager, suppress
from functools import cached_property
from typing import Any

from parlor_teach.game import PrivateRandom
from parlor_teach.guard.budget import Budget, clock
from parlor_teach.guard.checkpoints import AddCheckpoints
from parlor_teach.guard.learner_code import functions_of, is_learners
from parlor_teach.guard.running import Guard, Run
from parlor_teach.guard.stoppages import Cause
from parlor_teach.judging.exercise import Exercise
from parlor_teach.judging.judges import first_failure_is_enough
from parlor_teach.judging.trial import SEED, Wrong, try_answers
from parlor_teach.text.message import say
from parlor_teach.tutor.cell import Cell, names_defined_by, remember_source

ALLOWANCE = 0.35  # seconds of the processor's time from the start of a check, for changed code
SPARE_STEPS = 3_000  # that changed code may take, over three times what the answer took
LONGEST_CELL = 20_000  # characters
CHANGED = "<changed answer>"
# Code that nobody wrote must not get at a learner's files.
REACHES_OUT = {"os", "shutil", "pathlib", "Path", "subprocess", "socket", "eval", "exec"}


class Enough(BaseException):
    """Ends a trial from inside its judge."""


class _Leash(Budget):
    def __init__(self, most_steps: float, deadline: float) -> None:
        super().__init__()
        self.most_steps, self.deadline = most_steps, deadline

    def is_spent(self, grace: float = 0.0) -> bool:
        self.steps += 1
        return self.steps > self.most_steps or (self.steps % 16 == 0 and clock() > self.deadline)


class _Hurried(Guard):
    """Many changes make an endless loop, so until code gets further it is on a short leash."""

    def __init__(self, leash: _Leash, failed_at: int, *answers: object) -> None:
        super().__init__(*answers)
        self._leash, self._failed_at = leash, failed_at

    def renew_budget(self) -> None:
        self.budget, self._leash.steps = self._leash, 0

    def call(
        self, function: Callable[..., Any], *args: Any, replies: Iterable[str] | None = None
    ) -> Run:
        if clock() > self._leash.deadline:
            raise Enough
        if self.calls_made >= self._failed_at:
            self._leash.most_steps = self._leash.steps + 100 * SPARE_STEPS
        return super().call(function, *args, replies=replies)


class Retrial:
    def __init__(
        self,
        exercise: Exercise,
        cell: Cell,
        answers: tuple[object, ...],
        wrong: Wrong,
        started: float,
    ) -> None:
        self.exercise, self.cell, self.answers, self.wrong = exercise, cell, answers, wrong
        self._deadline = started + ALLOWANCE
        self._mentioned = {node.id for node in cell.nodes() if isinstance(node, ast.Name)}

    @cached_property
    def names(self) -> dict[str, Any]:
        """What the cell could see."""
        functions = [function for each in self.answers for function in functions_of(each)]
        theirs = [e.__globals__ for e in functions if is_learners(e.__code__.co_filename)]
        return theirs[0] if theirs else self.exercise.workbench.imported

    @cached_property
    def source(self) -> str:
        """Only what makes the answers, on the lines that it had. Empty if it cannot be run again."""
        cell, lines = self.cell, self.cell.source.split("\n")
        imported = {getattr(node, "module", None) for node in cell.nodes()} | {*cell.defined()}
        is_whole = {*self.exercise.answers} <= {*cell.defined()}
        is_safe = not REACHES_OUT & (self._mentioned | imported)
        if not (is_whole and is_safe and len(cell.source) <= LONGEST_CELL):
            return ""
        needed = _needed_for(self.exercise.answers, cell)
        for each in (each for each in cell.statements if each not in needed):
            end = each.end_lineno or each.lineno
            lines[each.lineno - 1 : end] = [""] * (end - each.lineno + 1)
        return "\n".join(lines)

    @property
    def has_time(self) -> bool:
        return bool(self.source) and clock() < self._deadline

    def fresh_answers(self) -> Sequence[object]:
        """As they were before the check, which may have changed a variable that they use."""
        name = f"<answer {hash(self.source)}>"
        return self._answers_in(self.source, name, Guard(), {}) or self.answers

    def judge(self, answers: Sequence[object], guard: Guard) -> Wrong | None:
        token = first_failure_is_enough.set(True)
        try:
            result = try_answers(self.exercise.judge, *answers, guard=guard)
        finally:
            first_failure_is_enough.reset(token)
        return result if isinstance(result, Wrong) else None

    def failure_of(self, source: str, **given: object) -> Wrong | None:
        """None only if the code passes the whole check."""
        return self._failure_by(self._deadline, source, given)

    @cached_property
    def fails_again(self) -> bool:
        """If not, the cause is outside this cell, and any change at all would seem a cure."""
        return self._failure_by(clock() + ALLOWANCE, self.source, {}) is not None

    def gets_further(self, failure: Wrong) -> bool:
        return bool(failure.attempt and failure.attempt.run.number > self._failed_at)

    @property
    def _failed_at(self) -> int:
        return self.wrong.attempt.run.number if self.wrong.attempt else self.wrong.calls_made

    def _failure_by(self, deadline: float, source: str, given: dict[str, object]) -> Wrong | None:
        ran_away = any(e.cause not in (None, Cause.ERROR) for e in (self.wrong, *self.wrong.others))
        steps = SPARE_STEPS + (0 if ran_away else 3 * self.wrong.steps_taken)
        with suppress(Enough), self._away_from_files():
            maker = _Hurried(_Leash(SPARE_STEPS, deadline), 1)
            if answers := self._answers_in(source, CHANGED, maker, given):
                guard = _Hurried(_Leash(steps, deadline), self._failed_at, *answers)
                return self.judge(answers, guard)
        return Wrong(say(""))

    @contextmanager
    def _away_from_files(self) -> Iterator[None]:
        with ExitStack() as stack:
            if "open" in self._mentioned:
                scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
                stack.enter_context(chdir(stack.enter_context(scratch)))
            yield

    def _answers_in(
        self, source: str, name: str, guard: Guard, given: dict[str, object]
    ) -> list[object]:
        try:
            with warnings.catch_warnings(action="ignore"):
                code = compile(AddCheckpoints().visit(ast.parse(source)), name, "exec")
        except (SyntaxError, ValueError, RecursionError):
            return []
        remember_source(name, source)
        names = {**self.names, **given}
        for each in self._mentioned & names.keys():
            if isinstance(names[each], list | dict | set):
                names[each] = copy.copy(names[each])
        with guard, PrivateRandom(SEED):
            run = guard.call(exec, code, names)
        is_made = source and not run.stoppage and names.keys() >= {*self.exercise.answers}
        return [names[each] for each in self.exercise.answers] if is_made else []


def _needed_for(answers: Sequence[str], cell: Cell) -> list[ast.stmt]:
    """Not the lines that try the answer out, which may show a board or wait for typing."""
    harmless = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
    needed = [each for each in cell.statements if isinstance(each, harmless)]
    while True:
        names = {*answers} | {e.id for e in Cell(needed).nodes() if isinstance(e, ast.Name)}
        more = [each for each in cell.statements if each not in needed and names & _sets(each)]
        if not more:
            return needed
        needed += more


def _sets(statement: ast.stmt) -> set[str]:
    items = (node for node in ast.walk(statement) if isinstance(node, ast.Subscript))
    filled = {ast.unparse(each.value) for each in items if isinstance(each.ctx, ast.Store)}
    return filled | {*names_defined_by(statement)}
