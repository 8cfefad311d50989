"""Plays a game that nobody has seen before, knowing only which words it may want typed."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from types import FrameType
from typing import Any

from parlor_teach.guard.learner_code import functions_of
from parlor_teach.guard.stoppages import Cause
from parlor_teach.judging.trial import Attempt, Trial
from parlor_teach.text.phrasebook import Phrasebook

_ = Phrasebook.beside(__file__)

MOST_REPLIES = 3000
# Nonsense, and the ways into and out of whatever menus a learner may have thought of.
OTHER_REPLIES = ["banana", "", "1", "2", "3", "0", "y", "n", "yes", "no", "q", "quit"]
WAYS_OUT = ["0", "n", "no", "q", "quit", "stop", ""]


def any_of(words: list[str]) -> str:
    return random.choice(words if random.random() < 0.7 else OTHER_REPLIES)


def _looking_for_a_way_out(replies: Iterator[str]) -> Iterator[str]:
    yield from islice(replies, MOST_REPLIES // 10)
    for reply in replies:
        yield reply
        yield from random.sample(WAYS_OUT, random.randint(0, 2))


def play_through(trial: Trial, play: object, replies: Iterator[str]) -> Attempt:
    def one_by_one() -> Iterator[str]:
        for reply in islice(_looking_for_a_way_out(replies), MOST_REPLIES):
            # A long game is neither a flood nor an endless loop, as long as it keeps asking.
            trial.guard.run.output.seek(0)
            trial.guard.renew_budget()
            yield reply

    attempt = trial.attempt(play, replies=one_by_one())
    if attempt.run.stoppage and attempt.run.stoppage.cause is Cause.MORE_INPUT:
        problem = _("`{call}` was still asking after {count} replies. The game has to end.")
        raise attempt.wrong(problem, "endless", count=MOST_REPLIES)
    attempt.must_finish()
    if not attempt.run.typed:
        raise attempt.wrong(_("`{call}` ended without asking the player anything."), "no-input")
    return attempt


@contextmanager
def watching(function: object, note: Callable[[list[Any], Any], None]) -> Iterator[None]:
    """Tells `note` the arguments and the result of each call, by whatever name it is made."""
    codes = [each.__code__ for each in functions_of(function)]

    def see(frame: FrameType, event: str, result: Any) -> None:
        if event == "return" and (code := frame.f_code) in codes:
            note([frame.f_locals.get(e) for e in code.co_varnames[: code.co_argcount]], result)

    before = sys.getprofile()
    sys.setprofile(see)
    try:
        yield
    finally:
        sys.setprofile(before)
