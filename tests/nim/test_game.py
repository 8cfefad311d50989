import copy
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlor_teach import nim
from parlor_teach.game import play_game


def test_legal_takes():
    takes = {pile: list(nim.legal_takes(pile)) for pile in (0, 1, 2, 3, 7, 8)}
    assert takes == {0: [], 1: [1], 2: [1], 3: [1], 7: [1, 2, 3], 8: [1, 2, 3, 4]}


@given(st.integers(1, 5000), st.integers(0, 1), st.randoms())
def test_whoever_takes_the_last_stone_loses(pile, first, dice):
    game = nim.NimGame(pile, first=first)
    assert game.turn == first
    while not game.is_over:
        assert (game.winners, game.view(), game.view(1)) == ([], game.pile, game.pile)
        mover = game.turn
        game.play(dice.choice(game.legal_moves()))
    assert (game.winners, game.view(), list(game.legal_moves())) == ([1 - mover], 0, [])
    with pytest.raises(ValueError, match="over"):
        game.play(1)


@pytest.mark.parametrize("move", [0, -1, 4, 2.0, 2.5, "2", True, None])
def test_an_illegal_take_states_the_range_and_changes_nothing(move):
    game = nim.NimGame(7)
    with pytest.raises(ValueError, match="from 1 to 3"):
        game.play(move)
    assert (game.pile, game.turn) == (7, 0)


@pytest.mark.parametrize("arguments", [(0,), (-3,), (2.5,), ("7",), (7, 2)])
def test_a_senseless_game_is_refused(arguments):
    with pytest.raises(ValueError, match=r"whole number from 1|seats 0 and 1"):
        nim.NimGame(*arguments)


def test_a_copy_goes_its_own_way():
    game = nim.NimGame(10)
    copy.deepcopy(game).play(5)
    assert game.pile == 10


def test_the_loop_plays_any_pile():
    random.seed(0)
    assert play_game(nim.NimGame(10**100), [nim.clever_take, None]).winners == [0]
    assert play_game(nim.new_game(2), [None, None]).is_over
    with pytest.raises(ValueError, match="2 players, not 3"):
        nim.new_game(3)
