import json
import re
from pathlib import Path

import pytest

from parlor_teach.tutor.own_game.kept_answers import kept_answers
from tests.command import parlor
from tests.released.test_400aeb0 import ARCHIVE
from tests.tutor.own_game.learner import WORDS, opening, passing, play, value

HURLED = 'def announce(name, throw):\n    return f"{name} hurls {throw}"'


def codes():
    return [each.code for each in kept_answers()[0]]


def test_an_answer_is_kept_with_what_it_needs_and_no_more(shell, course_folder):
    above = ["import string", "VERB = 'x'", "VERB = 'hurls'  # not throws", "unused = 1"]
    code = "def announce(name, throw):\n    return f'{string.capwords(name)} {VERB} {throw}'"
    passing(shell, "rps-announce", code, above=above)
    (line,) = (course_folder / ".parlor" / "answers.jsonl").read_text("utf-8").split("\n")[1:2]
    record = json.loads(line)
    assert (record["version"], record["exercise"], record["language"]) == (1, "rps-announce", "en")
    assert record["code"] == f"import string\nVERB = 'hurls'  # not throws\n\n\n{code}"


def test_every_version_is_kept_but_a_repeat_or_a_failure(shell):
    for code in (HURLED, HURLED, HURLED.replace("hurls", "flings"), HURLED):
        notebook = passing(shell, "rps-announce", code)
    assert notebook.answer("rps-announce", "def announce(a, b):\n    return 3").text[0] == "✗"
    assert [re.findall("hurls|flings", each) for each in codes()] == [
        ["hurls"],
        ["flings"],
        ["hurls"],
    ]
    assert value(notebook, "my.announce('A', 'rock')") == "A hurls rock"


def test_a_folder_that_cannot_be_written_still_gives_this_kernel_its_pieces(shell, course_folder):
    course_folder.write_text("a file, in the folder's place", encoding="utf-8")
    notebook = passing(shell, "rps-announce", HURLED)
    assert value(notebook, "my.announce('A', 'rock')") == "A hurls rock"


def test_the_solutions_keep_nothing(shell, course_folder):
    notebook = opening(shell, "01")
    notebook.run("start(record=False)")
    assert notebook.answer("rps-announce", HURLED).text.startswith("✓")
    notebook.run("my_program()")
    assert not course_folder.exists()


@pytest.fixture
def released(tmp_path, monkeypatch):
    ARCHIVE.extractall(tmp_path, [n for n in ARCHIVE.namelist() if n.startswith("course/")])
    monkeypatch.setenv("PARLOR_HOME", str(tmp_path / "course"))
    return tmp_path / "course"


def passed_in(folder):
    lines = (folder / ".parlor" / "progress.jsonl").read_text(encoding="utf-8").split("\n")
    return {json.loads(each)["exercise"] for each in lines if each}


def test_a_learner_of_the_first_release_gets_theirs_from_their_notebooks(released, shell):
    before = {path: path.read_bytes() for path in released.rglob("*.ipynb")}
    opening(shell, "05")
    assert {each.exercise for each in kept_answers()[0]} == passed_in(released)
    first = codes()
    opening(shell, "05")
    assert codes() == first
    assert before == {path: path.read_bytes() for path in before}


def test_the_command_finds_them_too(released):
    assert parlor("program", "rps", released).returncode == 0
    assert "# Yours, from lesson 0" in Path(released, "my_rps.py").read_text(encoding="utf-8")
    assert "match" in play(released / "my_rps.py", [""], WORDS["rps"])
