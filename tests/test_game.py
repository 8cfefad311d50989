import random

import pytest

from parlor_teach import rps
from parlor_teach.game import fresh, play_game
from parlor_teach.nim import NimGame
from parlor_teach.text.translation import speaking


class Counting:
    def __init__(self):
        self.calls = 0

    def __call__(self, history):
        self.calls += 1
        return rps.THROWS[self.calls % 3]


def throws(match, seat):
    return [mine for mine, _theirs in match.view(seat)]


def test_fresh_gives_each_game_its_own_memory():
    shared = Counting()
    assert fresh(rps.cycle) is rps.cycle
    assert [fresh(each)([]) for each in (Counting, Counting, shared, shared)] == ["paper"] * 4
    assert shared.calls == 0


def test_one_instance_in_both_seats_is_two_players():
    shared = Counting()
    assert play_game(rps.Match(rounds=9), [shared, shared]).ties == 9


def test_a_seed_repeats_a_game():
    def played(seed):
        random.seed(seed)
        own = lambda history: random.choice(rps.THROWS)  # noqa: E731
        return list(play_game(rps.Match(rounds=40), [own, None]).view(0))

    assert played(3) == played(3) != played(4)


@pytest.mark.parametrize("rival", [None, rps.random_strategy, lambda _: random.choice(rps.THROWS)])
def test_a_strategy_that_seeds_cannot_fix_its_rivals_throws(rival):
    def seeder(history, seed=random.seed):
        seed(1)
        return random.choice(rps.THROWS)

    random.seed(0)
    match = play_game(rps.Match(rounds=60), [seeder, rival])
    assert len(set(throws(match, 0))) == 1
    assert set(throws(match, 1)) == set(rps.THROWS)


def test_strategies_that_tie_for_ever_meet_the_limit():
    with pytest.raises(RuntimeError, match="had not ended after 10000 moves"):
        play_game(rps.Match(target=5), [rps.cycle, rps.cycle])


def test_a_set_number_of_rounds_is_never_cut_short():
    assert play_game(rps.Match(rounds=6000), [rps.cycle, rps.cycle]).ties == 6000


def test_each_seat_needs_a_strategy():
    with pytest.raises(ValueError, match="needs 2 strategies, not 1"):
        play_game(rps.Match(), [rps.cycle])


def test_its_errors_are_in_the_courses_language():
    with speaking("zh"), pytest.raises(ValueError, match="座位"):
        play_game(NimGame(5), [None])
