import re

import nbformat

from parlor_teach.judging.course import exercises, lessons
from tests.command import parlor

NAMES = [f"{lesson.stem}.ipynb" for lesson in lessons()]


def test_init_again_adds_what_is_new_and_keeps_what_is_changed(course_folder):
    assert parlor("init", course_folder).returncode == 0
    assert sorted(path.name for path in course_folder.iterdir()) == [".parlor", *NAMES, "quizzes"]
    (course_folder / NAMES[0]).write_text("my work", encoding="utf-8")
    (course_folder / NAMES[1]).unlink()
    result = parlor("init", course_folder)
    assert f"added: 1. Left as they were: {len(NAMES) + 2}" in result.stdout
    assert (course_folder / NAMES[0]).read_text(encoding="utf-8") == "my work"
    assert (course_folder / NAMES[1]).exists()


def test_the_solutions_go_in_a_folder_of_their_own(course_folder):
    parlor("init", course_folder, "--solutions")
    assert sorted(path.name for path in (course_folder / "solutions").glob("*.ipynb")) == NAMES
    assert "Notes for teachers" not in (course_folder / NAMES[0]).read_text(encoding="utf-8")


def test_a_copy_with_no_answers_keeps_the_hints(course_folder, notebook):
    parlor("init", course_folder, "--no-answers")
    for lesson in lessons():
        cells = nbformat.read(course_folder / f"{lesson.stem}.ipynb", as_version=4).cells
        listings = "".join(c.source for c in cells if "reference" in c.metadata.get("tags", []))
        for each in lesson.exercises:
            assert f"def {each.answers[0]}(" not in listings
    notebook.run(next(cell.source for cell in cells if cell.cell_type == "code"))
    exercise = exercises()["rps-outcome"][1]
    assert "Hint 3" in notebook.answer(exercise.name, exercise.starter).html
    for code in (exercise.starter, exercise.model):
        assert "model answer" not in notebook.answer(exercise.name, code).html


def test_the_guide_has_a_full_page_for_each_lesson_and_its_links_work(course_folder):
    parlor("init", course_folder, "--solutions")
    guide = course_folder / "guide"
    for lesson in lessons():
        page = (guide / f"{lesson.stem}.md").read_text(encoding="utf-8")
        assert re.search(
            r"Objectives\n\n(- .*\n){3,4}\n.*core.*Timings.*To discuss.*Away", page, re.S
        )
    for page in guide.iterdir():
        for link in re.findall(r"\]\(([^#)]+)\)", page.read_text(encoding="utf-8")):
            assert (guide / link).exists()


def test_a_folder_that_cannot_be_made_is_one_line(course_folder):
    course_folder.touch()
    result = parlor("init", course_folder)
    assert result.returncode == 1
    assert result.stderr.startswith(f"The course could not be copied to {course_folder}: ")
    assert result.stderr.count("\n") == 1
