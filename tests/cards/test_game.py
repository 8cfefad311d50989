import copy
import itertools
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlor_teach import cards
from parlor_teach.cards import NO_THANKS, CardGame, Rules, cost, score
from parlor_teach.cards.rules import CARDS
from parlor_teach.game import play_game
from tests.cards.originals import each_original

decks = st.permutations(CARDS)
house_rules = st.builds(Rules, st.integers(0, 20), st.booleans(), st.none() | st.integers(0, 12))
games = st.builds(CardGame, st.integers(2, 8), decks, house_rules)
dice = st.integers(0, 999).map(random.Random)


def positions(game, dice):
    yield game
    while not game.is_over:
        game.play(dice.choice(game.legal_moves()))
        yield game


@each_original
def test_it_replays_the_original(original):
    game = CardGame(original["players"], original["deck"])
    for move, seat in zip(original["moves"], original["seats"], strict=True):
        assert (game.turn, game.winners) == (int(seat), [])
        game.play({"T": "take", "P": "pass"}[move])
    assert (game.passes, game.scores) == (original["passes"], original["scores"])
    assert game.winners == [game.scores.index(max(game.scores))]


@pytest.mark.parametrize(
    ("hand", "passes", "points"),
    [([-15, -16, -17], 0, -15), ([-3, -5, -6, -35], 4, -39), (list(CARDS), 18, 15), ([], 9, 9)],
)
def test_scores(hand, passes, points):
    assert score(hand, passes) == points


@given(decks, st.integers(0, 32))
def test_cost_is_the_fall_in_the_score(deck, size):
    hand, card = deck[:size], deck[size]
    assert cost(card, hand) == score(hand, 0) - score([*hand, card], 0)


@given(games, dice)
def test_cards_and_pass_cards_are_conserved_and_the_game_ends(game, dice):
    passes = sum(game.passes)
    for moves, position in enumerate(positions(game, dice)):
        view = position.view()
        showing = [] if view.card is None else [view.card]
        assert sorted([*itertools.chain(*view.hands), *showing, *view.unseen]) == sorted(CARDS)
        assert sum(view.passes) + view.pot == passes
        assert min(view.passes) >= 0
        assert moves <= game.move_limit
    assert (len(view.unseen), view.pot, game.legal_moves()) == (game.rules.removed, 0, [])


@given(games, dice)
def test_an_illegal_move_changes_nothing(game, dice):
    for position in positions(game, dice):
        before = copy.deepcopy(vars(position))
        move = dice.choice(["take", "pass", "TAKE", None, 1, ["take"]])
        if move not in position.legal_moves():
            with pytest.raises(ValueError, match=r"is over|has to take|A move is"):
                position.play(move)
        assert vars(position) == before


@given(decks, house_rules, st.integers(1, 12), dice)
def test_no_view_reveals_the_order_of_the_deck_or_the_removed_cards(deck, rules, drawn, dice):
    other = deck[:drawn] + dice.sample(deck[drawn:], 33 - drawn)
    one, two = CardGame(3, deck, rules), CardGame(3, other, rules)
    while sum(map(len, one.hands)) < drawn:
        assert [one.view(seat) for seat in range(3)] == [two.view(seat) for seat in range(3)]
        move = dice.choice(one.legal_moves())
        one.play(move)
        two.play(move)


@given(games, dice)
def test_a_game_from_a_view_looks_the_same_and_is_its_own(game, dice):
    for position in itertools.islice(positions(game, dice), 0, None, 17):
        view = position.view()
        twin = CardGame.from_view(view)
        assert twin.view() == view
        play_game(twin, [None] * twin.players)
        assert position.view() == view
        assert json.loads(json.dumps(view))[:3] == [view.seat, view.card, view.pot]


def test_from_view_deals_the_removed_cards_too():
    random.seed(1)
    view, drawn = CardGame(3, CARDS, NO_THANKS).view(), set()
    for _deal in range(400):
        game = CardGame.from_view(view)
        game.play("take")
        drawn.add(game.card)
    assert drawn == set(CARDS[1:])


def test_the_published_game():
    dealt = [CardGame(players, rules=NO_THANKS).passes[0] for players in range(3, 8)]
    assert dealt == [11, 11, 11, 9, 7]
    game = play_game(CardGame(3, rules=NO_THANKS), [cards.STRATEGIES["always_take"]] * 3)
    assert list(map(len, game.hands)) == [24, 0, 0]


def test_equal_scores_share_the_win():
    assert play_game(CardGame(3, [-10]), [lambda view: "take"] * 3).winners == [1, 2]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        *(({"players": count}, "2 to 8 players") for count in (1, 9, True, "3", 10**100)),
        ({"deck": [-3, -3]}, "-3 in it twice"),
        ({"deck": [3]}, "3 is not a card"),
        ({"deck": [-3.0]}, "is not a card"),
        ({"deck": []}, "no card to draw"),
        ({"deck": 5}, "a list of cards"),
        ({"deck": itertools.repeat(-3)}, "twice"),
        ({"deck": [-3], "rules": NO_THANKS}, "9 are removed"),
        ({"rules": "no thanks"}, "NO_THANKS"),
        ({"rules": Rules(passes=-1)}, "from 0 to 99"),
        ({"rules": Rules(taker_draws="no")}, "True or False"),
    ],
)
def test_a_wrong_deal_is_refused_with_the_reason(options, reason):
    with pytest.raises(ValueError, match=reason):
        CardGame(**options)
