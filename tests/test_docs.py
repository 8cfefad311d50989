import random
import re
import shutil
from pathlib import Path

import pytest

from parlor_teach.judging.course import shipped
from parlor_teach.judging.lesson_source import read_lesson
from parlor_teach.judging.trial import try_answers
from parlor_teach.publish.proving import prove

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/??/guide/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_picture_is_there(page):
    prose = re.sub(r"`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose):
        name, _hash, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_example_game_is_checked_measured_and_played(notebook, tmp_path, monkeypatch):
    page = (ROOT / "docs" / "games.md").read_text(encoding="utf-8")
    module, cell = re.findall(r"```python\n(.*?)```", page, re.S)
    (tmp_path / "race.py").write_text(module, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    shown = notebook.run(cell)
    assert shown.error is None
    assert shown.text.startswith("✓")
    assert "clever" in shown.html


def test_each_private_api_has_its_bound_and_its_test():
    page = (ROOT / "docs" / "contributing.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([^`]+)` \|.*`(tests/\S+)::(\w+)` \|$", page, re.M)
    table = page.partition("## Private APIs")[2]
    assert len(rows) == len(re.findall(r"^\| ", table, re.M)) - 1 > 0
    declared = [(ROOT / name).read_text("utf-8") for name in ("requirements.txt", "pyproject.toml")]
    for bound, file, test in rows:
        assert bound in "".join(declared)
        assert f"def {test}(" in (ROOT / file).read_text(encoding="utf-8")


def test_the_manuals_exercise_can_be_added_to_lesson_03(tmp_path):
    page = (ROOT / "docs" / "lessons.md").read_text(encoding="utf-8")
    example = re.search(r"````markdown\n(.*?)````", page, re.S)[1]
    folder = shutil.copytree(shipped()[3].folder, tmp_path / "03")
    text = (folder / "lesson.md").read_text(encoding="utf-8")
    (folder / "lesson.md").write_text(
        text.replace("+++ exercise", f"{example}\n+++ exercise", 1), "utf-8"
    )
    lesson = read_lesson(folder)
    prove(lesson)
    assert len(lesson.exercises) == len(shipped()[3].exercises) + 1


def test_the_manuals_judges_work():
    page = (ROOT / "docs" / "judges.md").read_text(encoding="utf-8")
    judges = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], judges)
    assert try_answers(judges["judge_roll"], lambda: random.randint(1, 6)) is None
    assert try_answers(judges["judge_roll"], lambda: random.randint(1, 5)).reason == "one-missing"
    assert try_answers(judges["judge_cheer"], print) is None
    assert try_answers(judges["judge_cheer"], str).reason == "no-name"
