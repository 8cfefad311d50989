"""Where a wrong result came from, by going one step back through its run."""

import ast
from itertools import pairwise

from parlor_teach.judging.trial import UNSTATED, Wrong
from parlor_teach.text.message import show
from parlor_teach.text.translation import _
from parlor_teach.tutor.runs.recording import Recording, Step
from parlor_teach.tutor.runs.statements import holds
from parlor_teach.tutor.slips.finding import Finding
from parlor_teach.tutor.slips.retrial import UNCHANGED


def origin_of(wrong: Wrong, recording: Recording) -> Finding:
    last = recording.steps[-1]
    is_about_it = wrong.got is not UNSTATED and show(wrong.got) == show(recording.run.value)
    is_theirs = last.listing.filename.startswith(UNCHANGED) and not recording.run.stoppage
    if not (is_about_it and is_theirs and isinstance(last.statement, ast.Return)):
        return Finding()
    is_whole = last.number == len(recording.steps)  # a step that is left out may be the one
    steps = [each for each in recording.steps if is_whole and each.depth == last.depth]
    value = last.statement.value
    if isinstance(value, ast.Name) and (step := _last_change(value.id, steps)):
        words = _("That value was last changed on line {line}: `{code}`")
        return Finding(None, step.statement.lineno, words)
    branches = [e.statement for e in steps if isinstance(e.statement, ast.If)]
    if isinstance(value, ast.Constant) and branches and holds(branches[-1], last.statement):
        words = _("It went that way because of the question on line {line}: `{code}`")
        return Finding(None, branches[-1].lineno, words)
    return Finding(None, last.statement.lineno, _("That came from line {line}: `{code}`"))


def _last_change(name: str, steps: list[Step]) -> Step | None:
    for before, step in reversed(list(pairwise(steps))):
        if name in step.stored or _held(name, before) != _held(name, step):
            return step
    return None


def _held(name: str, step: Step) -> str:
    variables = step.memory.scopes[next(reversed(step.memory.scopes))].rows
    return step.memory.written(variables.get(name, ""))
