"""The judges of lesson 05 that are programs."""

from parlor_teach.judging.judges import asks, every
from parlor_teach.judging.trial import Trial
from parlor_teach.procedural import rps as ready
from parlor_teach.text.message import show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.endings import praises
from ..common.rps import ROUNDS
from ..common.rps_matches import judge_random_match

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
        if "win" in screens and praises(screens.get("lose", "")) and not praises(screens["win"]):
            raise attempt.wrong(_("`{call}` returns the right result, but prints the wrong one."))

    screens: dict[str, str] = {}
    every(sorted(ROUNDS, key=lambda throws: throws[0] == throws[1]), judge_one)


judge_ask_throw = asks(
    (["rock"], "rock"),
    (["p"], "paper"),
    (["scissors"], "scissors"),
    (["banana", "s"], "scissors"),
    ([" ROCK "], "rock"),
    (["P"], "paper"),
    (["", "rocket", "x", "3", "r"], "rock"),
)
judge_play_match = judge_random_match
judge_ask_target = asks(
    (["short"], 3),
    (["normal"], 5),
    (["long"], 10),
    ([""], 5),
    (["huge", "long"], 10),
    ([" Short "], 3),
    (["a", "b", " LONG"], 10),
)
