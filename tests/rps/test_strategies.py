import copy
import random

import pytest

from parlor_teach import rps
from parlor_teach.game import play_game
from parlor_teach.procedural import rps as procedural
from parlor_teach.rps import opponents
from parlor_teach.rps.history import History

R, P, S = rps.THROWS
ANY = {R, P, S}


@pytest.mark.parametrize(
    "table", [rps.STRATEGIES, procedural.STRATEGIES], ids=["rps", "procedural"]
)
@pytest.mark.parametrize(
    ("name", "history", "throws"),
    [
        *((name, [], ANY) for name in procedural.STRATEGIES if name != "cycle"),
        ("always_same", [(S, R), (S, P)], {S}),
        ("random_strategy", [(S, R)], ANY),
        ("beat_last", [(P, R)], {P}),
        ("beat_last", [(P, R), (P, S)], {R}),
        ("cycle", [], {R}),
        ("cycle", [(R, R)], {P}),
        ("cycle", [(R, R), (P, R)], {S}),
        ("cycle", [(R, R), (P, R), (S, R)], {R}),
        ("copy_own_last", [(R, S), (P, S)], {P}),
        ("statistical", [(S, R), (P, R), (P, S)], {P}),
        ("statistical", [(S, S), (R, R), (R, R), (P, S)], {R}),
        ("psychological", [(R, R)], {S}),
        ("psychological", [(R, P)], {R}),
        ("psychological", [(R, S)], {P, S}),
    ],
)
def test_what_each_may_throw(table, name, history, throws):
    random.seed(0)
    assert {table[name](history) for _each in range(100)} == throws


def test_statistical_beats_a_player_who_only_throws_rock():
    assert play_game(rps.Match(rounds=20), [rps.statistical, lambda _: R]).scores[0] >= 19


@pytest.mark.parametrize("seed", range(10))
def test_statistical_chooses_as_the_lessons_version_does(seed):
    def rounds(strategy):
        random.seed(seed)
        return play_game(rps.Match(rounds=100), [strategy, None]).view(0)

    assert rounds(rps.statistical) == rounds(procedural.statistical)


def test_a_copy_of_a_match_keeps_its_own_count():
    match = rps.Match()
    for throw in (R, S):
        match.play(throw)
    assert rps.statistical(match.view(0)) == R
    twin = copy.deepcopy(match)
    for throw in (R, P, R, P):
        twin.play(throw)
    assert (rps.statistical(match.view(0)), rps.statistical(twin.view(0))) == (R, S)


@pytest.mark.parametrize("name", rps.STRATEGIES)
def test_no_strategy_reads_the_whole_history_every_round(name, monkeypatch):
    read = []

    def each_round(history):
        read.append(len(history))
        return list.__iter__(history)

    def some_rounds(history, index):
        found = list.__getitem__(history, index)
        read.append(len(found) if isinstance(index, slice) else 1)
        return found

    monkeypatch.setattr(History, "__iter__", each_round)
    monkeypatch.setattr(History, "__getitem__", some_rounds)
    play_game(rps.Match(rounds=200), [rps.STRATEGIES[name], None])
    assert sum(read) <= 200


@pytest.mark.parametrize(("choice", "count"), [("secret", 7), ("classic", 3), ("cycle", 1)])
def test_the_draw_of_an_opponent(choice, count):
    random.seed(0)
    drawn = {opponents.draw(choice) for _each in range(200)}
    assert len(drawn) == count
    assert drawn <= set(rps.STRATEGIES) == set(opponents.HABITS)


@pytest.mark.parametrize("typed", ["beat_last", " Beat Last ", "beat-last", "ｂｅａｔ＿ｌａｓｔ"])
def test_a_name_as_people_type_it(typed):
    assert opponents.choice_named(typed) == "beat_last"
