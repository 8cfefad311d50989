import pytest
from ipywidgets import Button

from parlor_teach.network import host, join
from tests.boards.player import button, click, parts
from tests.network.wires import eventually


def test_two_boards_play_a_round_and_hear_that_the_host_has_gone():
    with host("rps") as referee:
        ann = join(referee.address, "<b>Ann")
        eventually(ann, "1 of 2 are here (<b>Ann)")
        bo = join(referee.address, "Bo")
        eventually(bo, "<b>Ann ☆")
        click(bo, "Rock")
        assert button(bo, "Paper").disabled
        eventually(ann, "Bo ☆")
        click(ann, "Paper")
        eventually(bo, "0 : 1")
        eventually(ann, "1 : 0")
    eventually(ann, "The host has gone")


def test_a_board_that_joins_out_of_turn_waits():
    with host("cards", 2) as referee:
        ann, bo = join(referee.address, "Ann"), join(referee.address, "Bo")
        eventually(bo, "Ann to move")
        eventually(ann, "Your turn")
        click(ann, "Pass: -1 → 8")
        eventually(bo, "Your turn")


@pytest.mark.parametrize(
    ("game", "label", "news"),
    [("nim", "Take 1", "Ann took 1,"), ("cards", "Pass:", "Ann passed on")],
)
def test_each_game_has_its_own_board(game, label, news):
    with host(game, 2, computers=1) as referee:
        board = join(referee.address, "Ann")
        eventually(board, "Your turn")
        (found,) = [b.description for b in parts(board, Button) if b.description.startswith(label)]
        click(board, found)
        eventually(board, news)
