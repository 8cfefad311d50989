import random
from collections import Counter

import pytest

from parlor_teach import rps
from parlor_teach.arena import habits, my_games
from parlor_teach.boards import CardsBoard, NimBoard, RpsBoard
from parlor_teach.game import play_game
from parlor_teach.storage import records
from tests.boards.player import click, words
from tests.command import parlor

VERSION_1 = (
    '{"version": 1, "game": "rps", "opponent": "cycle", "result": "win", "players": 2, "rounds": '
    '[["paper", "rock"], ["paper", "paper"]], "played_at": "2026-12-25T12:00:00+00:00"}\n'
)


def summary():
    return [(each["game"], each["opponent"], each["result"]) for each in my_games()]


def shown(notebook, call="my_record()"):
    return notebook.run(f"from parlor_teach.arena import my_record\n{call}")


def test_each_board_saves_a_finished_game_once():
    click(RpsBoard("cycle", target=2), "Paper")
    click(RpsBoard(lambda history: "rock", target=1), "Rock", "Paper")
    click(NimBoard("hard", pile=1, first=0), "Take 1, leave 0", "Undo", "Take 1, leave 0")
    click(CardsBoard("careful", deck=[-3]), "Take: -3 → 6")
    assert summary() == [
        ("rps", "<lambda>", "win"),
        ("nim", "hard", "lose"),
        ("cards", "careful", "lose"),
    ]
    assert my_games()[0]["rounds"] == [["rock", "rock"], ["paper", "rock"]]


def test_each_terminal_saves_a_finished_game():
    parlor("play", "rps", "--opponent", "cycle", typed="p\ns\nr\np\ns\n")
    parlor("play", "nim", typed="1\n\n" + "1\n" * 60)
    parlor("play", "cards", typed="2\nn\n\ny\n\n" + "y\n" * 40)
    parlor("play", "cards", typed="2\ny\n\ny\n\n")
    assert summary()[0] == ("rps", "cycle", "win")
    assert {each[:2] for each in summary()[1:-1]} == {("nim", "naive")}
    assert summary()[-1][:2] == ("cards", "bold")


def test_a_folder_that_cannot_be_written_costs_only_the_record(course_folder):
    course_folder.write_text("a file, where the folder should be", encoding="utf-8")
    board = RpsBoard("cycle", target=1)
    click(board, "Paper")
    assert "You win the match" in words(board)
    assert "could not be saved" in words(board)


def test_the_solutions_neither_keep_nor_read_games():
    click(RpsBoard("cycle", target=1), "Paper")
    records.keep_records(False)
    click(RpsBoard("cycle", target=1), "Paper")
    assert my_games() == []
    records.keep_records(True)
    assert len(my_games()) == 1


def test_no_games_is_a_friendly_message(notebook):
    assert shown(notebook).text.startswith("No games yet.")


def test_a_released_record_is_charted_and_damage_is_skipped(notebook, capsys):
    records.records_file("games").parent.mkdir(parents=True)
    odd = VERSION_1.replace('"rock"]', '"rock", 3]').replace("cycle", "<b>").replace("win", "lose")
    records.records_file("games").write_text(VERSION_1 + odd + '{"vers', encoding="utf-8")
    assert len(my_games()) == 2
    assert "1 damaged line" in capsys.readouterr().out
    result = shown(notebook)
    assert "cycle (1) 100.0%, <b> (1) 0.0%" in result.text
    assert "Rock 0.0%, Paper 100.0%" in result.text
    assert "after one that won: the same 100.0%" in result.text
    assert "<b>" not in result.html
    assert "list of games" in str(shown(notebook, "my_record([1])").error)


@pytest.mark.parametrize(("player", "least", "most"), [(rps.cycle, 0.98, 1), (None, 0.3, 0.37)])
def test_predictability_tells_a_pattern_from_dice(player, least, most):
    random.seed(0)
    rounds = play_game(rps.Match(rounds=3001), [player, None]).view(0)
    assert least < habits.sequels([rounds])[1] / 3000 < most


def test_reactions():
    rounds = [("rock", "scissors"), ("paper", "scissors"), ("rock", "rock")]
    after, _foreseen = habits.sequels([rounds, rounds[::-1][:1]])
    assert habits.reactions(after, "win") == Counter(up=1)
    assert habits.reactions(after, "lose") == Counter(down=1)
