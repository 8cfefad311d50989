import random

import pytest

from parlor_teach.cards import NO_THANKS, STRATEGIES, CardGame, Rules
from parlor_teach.game import play_game


@pytest.mark.parametrize(
    ("name", "card", "hand", "least_pot"),
    [
        ("careful", -30, (), 18),
        ("bold", -30, (), 11),
        ("patient", -30, (), 10),
        ("eager", -30, (), 8),
        ("careful", -30, (-29,), 0),
        ("patient", -30, (-31,), 0),
    ],
)
def test_a_rule_of_thumb_counts_runs(name, card, hand, least_pot):
    view = CardGame(2, [card]).view()._replace(hands=(hand, ()))
    moves = [STRATEGIES[name](view._replace(pot=pot)) for pot in range(20)]
    assert moves == ["pass"] * least_pot + ["take"] * (20 - least_pot)


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("rules", [Rules(), NO_THANKS, Rules(passes=0)])
def test_each_plays_legally_to_the_end(name, rules):
    random.seed(0)
    for players in (2, 8):
        game = CardGame(players, range(-24, -36, -1), rules)
        assert play_game(game, [STRATEGIES[name]] * players).winners
