import random

import pytest

from parlor_teach import cards
from parlor_teach.cards.classes import CardGame
from parlor_teach.cards.rules import CARDS


@pytest.mark.parametrize("players", [2, 3, 8])
def test_it_plays_as_the_finished_game_does(players):
    chance = random.Random(players)
    deck = chance.sample(CARDS, len(CARDS))
    game, finished = (
        CardGame([str(seat) for seat in range(players)], deck),
        cards.CardGame(players, deck),
    )
    while not finished.is_over:
        assert (game.is_over, game.turn, game.card) == (False, finished.turn, finished.view().card)
        finished.play(move := chance.choice(finished.legal_moves()))
        game.take() if move == "take" else game.pass_on()
    assert game.is_over
    assert [each.score for each in game.players] == list(finished.scores)
    assert game.winners() == [str(seat) for seat in finished.winners]


def test_it_refuses_a_pass_with_no_pass_card_and_a_take_with_no_card():
    game = CardGame(["Ann", "Bo"], [-10])
    game.current.passes = 0
    with pytest.raises(ValueError, match="have to take"):
        game.pass_on()
    game.take()
    with pytest.raises(ValueError, match="no card"):
        game.take()
    assert [each.cards for each in game.players] == [[-10], []]
