"""The judges of lesson 10 that are programs."""

from parlor_teach.judging.judges import every
from parlor_teach.judging.trial import Trial
from parlor_teach.nim.rules import is_losing, losing_pile_within
from parlor_teach.procedural import nim as ready

from ..common.nim import must_be_legal


def judge_table_take(trial: Trial, table_take: object) -> None:
    def judge_one(pile: int) -> None:
        attempt = trial.call(table_take, pile, ready.win_table(pile))
        if is_losing(pile):
            must_be_legal(attempt, pile)
        else:
            attempt.must_give(pile - losing_pile_within(pile))

    every([2, 4, 5, 6, 3, 1, *range(7, 34)], judge_one)
