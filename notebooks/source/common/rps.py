"""What the rock-paper-scissors lessons share: cases, and a judge of strategies."""

import random
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from parlor_teach.judging.judges import every, must_choose
from parlor_teach.judging.trial import Judge, Trial
from parlor_teach.procedural import rps as ready
from parlor_teach.rps.history import History, Round

THROWS = ready.THROWS
RESULTS = ["win", "lose", "tie"]
ROUNDS = [(mine, theirs) for mine in THROWS for theirs in THROWS]


def scoreboard(results: Sequence[str]) -> dict[str, int]:
    return {result: results.count(result) for result in RESULTS}


def histories() -> list[History]:
    """Every history of up to two rounds, then longer ones at random."""
    chance = random.Random(6)
    short = [rounds for size in (0, 1, 2) for rounds in product(ROUNDS, repeat=size)]
    longer = [chance.choices(ROUNDS, k=size) for size in range(3, 13) for _each in range(4)]
    return [History(rounds) for rounds in (*short, *longer)]


def throws_like(allowed: Callable[[Sequence[Round]], list[str]], cases: Iterable[History]) -> Judge:
    """`allowed` gives the throws among which a strategy should pick evenly."""
    listed = list(cases)

    def judge(trial: Trial, strategy: object) -> None:
        def judge_one(history: History) -> None:
            # Evenness takes hundreds of calls, so it is measured on the shortest histories only.
            must_choose(trial, strategy, (history,), allowed(history), evenly=len(history) < 2)

        every(listed, judge_one)

    return judge


def opening_then(rule: Callable[[list[Round]], str]) -> Callable[[Sequence[Round]], list[str]]:
    return lambda history: [rule(list(history))] if history else THROWS
