import random
import sys
import time
from collections import Counter
from types import SimpleNamespace

import pytest

from parlor_teach import cards, nim, rps
from parlor_teach.arena import tournament
from parlor_teach.arena.results import wilson_interval
from parlor_teach.arena.tournaments import rotations, tables_for


def rock(history):
    return "rock"


def paper(history):
    return "paper"


def test_shares_intervals_and_the_head_to_head_grid():
    results = tournament(rps, {"<b>": rock, "Paper": paper, "Also": paper}, 10)
    assert results.shares == {"Paper": 0.75, "Also": 0.75, "<b>": 0}
    assert results.against("Paper", "<b>").share == 1
    assert repr(results).splitlines()[-1] == "<b>: 0.0% (0.0% to 16.1%)"
    html = results._repr_html_()
    assert all(part in html for part in ("Head to head", "<img", "&lt;b&gt;", "53.1% to 88.8%"))
    assert "<b>" not in html


def test_the_interval_holds_the_truth_95_times_in_100():
    dice = random.Random(0)
    shares = [sum(dice.random() < 0.3 for _game in range(60)) / 60 for _trial in range(2000)]
    held = sum(low <= 0.3 <= high for low, high in (wilson_interval(each, 60) for each in shares))
    assert 0.93 < held / 2000 < 0.97


def test_seats_are_rotated():
    assert tournament(lambda players: nim.NimGame(6), [nim.clever_take] * 2, 9).shares == {
        "clever_take": 0.5,
        "clever_take 2": 0.5,
    }
    seatings = list(rotations("abc", 20, random.Random(0)))
    assert set(Counter(each for order in seatings for each in enumerate(order)).values()) == {20}
    assert len(set(map(tuple, seatings))) == 6


def test_a_big_field_is_drawn_so_that_everybody_plays_equally():
    tables = tables_for(list(range(30)), 3, random.Random(0))
    assert set(Counter(each for table in tables for each in table).values()) == {45}
    assert all(len(set(table)) == 3 for table in tables)


def test_a_seed_repeats_it_and_leaves_the_callers_dice_alone():
    def played(seed):
        return repr(tournament(cards, ["bold", "eager", None], 6, seed=seed))

    before = random.getstate()
    assert played(1) == played(1) != played(3)
    assert random.getstate() == before


def test_two_that_always_tie_finish_even_at_first_to_five():
    for game in (rps, lambda players: rps.Match(target=5)):
        assert set(tournament(game, [rock, rock], 2).shares.values()) == {0.5}


def loops(history):
    while True:
        pass


@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        (lambda history: 1 / 0, "ZeroDivisionError"),
        (lambda history: "lizard", '"lizard"'),
        (lambda history: history.clear(), "may not change it"),
        (lambda history: sys.exit(), "shut Python down"),
        (lambda history: time.sleep(99), "Take the pause out"),
        (lambda history: input(), "nobody is there"),
        (loops, "a loop that never ends"),
    ],
)
def test_a_broken_strategy_forfeits_with_the_reason(broken, reason, monkeypatch):
    if broken is loops:
        monkeypatch.setattr("parlor_teach.guard.budget.TIME_LIMIT", 0.3)
    results = tournament(rps, {"broken": broken, "rock": rock, "paper": paper}, 6)
    assert results.shares == {"paper": 1, "rock": 0.5, "broken": 0}
    assert "`broken` forfeited 12 of its games" in repr(results)
    assert reason in repr(results)


def test_a_strategy_that_fails_now_and_then_loses_only_those_games():
    def flaky(history):
        assert history or random.random() < 0.5
        return "paper"

    standing = tournament(rps, [flaky, rock], 40, seed=0).against("flaky", "rock")
    assert 10 < standing.forfeits < 30
    assert standing.share == 1 - standing.forfeits / 40


def test_strategies_cannot_reach_each_other():
    class Counting:
        calls = 0

        def __call__(self, history):
            self.calls += 1
            return "paper" if self.calls == len(history) + 1 else "scissors"

    def seer(history):
        random.seed(1)
        next_throw = random.choice(rps.THROWS)
        random.seed(1)
        return rps.rules.LOSES_TO[next_throw]

    shared = Counting()
    assert set(tournament(rps, [shared, shared], 4).shares.values()) == {0.5}
    for victim in ("random_strategy", None, lambda history: random.choice(rps.THROWS)):
        assert tournament(rps, [seer, victim], 30, seed=0).shares["seer"] < 0.8


def test_any_game_on_the_protocol():
    game = SimpleNamespace(new_game=lambda players: nim.NimGame(40), STRATEGIES=nim.STRATEGIES)
    assert tournament(game, ["Clever ", "random"], 20, seed=0).shares["Clever "] > 0.8


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("rps", [rock, paper]), "no quotes"),
        ((rps, [rock]), "from 2 to 200"),
        ((rps, [rock, "wizard"]), "beat_last"),
        ((rps, [rock, 3]), "not a strategy"),
        ((rps, rock), "a list or a dictionary"),
        ((rps, [rock, paper], 10**9), "games must be"),
    ],
)
def test_wrong_arguments_are_refused_with_the_reason(arguments, reason):
    with pytest.raises((TypeError, ValueError), match=reason):
        tournament(*arguments)


def test_a_notebook_gets_a_progress_bar_and_a_ladder(notebook, capsys):
    notebook.run("from parlor_teach import nim, rps\nfrom parlor_teach.arena import *")
    shown = notebook.run("ladder(nim, nim.clever_take, 200)")
    assert shown.text.splitlines()[-1].endswith("★ beaten")
    assert notebook.run("ladder(rps, lambda h: 0, 4)").text.count("0%") == 6
    capsys.readouterr()
    tournament(rps, [rock, paper], 4)
    assert f"\r[{'#' * 20}{'.' * 20}] 2/4" in capsys.readouterr().out
