"""Judges a wrong answer's cell again, as it is or changed, without touching the learner's names."""

import ast
import copy
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, chdir, contextmanager, suppress
from functools import cached_property
from typing import Any

from parlor_teach.game import PrivateRandom
from parlor_teach.guard.budget import clock
from parlor_teach.guard.learner_code import functions_of, is_learners
from parlor_teach.guard.running import Guard
from parlor_teach.guard.stoppages import Cause
from parlor_teach.judging.exercise import Exercise
from parlor_teach.judging.judges import first_failure_is_enough
from parlor_teach.judging.trial import SEED, Wrong, try_answers
from parlor_teach.text.message import say
from parlor_teach.tutor.cell import Cell, names_defined_by, remember_source
from parlor_teach.tutor.slips.leash import SPARE_STEPS, TAME_NAMES, Enough, Hurried, tamed

# Seconds of the processor's time from the start of a check: to begin on a change, and to finish.
LAST_START, LAST_FINISH = 0.3, 0.4
LONGEST_CELL = 20_000  # characters
CHANGED, UNCHANGED = "<changed answer>", "<unchanged answer"
# Code that nobody wrote must not get at a learner's files.
REACHES_OUT = {"os", "shutil", "pathlib", "Path", "subprocess", "socket", "eval", "exec"}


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
        self._started = started
        self._mentioned = {node.id for node in cell.nodes() if isinstance(node, ast.Name)}

    @cached_property
    def names(self) -> dict[str, Any]:
        """What the cell could see."""
        functions = [function for each in self.answers for function in functions_of(each)]
        theirs = [e.__globals__ for e in functions if is_learners(e.__code__.co_filename)]
        return theirs[0] if theirs else self.exercise.workbench.imported

    @cached_property
    def source(self) -> str:
        """Only what makes the answers, on the lines that it had. Empty if it cannot be rerun."""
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
        return bool(self.source) and clock() < self._started + LAST_START

    def fresh_answers(self) -> Sequence[object]:
        """As they were before the check, which may have changed a variable that they use."""
        name = f"{UNCHANGED} {hash(self.source)}>"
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
        return self._failure_by(self._started + LAST_FINISH, source, given)

    @cached_property
    def fails_again(self) -> bool:
        """If not, the cause is outside this cell, and any change at all would seem a cure."""
        return self._failure_by(clock() + LAST_FINISH, self.source, {}) is not None

    def gets_further(self, failure: Wrong) -> bool:
        return _failed_at(failure) > _failed_at(self.wrong)

    def _failure_by(self, deadline: float, source: str, given: dict[str, object]) -> Wrong | None:
        ran_away = any(e.cause not in (None, Cause.ERROR) for e in (self.wrong, *self.wrong.others))
        steps = SPARE_STEPS + (0 if ran_away else 3 * self.wrong.steps_taken)
        guard = maker = Hurried(SPARE_STEPS, deadline, 1)
        with suppress(Enough), self._away_from_files():
            if answers := self._answers_in(source, CHANGED, maker, given):
                guard = Hurried(steps, deadline, _failed_at(self.wrong), *answers)
                return self.judge(answers, guard)
        return Wrong(say(""), calls_made=guard.calls_made)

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
                code = compile(tamed(source), name, "exec")
        except (SyntaxError, ValueError, RecursionError):
            return []
        remember_source(name, source)
        names = {**self.names, **TAME_NAMES, **given}
        for each in self._mentioned & names.keys():
            if isinstance(names[each], list | dict | set):
                names[each] = copy.copy(names[each])
        with guard, PrivateRandom(SEED):
            run = guard.call(exec, code, names)
        is_made = source and not run.stoppage and names.keys() >= {*self.exercise.answers}
        return [names[each] for each in self.exercise.answers] if is_made else []


def _failed_at(wrong: Wrong) -> int:
    return wrong.attempt.run.number if wrong.attempt else wrong.calls_made


def _needed_for(answers: Sequence[str], cell: Cell) -> list[ast.stmt]:
    """Not the lines that try the answer out, which may show a board or wait for typing."""
    harmless = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
    needed: list[ast.stmt] = [each for each in cell.statements if isinstance(each, harmless)]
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
