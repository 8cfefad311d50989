import re

import pytest

from parlor_teach.judging.course import exercises, notebooks_folder
from parlor_teach.tutor.own_game.kits import PROGRAMS
from tests.course.editions import TAUGHT, cells
from tests.tutor.own_game.learner import opening, passing


def test_a_pass_lights_its_piece(shell):
    before = opening(shell, "01").run("my_pieces()")
    assert re.match(r"0 of \d+ pieces are yours", before.text)
    passing(shell, "rps-announce")
    after = opening(shell, "05").run("my_pieces()")
    assert re.match(r"1 of \d+ pieces is yours", after.text)
    assert re.findall(r"■ (\w+)", after.text) == ["announce"]
    assert re.findall(r"✓ (\w+)", after.html) == ["announce"]


def test_it_shows_what_their_own_code_calls(shell):
    def under_is_throw():
        lines = opening(shell, "05").run("my_pieces()").text.split("\n")
        at = next(at for at, line in enumerate(lines) if re.search(r"[■□] is_throw", line))
        return " ".join(lines[at : at + 2]).partition("is_throw")[2]

    assert "→ tidy" not in under_is_throw()
    code = "def is_throw(word):\n    return word in ready.THROWS and my.tidy(word) == word"
    passing(shell, "rps-is-throw", code)
    assert "→ tidy" in under_is_throw()


@pytest.mark.parametrize("game", PROGRAMS)
def test_each_piece_links_to_its_exercise_and_all_can_be_lit(shell, game):
    number = PROGRAMS[game].lessons[0].number
    html = opening(shell, number).run("my_pieces()").html
    links = re.findall(r'href="(\w+)\.ipynb#cell-id=([\w-]+)"', html)
    for stem, name in links:
        assert exercises()[name][0].stem == stem
        assert (notebooks_folder() / "en" / f"{stem}.ipynb").exists()
        passing(shell, name)
    text = opening(shell, number).run("my_pieces()").text
    assert text.startswith(f"{len(links)} of {len(links)} pieces are yours")


@pytest.mark.every_lesson
def test_each_lesson_of_a_unit_shows_its_game_and_can_play_it():
    for lesson in (each for each in TAUGHT if "01" <= each.number <= "19"):
        code = "\n".join(cell.source for cell in cells(lesson) if cell.cell_type == "code")
        assert "my_pieces()" in code, lesson.stem
        assert lesson.number not in ("01", "09", "14") or "my.play()" in code
