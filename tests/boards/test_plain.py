import pytest

from parlor_teach import nim, rps
from parlor_teach.boards import PlainBoard
from tests.boards.player import button, click, deliver_click, words


class Picking:
    """Each letter can be picked once, and the last pick wins."""

    def __init__(self, players):
        self.players, self.turn, self.left, self.winners = players, 0, list("abcdef"), []

    @property
    def is_over(self):
        return not self.left

    def view(self, seat=None):
        return len(self.left)

    def legal_moves(self):
        return self.left

    def play(self, move):
        self.left.remove(move)
        self.winners = [] if self.left else [self.turn]
        self.turn = (self.turn + 1) % self.players


class PickingAtOnce(Picking):
    simultaneous = True


def test_a_throw_is_secret_until_the_other_is_in():
    board = PlainBoard(rps, "human")
    click(board, "paper")
    assert "paper" not in words(board)
    click(board, "rock", "scissors")
    assert "Player 1: (secret for now) Player 2: rock Player 1: paper" in words(board)


def test_moves_are_secret_until_every_seat_has_moved_or_the_game_ends():
    board = PlainBoard(PickingAtOnce, "human", players=4)
    secrets = []
    for move in "abcdef":
        click(board, move)
        secrets.append(words(board).count("secret"))
    assert secrets == [1, 2, 3, 0, 1, 0]


def test_a_computer_that_opens_keeps_its_secret_too():
    def new_game(players):
        game = PickingAtOnce(players)
        game.turn = 1
        return game

    assert "Player 2: (secret for now)" in words(PlainBoard(new_game))


def test_a_late_click_does_not_play_the_next_move_along():
    board = PlainBoard(Picking, "human")
    first = button(board, "a")
    deliver_click(first)
    deliver_click(first)
    assert words(board).endswith("5 Player 2 to move Player 1: a")
    click(board, "New game", "a")


@pytest.mark.parametrize(("pile", "label"), [(60, "1"), (62, "Play")])
def test_a_new_game_offers_only_its_own_moves(pile, label):
    piles = [4, pile]
    board = PlainBoard(lambda players: nim.NimGame(piles.pop()), "human")
    click(board, label, "29", "New game")
    shown = [each for each in board._moves.children if each.layout.display != "none"]
    assert [each.description for each in shown] == ["1", "2"]
