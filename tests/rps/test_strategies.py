import random

import pytest

from parlor_teach import rps
from parlor_teach.game import play_game
from parlor_teach.procedural import rps as procedural
from parlor_teach.rps import opponents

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


@pytest.mark.parametrize(("choice", "count"), [("secret", 7), ("classic", 3), ("cycle", 1)])
def test_the_draw_of_an_opponent(choice, count):
    random.seed(0)
    drawn = {opponents.draw(choice) for _each in range(200)}
    assert len(drawn) == count
    assert drawn <= set(rps.STRATEGIES) == set(opponents.HABITS)


@pytest.mark.parametrize("typed", ["beat_last", " Beat Last ", "beat-last", "ｂｅａｔ＿ｌａｓｔ"])
def test_a_name_as_people_type_it(typed):
    assert opponents.choice_named(typed) == "beat_last"
