import json
import random
from collections import Counter

import pytest
from ipywidgets import Text

from parlor_teach import rps
from parlor_teach.arena import habits, my_games
from parlor_teach.boards import CardsBoard, NimBoard, RpsBoard
from parlor_teach.cards import CardGame
from parlor_teach.game import play_game
from parlor_teach.storage import records
from parlor_teach.storage.game_records import Occasion, record_game
from tests.boards.player import click, set_control, words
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


def test_an_ending_that_is_undone_does_not_count_and_the_next_does():
    board = NimBoard("clever", pile=4, first=0)
    set_control(board, "How many", Text, "2")
    click(board, "Take 2, leave 2", "Take 1, leave 0")
    assert summary() == [("nim", "clever", "lose")]
    written = records.records_file("games").read_bytes()
    click(board, "Undo", "Undo")
    assert summary() == []
    click(board, "Take 1, leave 3", "Take 1, leave 1", "New game")
    assert summary() == [("nim", "clever", "win")]
    assert records.records_file("games").read_bytes().startswith(written)


def test_opponents_that_look_alike_each_have_a_bar_however_many(notebook):
    names = [f"always_take + bold + careful + number_{number}" for number in range(15)]
    games = [{"game": "cards", "opponent": name, "result": "win"} for name in names]
    text = shown(notebook, f"my_record({games})").text
    assert all(f"{name} (1) 100.0%" in text for name in names)


def test_a_shared_win_is_split(notebook):
    game = play_game(CardGame(4, deck=[-3]), [lambda view: "take"] * 4)
    record_game(Occasion("cards", "three"), game, 1)
    records.append_record("games", game="cards", opponent="uncounted", result="tie", players=3)
    text = shown(notebook).text
    assert "three (1) 33.3%" in text
    assert "uncounted (1) 50.0%" in text
    assert "A shared win is split" in text


def test_games_from_a_conflicted_copy_come_once_and_in_order():
    def write(name, *games):
        facts = {"version": 1, "game": "nim", "opponent": "hard", "result": "win"}
        lines = [
            json.dumps({**facts, "played_at": f"2026-01-0{day}", **more}) for day, more in games
        ]
        records.records_file(name).parent.mkdir(parents=True, exist_ok=True)
        records.records_file(name).write_text("\n".join(lines), encoding="utf-8")

    write("games", (1, {}), (1, {}), (3, {"id": "a"}), (4, {"id": "b"}))
    write("games 2", (1, {}), (1, {}), (2, {}), (5, {"id": "a"}))
    write("undone-LAPTOP", (6, {"id": "b"}))
    assert [each["played_at"][-1] for each in my_games()] == list("1123")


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
