import random

import pytest

from parlor_teach import rps
from parlor_teach.boards import RpsBoard
from parlor_teach.game import fresh, play_game
from tests.boards.player import click, words

CHAMPION = rps.STRATEGIES["champion"]


def win_stay_lose_shift(history):
    """A person's habit, kept to only two times in three."""
    if not history or random.random() < 1 / 3:
        return random.choice(rps.THROWS)
    mine, theirs = history[-1]
    return mine if rps.outcome(mine, theirs) == "win" else rps.rules.LOSES_TO[mine]


def changes_its_plan(history):
    return (rps.cycle, rps.beat_last, rps.always_same)[len(history) // 100 % 3](history)


@pytest.mark.parametrize(
    ("rival", "net"),
    [
        *((rps.STRATEGIES[name], 130) for name in rps.LADDER[:-1]),
        (win_stay_lose_shift, 130),
        (changes_its_plan, 200),
    ],
)
def test_it_learns_a_rival_within_300_rounds(rival, net):
    random.seed(0)
    mine, theirs = play_game(rps.Match(rounds=300), [CHAMPION, rival]).scores
    assert mine - theirs > net


def test_it_can_join_a_match_late_and_start_another():
    player = fresh(CHAMPION)
    assert player([("rock", "scissors")] * 30) == "rock"
    assert player([("rock", "paper")] * 20) == "scissors"


def test_the_board_says_what_it_expected_and_why():
    board = RpsBoard("champion", target=50)
    click(board, "Rock")
    assert "no clue yet" in words(board)
    click(board, *["Rock"] * 12)
    assert "It expected Rock" in words(board)
    assert "Its best clue: " in words(board)
