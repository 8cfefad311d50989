"""The committed English notebooks, as the tests of the course's content read them."""

import nbformat
import pytest

from parlor_teach.judging.course import lessons, notebooks_folder, quizzes

PROJECTS = [each for each in lessons() if each.exercises[0].is_project]
TAUGHT = [each for each in lessons() if each not in PROJECTS]
each_lesson = pytest.mark.parametrize("lesson", TAUGHT, ids=lambda lesson: lesson.stem)
each_project = pytest.mark.parametrize("lesson", PROJECTS, ids=lambda lesson: lesson.stem)
each_notebook = pytest.mark.parametrize(
    "lesson", [*lessons(), *quizzes()], ids=lambda each: each.stem
)


def cells(lesson, *, solutions=False):
    folder = notebooks_folder() / "en" / ("solutions" if solutions else "")
    return nbformat.read(folder / f"{lesson.stem}.ipynb", as_version=4).cells


def tagged(cell, tag):
    return tag in cell.metadata.get("tags", [])
