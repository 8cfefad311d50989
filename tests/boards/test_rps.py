import random
import sys
import time

import pytest

from parlor_teach import rps
from parlor_teach.boards import RpsBoard
from tests.boards.player import button, choose, click, markup, words


def test_a_match_to_its_end_and_another():
    board = RpsBoard(opponent="cycle", target=2)
    click(board, "Rock", "Rock", "Rock")
    assert "1 : 1 First to 2 Ties: 1" in words(board)
    assert "1 = 2 ✗ 3 ✓" in words(board)
    click(board, "Paper")
    assert "You win the match, 2 to 1!" in words(board)
    assert button(board, "Rock").disabled
    click(board, "Play again", "Paper")
    assert "1 : 0" in words(board)


def test_a_secret_opponent_is_named_only_at_the_end():
    random.seed(2)
    board = RpsBoard()
    while not button(board, "Rock").disabled:
        assert not any(name in markup(board) for name in rps.STRATEGIES)
        click(board, random.choice(["Rock", "Paper", "Scissors"]))
    assert words(board).split("You were playing ")[1].split(".")[0] in rps.STRATEGIES


def test_choosing_an_opponent_starts_afresh():
    board = RpsBoard(opponent=lambda history: "scissors")
    click(board, "Rock")
    choose(board, "Opponent", "cycle")
    click(board, "Scissors")
    assert "0 : 1" in words(board)


def test_two_boards_share_nothing_not_even_a_strategys_memory():
    class Alternating:
        def __init__(self):
            self.throws = ["paper", "scissors"]

        def __call__(self, history):
            return self.throws.pop()

    shared = Alternating()
    first, second = RpsBoard(opponent=shared), RpsBoard(opponent=shared)
    click(first, "Rock", "Rock")
    click(second, "Rock")
    assert "1 : 1" in words(first)
    assert "1 : 0" in words(second)


def test_the_strategy_sees_its_own_side_and_not_the_coming_throw():
    board = RpsBoard(opponent=lambda history: print(history) or "paper")
    click(board, "Rock", "Scissors")
    assert "The strategy printed: [('paper', 'rock')]" in words(board)


def loops(history):
    while True:
        pass


def floods(history):
    while True:
        print("rock")


class BreaksAtBirth:
    def __init__(self):
        raise RuntimeError("no")


@pytest.mark.parametrize(
    ("strategy", "notice"),
    [
        (lambda history: history[-1], "IndexError"),
        (lambda history: history.append(1), "may not change it"),
        (lambda history: None, "Is a return missing?"),
        (lambda history: "<b>lizard", 'gave "<b>lizard"'),
        (lambda history: ["rock"], 'gave ["rock"]'),
        (lambda: "rock", "takes 0 positional arguments"),
        (lambda history: input(), "nobody is there to type"),
        (lambda history: time.sleep(60), "Take the pause out"),
        (lambda history: sys.exit(), "would shut Python down"),
        (loops, "a loop that never ends"),
        (floods, "printing"),
        (BreaksAtBirth, "RuntimeError: no"),
    ],
)
def test_a_broken_strategy_is_explained_and_the_board_lives(strategy, notice, monkeypatch):
    if strategy is loops:
        monkeypatch.setattr("parlor_teach.guard.budget.TIME_LIMIT", 0.2)
    board = RpsBoard(opponent=strategy)
    click(board, "Rock", "Paper")
    assert notice in words(board)
    assert "0 : 0" in words(board)
    choose(board, "Opponent", "cycle")
    click(board, "Paper")
    assert "1 : 0" in words(board)
    assert "could not" not in words(board)


def test_a_name_stays_text():
    def strategy(history):
        return "rock"

    strategy.__name__ = "<img src=x>"
    assert "<img" not in markup(RpsBoard(opponent=strategy))


def test_a_wrong_opponent_is_refused_with_the_reason():
    with pytest.raises(ValueError, match='nothing called "rock"'):
        RpsBoard(opponent=rps.cycle([]))
    with pytest.raises(TypeError, match="no brackets"):
        RpsBoard(opponent=None)
