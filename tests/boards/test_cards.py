import ipywidgets as widgets
import pytest

from parlor_teach.boards import CardsBoard
from parlor_teach.cards import Rules
from tests.boards.player import button, choose, click, markup, parts, words


def test_the_buttons_say_what_each_move_would_do():
    board = CardsBoard("human", players=2, deck=[-15, -30, -16])
    click(board, "Take: -15 → -6", "Pass: -1 → 8")
    assert "Player 1 to move" in words(board)
    click(board, "Pass: -1 → -7", "Take: -28 → -20", "Take: +0 → -7")
    assert "The winner: Player 1!" in words(board)
    assert "1. Player 1 8 pass cards -15 -16 -7 2. Player 2 10 pass cards -30 -20" in words(board)
    assert "<b>-15</b><s>-16</s>" in markup(board)
    assert button(board, "Take").disabled
    click(board, "New game")
    assert "Cards left: 2" in words(board)


def test_the_computers_moves_since_yours_stand_out_in_the_log():
    board = CardsBoard("careful", deck=[-30, -4])
    click(board, "Pass: -1 → 8")
    assert "<li><b>Clover passed on -30.</b></li><li><b>Bramble passed on" in markup(board)
    assert "<li>You passed on -30.</li><li>You drew -30.</li>" in markup(board)
    assert "Pot: 3" in words(board)


def test_a_player_with_no_pass_cards_cannot_pass():
    board = CardsBoard(rules=Rules(passes=0))
    assert button(board, "Pass").disabled
    assert "has to be taken" in words(board)


def test_seats_and_names_wait_for_the_deal():
    board = CardsBoard(deck=[-9, -20])
    choose(board, "How many", "8")
    choose(board, "Seat 1", "always_take")
    choose(board, "Seat 2", "human")
    typed = ["[/b]", "<b>x", ":smile:", "小明", " 小明 ", "", "x" * 500, '"><i>']
    for box, name in zip(parts(board, widgets.Text), typed, strict=True):
        box.value = name
    assert "[/b]" not in words(board)
    click(board, "Deal")
    for name in (*typed[:4], "小明 2", "Fig", "x" * 20 + "…", typed[-1]):
        assert f"{name} 9 pass cards" in words(board)
    assert "-9 [/b]" in words(board)
    assert "<b>x" not in markup(board)
    assert "><i>" not in markup(board)


def test_house_rules_can_be_chosen():
    board = CardsBoard()
    choose(board, "Rules", "no_thanks")
    click(board, "Deal")
    assert "Cards left: 23" in words(board)
    assert "You 11 pass cards" in words(board)


def test_a_broken_strategy_is_explained_and_the_board_lives():
    board = CardsBoard(lambda view: "pass", rules=Rules(passes=0), deck=[-9, -20, -30])
    click(board, "Take: -9 → -9", "Ask it again")
    assert 'has to be one of ["take"]' in words(board)
    click(board, "New game")
    assert "could not" not in words(board)


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"players": 9}, "2 to 8"), ({"deck": [1]}, "not a card"), ({"opponent": "x"}, "careful")],
)
def test_wrong_arguments_are_refused_with_the_reason(options, reason):
    with pytest.raises(ValueError, match=reason):
        CardsBoard(**options)
