import random

import pytest
from parlor_teach.notebooks.source.common.nim import exact_win_rate

from parlor_teach import nim
from parlor_teach.game import play_game
from parlor_teach.procedural import nim as procedural

both = pytest.mark.parametrize("module", [nim, procedural], ids=["nim", "procedural"])
LEVELS = [("naive", 1, 200, 0), ("easy", 201, 500, 0.36), ("hard", 501, 1500, 0.92)]


@both
def test_the_clever_take_against_brute_force(module):
    won = [True]
    for pile in range(1, 3001):
        legal = range(1, max(1, pile // 2) + 1)
        winning = [take for take in legal if not won[pile - take]]
        won.append(bool(winning))
        assert len(winning) <= 1
        assert module.clever_take(pile) in (winning or legal)
    assert procedural.win_table(200) == dict(enumerate(won[:201]))


@both
def test_known_takes_and_a_googol(module):
    assert [module.clever_take(pile) for pile in (6, 8, 100, 1500)] == [3, 1, 37, 477]
    assert 10**100 - module.clever_take(10**100) == 2**332 - 1
    assert 1 <= module.clever_take(2**400 - 1) < 2**399


@both
def test_from_a_lost_pile_every_take_is_drawn(module):
    random.seed(0)
    assert {module.clever_take(7) for _each in range(100)} == {1, 2, 3}


@pytest.mark.parametrize(("name", "smallest", "largest", "chance"), LEVELS)
def test_a_levels_piles_starters_and_chance(name, smallest, largest, chance):
    random.seed(0)
    level = nim.LEVELS[name]
    games = [level.new_game() for _each in range(20_000)]
    assert {game.pile for game in games} == set(range(smallest, largest + 1))
    assert sum(game.turn for game in games) / len(games) == pytest.approx(0.5, abs=0.02)
    takes = [level.strategy(1500) for _each in range(20_000)]
    assert takes.count(477) / len(takes) == pytest.approx(chance, abs=0.01)
    assert procedural.LEVELS[name] == (smallest, largest, chance)
    assert {procedural.new_game(name)[1] for _each in range(50)} == {"you", "computer"}


@pytest.mark.parametrize(("name", "chance", "exact"), [("clever", 1, 0.735), ("random", 0, 0.045)])
def test_the_figures_that_lesson_12_quotes(name, chance, exact):
    random.seed(0)
    assert exact_win_rate(chance, "hard") == pytest.approx(exact, abs=0.0005)
    level, strategy = nim.LEVELS["hard"], nim.STRATEGIES[name]
    games = [play_game(level.new_game(), [strategy, level.strategy]) for _each in range(5000)]
    assert sum(game.winners == [0] for game in games) / 5000 == pytest.approx(exact, abs=0.02)
    assert procedural.win_rate(strategy, games=5000) == pytest.approx(exact, abs=0.02)
