"""The judges of lesson 05 that are programs."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from parlor_teach.guard.running import replaced
from parlor_teach.judging.judges import asks, every
from parlor_teach.judging.trial import Trial
from parlor_teach.procedural import rps as ready
from parlor_teach.text.message import show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.rps import ROUNDS, THROWS
from ..common.rps_matches import (
    TARGET,
    must_be_first_to_five,
    must_keep_player_posted,
    must_name_the_winner,
    typing,
)
from ..common.screens import MY_SIDE, THEIR_SIDE, Endings, must_label_rightly

_ = Phrasebook.beside(__file__)


def judge_round(trial: Trial, play_round: object) -> None:
    def judge_one(throws: tuple[str, str]) -> None:
        attempt = trial.call(play_round, *throws)
        attempt.must_give(ready.outcome(*throws))
        screen = attempt.run.printed.casefold()
        for throw in throws:
            if throw not in screen:
                problem = _("`{call}` should print both throws, but `{throw}` was not shown.")
                raise attempt.wrong(problem, "not-shown", throw=throw)
        result = attempt.run.value
        screens[result] = screen.replace(throws[0], "").replace(throws[1], "")
        if twins := [
            each for each in screens if each != result and screens[each] == screens[result]
        ]:
            problem = _(
                "`{call}` should say that this is a `{result}`, but it looks like a `{twin}`."
            )
            raise attempt.wrong(problem, "no-result", result=show(result), twin=show(twins[0]))
        must_label_rightly(attempt, screen, (MY_SIDE, throws[0]), (THEIR_SIDE, throws[1]))
        must_name_the_winner(attempt, screen, result)

    screens: dict[str, str] = {}
    every(sorted(ROUNDS, key=lambda throws: throws[0] == throws[1]), judge_one)


@contextmanager
def throws_drawn() -> Iterator[list[str]]:
    """The throws that `random.choice` gives meanwhile. Other ways to draw go unseen."""
    drawn: list[str] = []
    real = random.choice

    def choice(options: Sequence[Any]) -> Any:
        chosen = real(options)
        if chosen in THROWS:
            drawn.append(chosen)
        return chosen

    with replaced(vars(random), "choice", choice):
        yield drawn


def judge_play_match(trial: Trial, play_match: object) -> None:
    endings = Endings()
    met = set()  # the computer's throws, worked out from the scores
    for pattern in ["r", "p", "s", "rps", "sp", "rrs"] * 3:
        with throws_drawn() as drawn:
            attempt = trial.call(play_match, replies=typing(*pattern))
        rounds = len(attempt.run.typed)
        if "<function" in attempt.run.printed:
            raise attempt.wrong(_("`{call}` shows a function where it should show a throw."))
        if rounds > 1 and len(drawn) == 1:
            problem = _(
                "In `{call}` the computer chose one throw, and kept it for {rounds} rounds."
            )
            raise attempt.wrong(problem, "one-draw", rounds=rounds)
        theirs = drawn if len(drawn) == rounds else None
        must_be_first_to_five(attempt, attempt.run.value, theirs)
        scores = attempt.run.value
        ending, won = must_keep_player_posted(attempt, theirs), scores["win"] == TARGET
        must_name_the_winner(attempt, ending, "win" if won else "lose")
        endings.add(attempt, ending, won=won)
        if len(pattern) == 1:
            met |= {
                each for each in THROWS if scores[ready.outcome(ready.full_name(pattern), each)]
            }
    if unmet := set(THROWS) - met:
        problem = _("In `{call}` the computer never threw `{throw}`. It should throw at random.")
        raise attempt.wrong(problem, throw=min(unmet))


judge_ask_throw = asks(
    (["rock"], "rock"),
    (["p"], "paper"),
    (["scissors"], "scissors"),
    (["banana", "s"], "scissors"),
    ([" ROCK "], "rock"),
    (["P"], "paper"),
    (["", "rocket", "x", "3", "r"], "rock"),
)
judge_ask_target = asks(
    (["short"], 3),
    (["normal"], 5),
    (["long"], 10),
    ([""], 5),
    (["huge", "long"], 10),
    ([" Short "], 3),
    (["a", "b", " LONG"], 10),
)
