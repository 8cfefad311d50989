"""Nothing is used before it is taught."""

import re

import pytest

from tests.course.editions import cells, each_lesson, each_notebook, tagged
from tests.course.syllabus import LESSON_OF, pieces, too_early


def code_in(cell):
    if tagged(cell, "given") or tagged(cell, "teacher"):
        return []
    if cell.cell_type == "code":
        return [cell.source]
    return re.findall(r"```python\n(.*?)```", cell.source, re.S)


@each_notebook
@pytest.mark.parametrize("solutions", [False, True], ids=["learner", "solutions"])
def test_no_construct_comes_before_its_lesson(lesson, solutions):
    blocks = [code for cell in cells(lesson, solutions=solutions) for code in code_in(cell)]
    assert {code: early for code in blocks if (early := too_early(code, lesson.number))} == {}


@each_lesson
def test_a_new_construct_is_shown_before_an_exercise_needs_it(lesson):
    shown, unshown = set(), {}
    for cell in cells(lesson, solutions=True):
        used = {piece for code in code_in(cell) for piece in pieces(code)}
        if not tagged(cell, "exercise"):
            shown |= used
        elif new := {each for each in used - shown if LESSON_OF[each] == lesson.number}:
            unshown[cell.id] = new
    assert unshown == {}


@pytest.mark.parametrize(
    ("code", "number", "early"),
    [
        ("for x in [1]:\n    print(x)", "02", ["For", "List"]),
        ("x = [1][-1]", "05", ["negative-index"]),
        ("a, b = 1, 2", "05", ["Tuple"]),
        ("x = {}.get(1)", "08", [".get"]),
        ("x = sum([1])", "08", ["sum()"]),
        ("def f(x: int): return x", "08", ["annotation", "int()"]),
        ("def f(x): return x\ng = f", "06", ["function-as-value"]),
        ("def f(x): return x\ncheck('a', f)", "01", []),
    ],
)
def test_the_reader_of_code(code, number, early):
    assert too_early(code, number) == early
