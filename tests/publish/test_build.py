import shutil

import nbformat
import pytest

from parlor_teach.judging.course import lesson_folders, notebooks_folder, shipped
from parlor_teach.judging.lesson_source import read_lesson
from parlor_teach.publish import PublishError, build
from parlor_teach.publish.build_record import BuildRecord
from parlor_teach.publish.editions import Edition
from parlor_teach.publish.own_lessons import solve
from parlor_teach.text.failure import Failure
from parlor_teach.text.translation import languages
from tests.command import parlor

FIRST = shipped()[0].name


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lesson", shipped(), ids=lambda lesson: lesson.stem)
def test_the_committed_notebooks_are_the_bytes_that_the_source_builds(lesson, language):
    files = build.files_of(notebooks_folder(), solve(lesson, language))
    stale = [path for path, content in files.items() if path.read_bytes() != content]
    assert stale == [], f"run: parlor build {lesson.name}"


@pytest.mark.every_lesson
def test_every_translation_and_notebook_is_current_and_belongs_to_a_lesson():
    result = parlor("build", "--check")
    assert (result.returncode, result.stderr) == (0, "")


class Checkout:
    """The course, cut down to its first two lessons. `ran` is what the last build ran."""

    def __init__(self, folder, monkeypatch):
        ignored = shutil.ignore_patterns("quizzes", *(f"{each.name}*" for each in shipped()[2:]))
        self.folder = shutil.copytree(notebooks_folder(), folder, ignore=ignored)
        self.source, self.ran = folder / "source" / FIRST, []
        add_outputs = build.add_outputs

        def noting(edition):
            self.ran.append(f"{edition.language}/{edition.lesson.number}")
            add_outputs(edition)

        monkeypatch.setattr(build, "add_outputs", noting)
        record = BuildRecord(folder)
        for lesson in self.lessons():
            for language in languages():
                record.note(Edition(lesson, language, solutions=True))
        record.save(self.lessons())
        self.build()

    def lessons(self):
        return [read_lesson(each) for each in lesson_folders(self.folder / "source")]

    def build(self, check_only=False):
        self.ran.clear()
        build.Build(self.folder, self.lessons(), check_only=check_only).run()

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.source / name).read_text(encoding="utf-8")
        assert old in text
        (self.source / name).write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path / "notebooks", monkeypatch)


def test_an_edit_builds_in_english_and_waits_for_its_chinese(checkout, capsys):
    assert checkout.ran == []
    chinese = checkout.text(f"zh/{FIRST}.ipynb")
    checkout.edit("lesson.md", "## Numbers", "## Figures")
    with pytest.raises(PublishError, match=r"00_start_here\.ipynb is out of date"):
        checkout.build(check_only=True)
    checkout.build()
    assert checkout.ran == []
    solved = solve(checkout.lessons()[0], "en")
    assert checkout.text(f"en/solutions/{FIRST}.ipynb") == bytes(solved).decode("utf-8")
    assert "## Figures" in checkout.text(f"en/{FIRST}.ipynb")
    assert checkout.text(f"zh/{FIRST}.ipynb") == chinese
    assert "its English has changed" in capsys.readouterr().err
    with pytest.raises(PublishError, match=r"zh\.po:\d+: its English has changed.*## Figures"):
        checkout.build(check_only=True)

    checkout.edit("zh.po", "#, fuzzy\n", "")
    checkout.build()
    assert "## 数字" in checkout.text(f"zh/{FIRST}.ipynb")
    checkout.build(check_only=True)


@pytest.mark.parametrize(
    ("file", "old", "new", "ran"),
    [
        ("lesson.md", "Take a scrap", "Take a piece", []),
        ("lesson.md", "60 * 60 / 4", "60 * 60 / 5", ["en/00", "zh/00"]),
        ("lesson.md", "so `+` adds them", "so `+` sums them", ["en/00"]),
        ("checks.py", "import", "import ", ["en/00", "zh/00"]),
        ("zh.po", "`player_name` 里存好了", "`player_name` 里放好了", ["zh/00"]),
    ],
)
def test_only_what_an_edit_can_change_is_run_again(checkout, file, old, new, ran):
    checkout.edit(file, old, new)
    checkout.build()
    assert sorted(checkout.ran) == ran


def test_a_change_to_what_lessons_share_makes_them_all_stale(checkout):
    with (checkout.folder / "source" / "common" / "rps.py").open("a", encoding="utf-8") as file:
        file.write("THROWS = []\n")
    with pytest.raises(PublishError) as refusal:
        checkout.build(check_only=True)
    assert str(refusal.value).count("is out of date") == 4


def test_a_notebook_that_has_been_worked_in_is_not_overwritten(checkout):
    path = checkout.folder / "en" / f"{FIRST}.ipynb"
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("mine = 1", execution_count=1))
    nbformat.write(notebook, path)
    with pytest.raises(PublishError, match="worked in"):
        checkout.build()
    assert "mine = 1" in path.read_text(encoding="utf-8")


def test_a_notebook_with_no_lesson_is_pointed_out(checkout):
    (checkout.folder / "en" / "99_gone.ipynb").touch()
    with pytest.raises(PublishError, match=r"99_gone\.ipynb belongs to no lesson"):
        checkout.build()


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("60 * 60 / 4", "check('start-predict', 30)", "It gets: ✗"),
        ("60 * 60 / 4", "60 / 0", "fails with ZeroDivisionError"),
        ("60 * 60 / 4", "input()", "waits for typing"),
        ("print(best_scor)", "print(best_score)", "raises nothing"),
        ("prediction = 30", "prediction = 20", "This mistake passes"),
        ("exercise start-name", "exercise rps-chant", "rps-chant is taken"),
    ],
)
def test_a_faulty_lesson_does_not_build(checkout, old, new, problem):
    checkout.edit("lesson.md", old, new)
    with pytest.raises(Failure, match=rf"lesson\.md:\d+: .*{problem}"):
        checkout.build()
