"""What a click does on any board, when it comes twice or too late."""

import pytest
from ipywidgets import Button

from parlor_teach import nim
from parlor_teach.boards import CardsBoard, NimBoard, PlainBoard, RpsBoard
from parlor_teach.boards.frame import button
from tests.boards.player import deliver_click, parts, words

# Each game ends at the second click on the first move.
GAMES = [
    (lambda: RpsBoard(lambda history: "scissors", target=2), "Rock", "You win the match"),
    (lambda: NimBoard("human", pile=2, first=0), "Take", "Player 1 wins"),
    (lambda: CardsBoard("human", players=2, deck=[-5, -9]), "Take", "The winner"),
    (lambda: PlainBoard(lambda players: nim.NimGame(2), "human"), "1", "The winner"),
]


@pytest.mark.parametrize(("new_board", "label", "result"), GAMES)
def test_two_clicks_play_twice_and_one_after_the_end_does_nothing(new_board, label, result):
    board = new_board()
    (move,) = [each for each in parts(board, Button) if each.description.startswith(label)]
    move.click()
    assert result not in words(board)
    move.click()
    at_the_end = words(board)
    assert result in at_the_end
    deliver_click(move)
    assert words(board) == at_the_end


def test_a_disabled_button_does_not_act():
    acts = []
    made = button("Go", lambda: acts.append("went"))
    for made.disabled in (True, False):
        deliver_click(made)
    assert acts == ["went"]
