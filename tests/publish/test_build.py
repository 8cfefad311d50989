import shutil

import nbformat
import pytest

from parlor_teach.exercises import lessons, quizzes
from parlor_teach.publish import PublishError, build, notebooks_folder
from parlor_teach.text.translation import languages

FIRST = lessons()[0]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lesson", [*lessons(), *quizzes()], ids=lambda lesson: lesson.stem)
def test_the_committed_notebooks_are_the_bytes_that_the_source_builds(lesson, language):
    stale = [path for path, _content in build.out_of_date(notebooks_folder(), lesson, language)]
    assert stale == [], "run: parlor build"


@pytest.mark.parametrize("language", languages())
def test_every_notebook_and_source_belongs_to_a_lesson(language):
    assert build.strays(notebooks_folder(), language) == []


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "lessons", lambda: [FIRST])
    monkeypatch.setattr(build, "quizzes", list)
    ignored = shutil.ignore_patterns("quizzes", *(f"{each.stem}.*" for each in lessons()[1:]))
    return shutil.copytree(notebooks_folder(), tmp_path / "notebooks", ignore=ignored)


def rewrite(folder, old, new):
    source = folder / "source" / f"{FIRST.stem}.md"
    source.write_text(source.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_a_stale_notebook_fails_the_check_until_it_is_built(folder):
    rewrite(folder, "## Numbers", "## Figures")
    with pytest.raises(PublishError, match=r"00_start_here\.ipynb is out of date"):
        build.build(folder, "en", check_only=True)
    build.build(folder, "en", check_only=False)
    build.build(folder, "en", check_only=True)
    assert "## Figures" in (folder / "en" / f"{FIRST.stem}.ipynb").read_text(encoding="utf-8")


def test_a_notebook_that_has_been_worked_in_is_not_overwritten(folder):
    path = folder / "en" / f"{FIRST.stem}.ipynb"
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("mine = 1", execution_count=1))
    nbformat.write(notebook, path)
    with pytest.raises(PublishError, match="worked in"):
        build.build(folder, "en", check_only=False)
    assert "mine = 1" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("60 * 60 / 4", "check('start-predict', 30)", "got the verdict '✗"),
        ("60 * 60 / 4", "60 / 0", "a cell failed"),
        ("print(best_scor)", "print(best_score)", "raised nothing"),
        (":exercise: start-name", ":exercise: start-nam", "but its module defines"),
    ],
)
def test_a_faulty_lesson_does_not_build(folder, old, new, problem):
    rewrite(folder, old, new)
    with pytest.raises(PublishError, match=problem):
        build.build(folder, "en", check_only=False)
