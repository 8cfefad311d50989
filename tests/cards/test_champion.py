import random

from hypothesis import given
from hypothesis import strategies as st

from parlor_teach.cards import STRATEGIES, CardGame, Rules, cost
from parlor_teach.cards.imagining import Daydream
from parlor_teach.cards.styles import COIN, Beliefs, Style, choices_between
from parlor_teach.game import fresh


def test_it_sends_a_free_card_round_but_not_past_a_player_who_must_take():
    game = CardGame(3, [-34])
    game.hands[0] = [-33]
    assert fresh(STRATEGIES["champion"])(game.view()) == "pass"
    game.hands[1], game.pot, game.passes[1] = [-35], 12, 0
    game.hands[2] = [-30]
    assert fresh(STRATEGIES["champion"])(game.view()) == "take"


@given(st.integers(2, 8), st.integers(0, 999))
def test_what_it_infers_from_its_views_really_happened(players, seed):
    random.seed(seed)
    game, last, happened = CardGame(players), None, []
    while not game.is_over:
        view, move = game.view(), random.choice(game.legal_moves())
        if view.seat == 0:
            for seat, price, pot, took in choices_between(*last, view) if last else ():
                (real,) = [each for each in happened if each[0] == seat]
                assert (real[1], real[3]) == (price, took)
                assert real[2] == pot or (took and real[2] < pot)
            last, happened = (view, move == "pass"), []
        happened.append(
            (view.seat, cost(view.card, view.hands[view.seat]), view.pot, move == "take")
        )
        game.play(move)


def beliefs_after_a_game(*rivals):
    game, beliefs, last = CardGame(3), Beliefs(3), None
    while not game.is_over:
        view = game.view()
        move = STRATEGIES[("careful", *rivals)[view.seat]](view)
        if view.seat == 0:
            if last:
                beliefs.learn(*last, view)
            last = view, move == "pass"
        game.play(move)
    return beliefs.likeliest()[1:]


def test_it_works_out_its_rivals_styles():
    random.seed(1)
    bold, coins = zip(*(beliefs_after_a_game("bold", "random") for _game in range(20)), strict=True)
    assert sum(abs(each.slack - 19) <= 3 for each in bold) >= 16
    assert coins.count(COIN) >= 12


@given(st.permutations(range(-35, -2)), st.booleans())
def test_an_imagined_game_is_scored_by_the_real_rules(deck, taker_draws):
    view = CardGame(3, deck, Rules(taker_draws=taker_draws)).view()
    dream = Daydream(view, [Style(1, 12)] * 3)
    dream.play_out(deck, "pass")
    hands = [[card for card, seat in dream.owners.items() if seat == each] for each in range(3)]
    assert view._replace(hands=hands, passes=[0] * 3).scores == dream.points
    assert sum(dream.passes) == 27
