"""The judges of lesson 03 that are programs."""

from parlor_teach.judging.judges import must_choose
from parlor_teach.judging.trial import Trial

from ..common.rps import THROWS


def judge_random_throw(trial: Trial, random_throw: object) -> None:
    must_choose(trial, random_throw, (), THROWS)
