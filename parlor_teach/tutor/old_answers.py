"""Python remembers an earlier run's answer. A check must see only what this run stored."""

import ast
from typing import Any

from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import N_, _
from parlor_teach.tutor.cell import Cell

COMPARED = N_(
    "`{name} == …` only asks a question, and stores nothing. To store your answer, use one `=`."
)

_from_exercise_cells: set[str] = set()  # names that a cell with a check line was last to store


class OldAnswers:
    """Sets aside what a cell is about to store again, in case the line that does is skipped."""

    def __init__(self, names: dict[str, Any], cell: Cell, *, is_exercise: bool) -> None:
        self._names = names
        stored = set(cell.defined())
        checked = {each.id for each in cell.checked() if isinstance(each, ast.Name)}
        self._aside = {name: names.pop(name) for name in stored & checked & names.keys()}
        _from_exercise_cells.difference_update(stored)
        if is_exercise or checked:
            _from_exercise_cells.update(stored & checked if checked else stored)

    def put_back(self) -> None:
        for name, value in self._aside.items():
            self._names.setdefault(name, value)


def left_over(name: str, answer: object, cell: Cell) -> Message | None:
    """An answer may stand in an ordinary cell above its check, as it does once a cell is split."""
    if name in cell.defined() or not cell.has_check_line():
        return None
    if cell.compares(name):
        problem = _(COMPARED)
    elif name in _from_exercise_cells or not (callable(answer) or len(cell.statements) == 1):
        problem = _(
            "This cell makes nothing called `{name}`, so the check has only an older `{name}` "
            "that Python still remembers. Write your answer above the check line."
        )
    else:
        return None
    return say(problem, name=name)
