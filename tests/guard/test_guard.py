"""Code with no checkpoints in it, as in a learner's own file. Cells are in tutor/test_runaways."""

import builtins
import sys
import time

import pytest

from parlor_teach.guard import budget, running
from tests.guard.runaways import ALONE, LOOP, PLAIN, RAISED_BY_PYTHON, RETRIED, SWALLOWED, source

CASES = [
    *((body, words, wrapping) for body, words in PLAIN for wrapping in (ALONE, SWALLOWED, RETRIED)),
    *((body, words, ALONE) for body, words in RAISED_BY_PYTHON),
]


def world():
    return sys.exc_info(), sys.gettrace(), sys.stdout, sys.stderr, builtins.input, time.sleep


@pytest.mark.parametrize(("body", "words", "wrapping"), CASES)
def test_it_is_stopped_and_all_is_put_back(body, words, wrapping, monkeypatch):
    if words == LOOP:
        monkeypatch.setattr(budget, "TIME_LIMIT", 0.05)
    names = {}
    exec(source(body, wrapping), names)
    before = world()
    with running.Guard(names["f"]) as guarded:
        run = guarded.call(names["f"], "rock", "rock")
    assert words in str(run.stoppage.explain("f()"))
    assert world() == before
    assert names["sleep"] is time.sleep


def test_a_conversation_is_scripted_and_its_short_pauses_are_skipped():
    def game():
        time.sleep(4)
        print("Hello,", input("Name? "))

    with running.Guard(game) as guarded:
        run = guarded.call(game, replies=["Owl"])
    assert (run.stoppage, run.printed, run.screen) == (
        None,
        "Hello, Owl\n",
        "Name? Owl\nHello, Owl\n",
    )


def test_the_stop_button_is_not_swallowed():
    def stopped():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), running.Guard(stopped) as guarded:
        guarded.call(stopped)
