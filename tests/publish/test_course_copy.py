from parlor_teach.exercises import lessons
from tests.command import parlor

NAMES = [f"{lesson.stem}.ipynb" for lesson in lessons()]


def test_init_again_adds_what_is_new_and_keeps_what_is_changed(course_folder):
    assert parlor("init", course_folder).returncode == 0
    assert sorted(path.name for path in course_folder.iterdir()) == [".parlor", *NAMES]
    (course_folder / NAMES[0]).write_text("my work", encoding="utf-8")
    (course_folder / NAMES[1]).unlink()
    result = parlor("init", course_folder)
    assert f"added: 1. Left as they were: {len(NAMES) - 1}" in result.stdout
    assert (course_folder / NAMES[0]).read_text(encoding="utf-8") == "my work"
    assert (course_folder / NAMES[1]).exists()


def test_the_solutions_go_in_a_folder_of_their_own(course_folder):
    parlor("init", course_folder, "--solutions")
    assert sorted(path.name for path in (course_folder / "solutions").iterdir()) == NAMES
    assert "Notes for teachers" not in (course_folder / NAMES[0]).read_text(encoding="utf-8")


def test_a_folder_that_cannot_be_made_is_one_line(course_folder):
    course_folder.touch()
    result = parlor("init", course_folder)
    assert result.returncode == 1
    assert result.stderr.startswith(f"The course could not be copied to {course_folder}: ")
    assert result.stderr.count("\n") == 1
