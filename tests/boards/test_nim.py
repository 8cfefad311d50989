import random
import re

import ipywidgets as widgets
import pytest

from parlor_teach.boards import NimBoard
from tests.boards.player import button, choose, click, control, markup, parts, set_control, words


def how_many(board):
    return control(board, "How many", widgets.Text)


def pile(board):
    return int(re.search(r"(\d+) stones?", words(board))[1])


def take(board, *counts):
    for count in counts:
        how_many(board).value = str(count)
        click(board, f"Take {count}, leave {pile(board) - count}")


def test_a_game_to_its_end_with_its_moves():
    board = NimBoard(opponent="clever", pile=6, first=0)
    set_control(board, "Opponent's name", widgets.Text, " <b>小明 ")
    take(board, 3, 1)
    assert "You win!" in words(board)
    assert "<b>小明 took 1, leaving 2. You took 3, leaving 3." in words(board)
    assert "<b>小" not in markup(board)
    assert button(board, "Take stones").disabled
    click(board, "New game")
    assert pile(board) == 6


def test_a_take_is_previewed_and_only_legal_ones_are_offered():
    board = NimBoard(pile=9, first=0)
    for typed, offered in (("3", 3), (" ４ ", 4), ("", 1)):
        how_many(board).value = typed
        assert markup(board).count("parlor-going") == offered
        assert not button(board, f"Take {offered}, leave {9 - offered}").disabled
    assert pile(board) == 9


def send_enter(box):
    box._handle_custom_msg({"event": "submit"}, [])


def confirm_enters(box, **typed):
    box.set_state({"enters_confirmed": box.enters_heard, **typed})


@pytest.mark.parametrize(
    "typed", ["5", "0", "-1", "2.5", "two", "<b>", pytest.param("9" * 5000, id="long")]
)
def test_a_take_that_is_not_allowed_is_not_swapped_for_another(typed):
    board = NimBoard(pile=9, first=0)
    how_many(board).value = typed
    send_enter(how_many(board))
    confirm_enters(how_many(board))
    assert button(board, "Choose from 1 to 4").disabled
    assert (pile(board), markup(board).count("parlor-going")) == (9, 0)


def test_enter_waits_for_the_typing_that_it_overtook():
    board = NimBoard("human", pile=40, first=0)
    box = how_many(board)
    box.value = "1"
    send_enter(box)
    assert pile(board) == 40
    confirm_enters(box, value="12")
    assert (pile(board), box.value) == (28, "")


def test_two_enters_that_are_confirmed_together_play_twice():
    board = NimBoard("human", pile=40, first=0)
    send_enter(how_many(board))
    send_enter(how_many(board))
    confirm_enters(how_many(board))
    assert pile(board) == 38


def test_the_box_and_the_slider_follow_each_other():
    board = NimBoard(pile=40, first=0)
    (slider,) = parts(board, widgets.IntSlider)
    slider.value = 7
    assert how_many(board).value == "7"
    how_many(board).value = "０9"
    assert (slider.value, how_many(board).value) == (9, "０9")


def test_every_stone_of_a_big_pile_is_drawn():
    board = NimBoard(pile=1500, first=0)
    how_many(board).value = "477"
    kept, going, _holes = (each.split("M")[1:] for each in re.findall(r' d="(.*?)"', markup(board)))
    assert (len(set(kept)), len(set(going)), len({*kept, *going})) == (1023, 477, 1500)


def test_undo_takes_back_the_computers_answer_too_but_not_its_opening():
    board = NimBoard(opponent=lambda pile: 1, pile=20, first=1)
    assert button(board, "Undo").disabled
    take(board, 5, 2)
    click(board, "Undo")
    assert pile(board) == 13
    click(board, "Undo")
    assert (pile(board), button(board, "Undo").disabled) == (19, True)


def test_two_people_take_turns_and_undo_one_move():
    board = NimBoard(opponent="human", pile=4, first=0)
    take(board, 2, 1)
    click(board, "Undo")
    assert "Player 2 to move" in words(board)
    take(board, 1, 1)
    assert "Player 2 wins." in words(board)


def test_the_coach_is_off_until_asked_and_finds_the_turning_point():
    board = NimBoard(opponent="clever", pile=10, first=0)
    assert "Coach" not in words(board)
    set_control(board, "Coach", widgets.Checkbox, True)
    assert "is won for the player to move" in words(board)
    take(board, 2)
    assert "is lost for the player to move" in words(board)
    take(board, 1, 1, 1)
    assert "Move 1 threw the win away. You took 2 from 10, and 3 would have won." in words(board)
    assert "You took 2, leaving 8. ◀ the turning point" in words(board)


def test_the_coach_blames_nobody_for_a_lost_start():
    board = NimBoard(opponent="clever", pile=3, first=0)
    set_control(board, "Coach", widgets.Checkbox, True)
    take(board, 1, 1)
    assert "No win was thrown away" in words(board)


@pytest.mark.parametrize(
    ("level", "piles"), [("naive", (1, 200)), ("easy", (201, 500)), ("hard", (501, 1500))]
)
def test_each_level_has_its_piles_and_either_side_starts(level, piles):
    random.seed(1)
    board, starters = NimBoard(opponent="human", pile=5), set()
    choose(board, "Level", level)
    for _game in range(20):
        assert piles[0] <= pile(board) <= piles[1]
        starters.add("Player 1 to move" in words(board))
        click(board, "New game")
    assert starters == {True, False}


def test_a_levels_name_is_an_opponent():
    assert pile(NimBoard(opponent=" Hard", first=0)) > 500


@pytest.mark.parametrize(
    ("strategy", "notice"),
    [
        (lambda pile: pile, "one of 1 … 4"),
        (lambda pile: pile / 2, "use //"),
        (lambda pile: True, "gave True"),
        (lambda pile: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_broken_strategy_is_explained_and_the_board_lives(strategy, notice):
    board = NimBoard(opponent=strategy, pile=10, first=0)
    take(board, 2)
    click(board, "Ask it again")
    assert notice in words(board)
    click(board, "Undo")
    assert (pile(board), notice in words(board)) == (10, False)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"pile": 10**100}, "1 to 2000 stones"),
        ({"pile": 0}, "1 to 2000 stones"),
        ({"level": "tricky"}, "naive, easy, hard"),
        ({"opponent": "wizard"}, "random, clever"),
        ({"first": 2}, "seats 0 and 1"),
    ],
)
def test_wrong_arguments_are_refused_with_the_reason(options, reason):
    with pytest.raises(ValueError, match=reason):
        NimBoard(**options)
