"""The committed English notebooks, as the tests of the course's content read them."""

import nbformat
import pytest

from parlor_teach.judging.course import lessons, notebooks_folder, quizzes

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.stem)
each_notebook = pytest.mark.parametrize(
    "lesson", [*lessons(), *quizzes()], ids=lambda each: each.stem
)


def cells(lesson, *, solutions=False):
    folder = notebooks_folder() / "en" / ("solutions" if solutions else "")
    return nbformat.read(folder / f"{lesson.stem}.ipynb", as_version=4).cells


def tagged(cell, tag):
    return tag in cell.metadata.get("tags", [])
