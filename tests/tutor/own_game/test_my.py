import json

import pytest

from parlor_teach import nim, rps
from parlor_teach.arena import tournament
from parlor_teach.boards import NimBoard, RpsBoard
from parlor_teach.judging.course import exercises
from tests.classroom.handins import hand_in, table, worked
from tests.command import parlor
from tests.tutor.own_game.learner import opening, passing, value

HURLED = 'def announce(name, throw):\n    return f"{name} hurls {throw}"'
FRAGILE = """
def announce(name, throw):
    return name + " hurls " + {"rock": "rock", "paper": "paper", "scissors": "scissors"}[throw]
"""


def test_it_is_ours_until_there_is_a_pass_and_then_theirs(shell):
    notebook = opening(shell, "01")
    assert value(notebook, "my.announce('A', 'rock')") == "A threw rock!"
    notebook.answer("rps-announce", HURLED)
    assert value(notebook, "my.announce('A', 'rock')") == "A hurls rock"
    assert value(notebook, "ready.announce('A', 'rock')") == "A threw rock!"


def test_the_wording_of_lesson_01_turns_up_in_the_match_of_lesson_05(shell, monkeypatch, capsys):
    passing(shell, "rps-announce", HURLED)
    notebook = passing(shell, "rps-play-match")
    monkeypatch.setattr("builtins.input", lambda prompt="": "r")
    for name in ("play_match", "my.play_match", "my.play"):
        value(notebook, name)()
        assert "You hurls rock" in capsys.readouterr().out


def test_each_game_has_its_own_piece_of_a_name(shell):
    passing(shell, "rps-my-strategy", "def my_strategy(history):\n    return 'paper'")
    assert value(opening(shell, "08"), "my.my_strategy([])") == "paper"
    assert value(opening(shell, "13"), "my.my_strategy(2)") == 1


def test_a_check_uses_ours(shell):
    passing(shell, "rps-announce", HURLED)
    code = """
    def chant():
        return "Rock, paper, scissors!" if "threw" in my.announce("A", "rock") else 3
    """
    assert value(passing(shell, "rps-chant", code), "chant()") == 3


def test_so_does_grading(tmp_path):
    chant = (
        'def chant():\n    return "Rock, paper, scissors!" if "threw" in said("A", "rock") else 3'
    )
    cell = f"said = my.announce\n{exercises()['rps-chant'][1].cell(chant)}"
    notebook = worked(
        "01_first_functions",
        rps_chant=cell,
        rps_announce=exercises()["rps-announce"][1].cell(HURLED),
    )
    notebook.cells.sort(key=lambda each: each.id == "rps-chant")
    hand_in(tmp_path / "in" / "Ann.ipynb", notebook)
    assert parlor("grade", tmp_path / "in", "--out", tmp_path / "out").returncode == 0
    (row,) = table(tmp_path / "out" / "gradebook.csv")
    assert (row["rps-chant"], row["rps-announce"]) == ("1", "1")


def test_a_piece_that_fails_in_use_is_named_once_and_ours_stands_in(shell):
    passing(shell, "rps-announce", FRAGILE)
    notebook = opening(shell, "05")
    shown = notebook.run("said = [my.announce('A', each) for each in ['well', 'fire', 'rock']]")
    assert shown.text.count("Your `announce` from lesson 01 did not work here") == 1
    assert "KeyError" in shown.text
    assert value(notebook, "said") == ["A threw well!", "A threw fire!", "A hurls rock"]


def test_a_wrong_call_is_not_blamed_on_the_piece(shell):
    passing(shell, "rps-announce", HURLED)
    shown = opening(shell, "05").run("my.announce('A')")
    assert isinstance(shown.error, TypeError)
    assert "did not work" not in shown.text


@pytest.mark.parametrize(
    "code",
    [
        "def announce(",
        "x = 1",
        "import gone\n" + HURLED.replace("{name}", "{gone}"),
        "announce = 3",
    ],
)
def test_a_stored_piece_that_is_broken_leaves_ours(shell, course_folder, code):
    passing(shell, "rps-announce", HURLED)
    record = {"version": 1, "exercise": "rps-announce", "passed_at": "9", "language": "en"}
    with (course_folder / ".parlor" / "answers.jsonl").open("a", encoding="utf-8") as file:
        file.write("\n" + json.dumps({**record, "code": code}) + "\n")
    notebook = opening(shell, "05")
    assert "`announce` from lesson 01" in notebook.run("my.announce").text
    assert value(notebook, "my.announce('A', 'rock')") == "A threw rock!"


def test_two_pieces_that_need_each_other_do_not_go_round_for_ever(shell):
    passing(shell, "nim-most", "def most_you_may_take(pile):\n    return my.legal_takes(pile)[-1]")
    code = "def legal_takes(pile):\n    return [*range(1, my.most_you_may_take(pile) + 1)]"
    passing(shell, "nim-legal-takes", code)
    notebook = opening(shell, "10")
    assert "needs it in turn" in notebook.run("my.legal_takes").text
    assert value(notebook, "list(my.legal_takes(7)), my.most_you_may_take(7)") == ([1, 2, 3], 3)


def test_a_misspelt_piece_is_an_ordinary_error(shell):
    shown = opening(shell, "05").run("my.anounce")
    assert isinstance(shown.error, AttributeError)
    assert "Did you mean `announce`?" in shown.text
    assert "no piece called `zebra`" in opening(shell, "05").run("my.zebra").text


def test_passed_strategies_are_opponents_by_name(shell):
    passing(shell, "rps-my-strategy", "def my_strategy(history):\n    return 'paper'")
    passing(shell, "rps-cycle")
    board = RpsBoard(opponent="my_strategy")
    assert {"my_strategy (yours)", "my.cycle (yours)", "cycle"} <= labels_in(board)
    assert not any("yours" in each for each in labels_in(NimBoard()))
    shares = tournament(rps, {"me": "my_strategy", "rock": lambda history: "rock"}, 2).shares
    assert shares == {"me": 1, "rock": 0}
    assert set(tournament(rps, ["mine", "cycle"], 2).shares) == {"my_strategy", "my.cycle", "cycle"}
    with pytest.raises(ValueError, match="my_strategy"):
        tournament(nim, ["my_strategy", "clever"], 2)


def labels_in(widget):
    own = {each[0] for each in getattr(widget, "options", ()) if isinstance(each, tuple)}
    return own.union(*map(labels_in, getattr(widget, "children", ())))
