"""The judge of the rock-paper-scissors project. It holds a game to its brief, and to no more."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from parlor_teach.judging.trial import Trial, Wrong
from parlor_teach.text.message import say, show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.projects import any_of, play_through, watching

_ = Phrasebook.beside(__file__)

FEWEST_THROWS, MOST_THROWS = 4, 101
MOST_GAMES = 300
FOR_THE_OTHER = {"win": "lose", "lose": "win", "tie": "tie"}


def judge_project(trial: Trial, throws: Any, outcome: object, play: object) -> None:
    is_list = isinstance(throws, list | tuple) and all(isinstance(each, str) for each in throws)
    if not (is_list and FEWEST_THROWS <= len(set(throws)) <= MOST_THROWS):
        problem = _("`THROWS` should be a list of 4 to 101 different strings, but it is `{got}`.")
        raise Wrong(say(problem, got=show(throws)), "throws")
    _must_be_a_referee(trial, throws, outcome)
    _must_take_every_throw(trial, list(throws), outcome, play)


def _must_be_a_referee(trial: Trial, throws: list[str], outcome: object) -> None:
    calls = {pair: trial.call(outcome, *pair) for pair in product(throws, repeat=2)}
    for attempt in calls.values():
        if attempt.run.value not in list(FOR_THE_OTHER):
            problem = _('`{call}` gave `{got}`. It should give `"win"`, `"lose"` or `"tie"`.')
            raise attempt.wrong(problem, "word")
    for (mine, theirs), attempt in calls.items():
        mirror = calls[theirs, mine]
        if mine == theirs:
            attempt.must_give("tie")
        elif mirror.run.value != FOR_THE_OTHER[attempt.run.value]:
            problem = _("`{call}` gave `{got}`, and `{mirror}` gave `{other}`. They do not agree.")
            raise attempt.wrong(problem, "mirror", mirror=mirror.call, other=show(mirror.run.value))
    for mine in throws:
        results = [calls[mine, theirs].run.value for theirs in throws]
        if "lose" not in results:
            problem = _("Nothing beats `{throw}`, so nobody would throw anything else.")
            raise Wrong(say(problem, throw=show(mine)), "unbeatable")
        if "win" not in results:
            problem = _("`{throw}` beats nothing, so nobody would ever throw it.")
            raise Wrong(say(problem, throw=show(mine)), "useless")


def _must_take_every_throw(trial: Trial, throws: list[str], outcome: object, play: object) -> None:
    unplayed, typed = list(throws), [""]

    def replies() -> Iterator[str]:
        while True:
            typed[0] = any_of(unplayed + throws)
            yield typed[0]

    def note(arguments: list[Any], _result: object) -> None:
        unplayed[:] = [each for each in unplayed if not (each == typed[0] and each in arguments)]

    with watching(outcome, note):
        for game in range(MOST_GAMES):
            attempt = play_through(trial, play, replies())
            if game >= 2 and not unplayed:
                return
    problem = _("In `{call}`, typing `{throw}` never sent that throw to your `outcome`.")
    raise attempt.wrong(problem, "unplayed", throw=unplayed[0])
