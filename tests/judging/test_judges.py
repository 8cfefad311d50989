import random

import pytest

from parlor_teach.judging.judges import must_choose
from parlor_teach.judging.trial import try_answers


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_a_fair_die_passes_however_many_sides_it_has_and_a_loaded_one_does_not(sides):
    faces = list(range(sides))

    def judge(trial, roll):
        must_choose(trial, roll, (), faces)

    for seed in range(10):
        die = random.Random(seed)
        assert try_answers(judge, lambda die=die: die.choice(faces)) is None
    assert try_answers(judge, lambda: random.choice([*faces, 0, 0])).reason == "unfair"
