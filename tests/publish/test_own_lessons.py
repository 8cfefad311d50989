"""A teacher's own lesson, from `parlor new` to the gradebook."""

import shutil

import nbformat
import pytest

from parlor_teach.judging.course import only_these_added
from parlor_teach.publish.own_lessons import proven_lessons
from parlor_teach.publish.site.lessons import write_lessons
from tests.classroom.handins import hand_in, table
from tests.command import parlor
from tests.judging.own_lesson import OwnLesson

CHECK = '\ncheck("my-dice-points", points)'
RIGHT = "def points(a, b):\n    return (a + b) * (2 if a == b else 1)" + CHECK
SLIP = "def points(a, b):\n    return a + b * 2 if a == b else a + b" + CHECK


@pytest.fixture
def lesson(tmp_path):
    return OwnLesson(tmp_path / "dice")


def build(lesson, course, *options):
    result = parlor("build", lesson.folder, "--out", course, *options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def answered(path, answer):
    notebook = nbformat.read(path, as_version=4)
    next(cell for cell in notebook.cells if cell.id == "my-dice-points").source = answer
    return notebook


def test_its_checks_hints_and_progress_work_in_the_course_folder(lesson, course_folder, notebook):
    build(lesson, course_folder)
    shutil.rmtree(lesson.folder)
    cells = nbformat.read(course_folder / "dice.ipynb", as_version=4).cells
    assert not any("teachers" in cell.source or "* 2\n" in cell.source for cell in cells)
    shown = [notebook.run(cell.source) for cell in cells if cell.cell_type == "code"]
    assert [each.text[:1] for each in shown[-2:]] == ["○", "○"]
    assert "Hint 2 of 2" in shown[-1].html
    assert "Put brackets round the sum" in notebook.run(SLIP).text
    assert notebook.run(RIGHT).text == "✓ Passed. Two sixes are now worth 24."
    progress = notebook.run("progress()")
    assert progress.text.endswith("\nDoubles  1/2  ○ ✓")
    assert 'href="dice.ipynb"' in progress.html
    assert "my-dice-points" in (course_folder / ".parlor/progress.jsonl").read_text("utf-8")


def test_a_chinese_lesson_goes_beside_each_language_with_no_translation(tmp_path, course_folder):
    parlor("init", course_folder, "--lang", "zh", "--solutions")
    parlor("init", course_folder, "--lang", "en")
    assert "骰子" in parlor("new", tmp_path / "骰子", "--lang", "zh").stdout
    result = parlor("build", tmp_path / "骰子", "--out", course_folder, "--no-answers")
    assert (result.returncode, result.stderr) == (0, "")
    for name, words in [
        ("骰子.ipynb", "练习 2：给骰子计分（必做）"),
        ("骰子.ipynb", "answers=False"),
        ("en/骰子.ipynb", "Exercise 2: 给骰子计分 (core)"),
        ("solutions/骰子.ipynb", "✓ 通过"),
    ]:
        assert words in (course_folder / name).read_text(encoding="utf-8")


def test_a_new_build_replaces_a_notebook_only_if_nothing_typed_is_lost(
    lesson, course_folder, notebook
):
    path = course_folder / "dice.ipynb"
    build(lesson, course_folder)
    only_run = nbformat.read(path, as_version=4)
    only_run.cells[1].execution_count = 1
    hand_in(path, only_run)
    lesson.edit("In many", "In some")
    build(lesson, course_folder)
    assert "In some" in path.read_text(encoding="utf-8")
    assert "worth 24" in notebook.run(RIGHT).text

    work = hand_in(path, answered(path, RIGHT)).read_bytes()
    lesson.edit("worth 24", "worth two dozen")
    assert "somebody's work" in build(lesson, course_folder)
    assert path.read_bytes() == work
    assert "two dozen" in notebook.run(RIGHT).text


def test_a_lesson_that_is_not_proved_changes_nothing(lesson, course_folder):
    lesson.edit("print(first, second)", "print(frist)")
    result = parlor("build", lesson.folder, "--out", course_folder)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{lesson.source}:{lesson.line_of('```python cell')}: ")
    assert not course_folder.exists()


def test_a_name_that_is_taken_is_refused(lesson, course_folder, tmp_path):
    assert "already" in parlor("new", lesson.folder).stderr
    assert "Rename" in parlor("new", "02_Who_Wins").stderr
    ours = shutil.copytree(lesson.folder, tmp_path / "mine" / "02_who_wins")
    assert "Rename" in parlor("build", ours, "--out", course_folder).stderr
    build(lesson, course_folder)
    twin = shutil.copytree(lesson.folder, tmp_path / "twin")
    assert "my-dice-predict is taken" in parlor("build", twin, "--out", course_folder).stderr
    assert [path.name for path in course_folder.glob("*.ipynb")] == ["dice.ipynb"]


def test_a_damaged_copy_is_named_and_holds_up_no_other_lesson(lesson, course_folder, notebook):
    build(lesson, course_folder)
    (course_folder / ".parlor/lessons/dice/lesson.md").write_text("?", encoding="utf-8")
    for cell in ("progress()", RIGHT):
        assert "cannot be used" in notebook.run(cell).text
    assert notebook.answer("start-predict", "prediction = 20").text.startswith("✓")
    build(lesson, course_folder)
    assert notebook.run(RIGHT).text.startswith("✓")


def test_building_again_mends_a_copy_that_has_lost_a_picture(lesson, course_folder):
    (lesson.folder / "die.png").write_bytes(b"dots")
    lesson.edit("Here are", "![A die](die.png) Here are")
    build(lesson, course_folder)
    (picture := course_folder / ".parlor/lessons/dice/die.png").unlink()
    build(lesson, course_folder)
    assert picture.read_bytes() == b"dots"


def test_grading_takes_checks_only_from_where_the_teacher_points(lesson, course_folder, tmp_path):
    build(lesson, course_folder)
    handins = tmp_path / "in"
    hand_in(handins / "Candice dice.ipynb", answered(course_folder / "dice.ipynb", RIGHT))
    lenient = shutil.copytree(course_folder, handins / "Bo") / ".parlor/lessons/dice/lesson.md"
    lenient.write_text(lesson.text.replace("(first + second) * 2", "first + second * 2"), "utf-8")
    hand_in(handins / "Bo" / "dice.ipynb", answered(course_folder / "dice.ipynb", SLIP))
    grade = ["grade", handins, "--out", tmp_path / "out"]
    as_bo = {"PARLOR_HOME": str(handins / "Bo")}

    assert "use --lessons" in parlor(*grade, **as_bo).stderr
    for pointed_at in (lesson.folder, course_folder):
        assert parlor(*grade, "--lessons", pointed_at, **as_bo).returncode == 0
        rows = table(tmp_path / "out" / "gradebook.csv")
        assert {row["learner"]: row["my-dice-points"] for row in rows} == {
            "Bo": "0",
            "Candice": "1",
        }
    assert "brackets round the sum" in (tmp_path / "out" / "report.html").read_text("utf-8")


def test_a_quiz_explains_nothing_and_stays_off_a_site_with_no_answers(lesson, tmp_path, notebook):
    lesson.edit("format: 1", "format: 1\nafter: 03")
    for start, end in (("Mistake: That", "+++"), ("Mistake: Only", "Also right")):
        text = lesson.text
        lesson.edit(text[text.index(start) : text.index(end, text.index(start))], "")
    quizzes = proven_lessons([lesson.folder])
    with only_these_added(quizzes):
        assert notebook.run(SLIP).text.endswith("but it should give `16`.")
    for answers in (False, True):
        write_lessons(tmp_path / "site", quizzes, answers=answers)
        assert (tmp_path / "site/zh/quizzes/dice.ipynb").exists() == answers
