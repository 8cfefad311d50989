"""A new game needs nothing outside its own file: the check, a board and tournaments all follow."""

import importlib
import sys

import pytest

from parlor_teach import cards, nim, rps
from parlor_teach.arena import my_games, tournament
from parlor_teach.boards import PlainBoard
from parlor_teach.judging.course import exercises
from parlor_teach.judging.protocol import judge_game
from parlor_teach.judging.trial import try_answers
from parlor_teach.procedural.piles import Piles
from tests.boards.player import choose, click, markup, words

OWN = exercises()["own-game"][1]


@pytest.mark.parametrize("subject", [rps, nim, cards.new_game, Piles((2, 2)), rps.Match()])
def test_our_games_keep_the_protocol(subject, monkeypatch):
    monkeypatch.setattr("parlor_teach.guard.budget.TIME_LIMIT", 60)
    assert try_answers(judge_game, subject) is None


def broken(**members):
    return lambda players: type("Broken", (Piles,), members)((2, 3))


def leaky(self, seat=None):
    return self.__dict__.setdefault("log", [1])


def hasty(self, move):
    self.turn = 1 - self.turn
    Piles.play(self, move)
    self.turn = 1 - self.turn


def forgetful(self, move):
    Piles.play(self, move)
    type(self).count += 1


@pytest.mark.parametrize(
    ("new_game", "says"),
    [
        (lambda players: None, "has no `players`"),
        (broken(view=lambda self, seat=None: {1}), "A view is"),
        (broken(view=leaky), "Return a copy"),
        (broken(legal_moves=lambda self: [(0, 1)]), "does not survive JSON"),
        (broken(legal_moves=lambda self: None), "a list of moves"),
        (broken(play=hasty), "was refused, but it changed the game"),
        (broken(play=lambda self, move: move[0]), "should raise `ValueError`"),
        (broken(play=lambda self, move: self.legal_moves().index(move)), "had not ended"),
        (broken(count=0, view=lambda self, seat=None: self.count, play=forgetful), "the original"),
        (broken(is_over=property(lambda self: 0, lambda self, value: None)), "`True` or `False`"),
        (broken(winners=property(lambda self: [0], lambda self, value: None)), "empty until"),
        (broken(turn=property(lambda self: 2, lambda self, value: None)), "the seat to move"),
    ],
)
def test_it_says_what_is_broken(new_game, says, monkeypatch):
    monkeypatch.setattr("parlor_teach.guard.budget.TIME_LIMIT", 60)  # this is no test of speed
    assert says in str(try_answers(judge_game, new_game).summary)


@pytest.fixture
def my_game(notebook, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    assert notebook.answer("own-game", OWN.model).text.startswith("✓")
    yield importlib.import_module("my_game")
    sys.modules.pop("my_game", None)


def test_the_saved_game_gets_a_board_a_record_and_a_tournament(my_game):
    board = PlainBoard(my_game)
    choose(board, "Opponent", "human")
    click(board, *"14253")
    assert "X X X O O 6 7 8 9 The winner: Player 1!" in words(board)
    assert my_games()[0]["game"] == "my_game"

    def first_free(view):
        return next(each for each in view if each.isdigit())

    assert sum(tournament(my_game, [first_free, "random"], 20).shares.values()) == pytest.approx(1)


def test_a_game_that_leans_on_another_cell_is_not_passed(notebook):
    notebook.run("MARKS = 'XO'")
    verdict = notebook.answer("own-game", str(OWN.model).replace('"XO"', "MARKS")).text
    assert verdict.startswith("✗ Not yet. This cell uses `MARKS`")


def test_saving_again_reloads_and_keeps_a_file_that_was_edited(my_game, notebook, tmp_path):
    notebook.answer("own-game", str(OWN.model).replace("XO", "AB"))
    assert sorted(each.name for each in tmp_path.glob("*.py")) == ["my_game.py"]
    game = importlib.import_module("my_game").new_game(2)
    game.play("1")
    assert game.view().startswith("A")
    edited = "# mine\n" + (tmp_path / "my_game.py").read_text(encoding="utf-8")
    (tmp_path / "my_game.py").write_text(edited, encoding="utf-8")
    notebook.answer("own-game", OWN.model)
    assert (tmp_path / "my_game_kept_1.py").read_text(encoding="utf-8") == edited
    assert "check(" not in edited


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("random.py", "already"),
        ("rich", "already"),
        ("my game.py", "letters"),
        ("../x.py", "letters"),
    ],
)
def test_a_file_name_that_would_do_harm_is_refused(notebook, name, reason):
    assert reason in str(
        notebook.run(f"from parlor_teach import save_cell\nsave_cell({name!r})").error
    )


def test_the_plain_board_shows_any_view_as_text_and_survives_broken_rules():
    assert "&lt;b&gt;" in markup(
        PlainBoard(broken(view=lambda self, seat=None: {"<b>": [["<b>"]]}))
    )
    assert "pot 0" in words(PlainBoard(cards))
    many = PlainBoard(lambda players: nim.NimGame(100))
    click(many, "Play")
    assert "You: 1" in words(many)
    board = PlainBoard(broken(play=lambda self, move: 1 / 0))
    click(board, "[0, 1]")
    assert "ZeroDivisionError" in words(board)
