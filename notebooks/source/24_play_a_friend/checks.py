"""The judges of lesson 24 that are programs."""

import json
from typing import Any

from parlor_teach.game import PrivateRandom
from parlor_teach.judging.judges import every, must_be_text
from parlor_teach.judging.trial import Trial
from parlor_teach.procedural import friends as ready
from parlor_teach.rps import THROWS
from parlor_teach.text.message import say, show
from parlor_teach.text.phrasebook import Phrasebook

from .pretend_referee import Complaint, LeftWaiting, Wire

_ = Phrasebook.beside(__file__)


def judge_message(trial: Trial, move_message: object) -> None:
    def judge_one(move: Any) -> None:
        attempt = trial.call(move_message, move)
        text, want = must_be_text(attempt), ready.move_message(move)
        sent = trial.attempt(json.loads, text)
        if sent.run.stoppage:
            raise attempt.wrong(_("`{call}` gave `{got}`, which is not JSON."), "not-json")
        if sent.run.value != json.loads(want):
            attempt.must_give(want)

    every(["rock", "paper", 3], judge_one)


def paper_then_rock(history: list[list[str]]) -> str:
    """It ties now and then, and needs the history to know when."""
    return "rock" if history and history[-1][0] == "paper" else "paper"


def only_scissors(history: object) -> str:
    return "scissors"


def judge_client(trial: Trial, play_match: object) -> None:
    for seat, strategy, wins in (
        (0, paper_then_rock, True),
        (0, only_scissors, False),
        (1, paper_then_rock, True),
        (1, only_scissors, False),
    ):
        wire = Wire(seat)
        attempt = trial.attempt(play_match, wire, "Ann", strategy)
        if attempt.run.stoppage and isinstance(error := attempt.run.stoppage.error, Complaint):
            wrong = attempt.wrong("", "waiting" if isinstance(error, LeftWaiting) else "")
            wrong.summary = say(str(error))
            raise wrong
        attempt.must_finish()
        if not wire.match.is_over:
            raise attempt.wrong(_("`{call}` returned before the match was over."), "early")
        if wire.name != "Ann" or len(wire.match.view()) != 2 + wins:
            raise attempt.wrong(
                _("`{call}` should use the name and the strategy that it is given.")
            )
        attempt.must_give(wins)


def judge_seal(trial: Trial, seal: object) -> None:
    salts = []
    for throw in (*THROWS, "rock"):
        attempt = trial.call(seal, throw)
        match attempt.run.value:
            case (str(sealed), str(salt)) if sealed == ready.fingerprint(throw + salt):
                salts.append(salt)
            case _:
                problem = _(
                    "`{call}` gave `{got}`. It should give two strings: "
                    "the fingerprint of the throw with the salt after it, and then that salt."
                )
                raise attempt.wrong(problem, "pair")
    with PrivateRandom(1):
        first = trial.call(seal, "rock").run.value
    with PrivateRandom(1):
        if len(set(salts)) > 1 and trial.call(seal, "rock").run.value == first:
            raise attempt.wrong(_("A seed can repeat that salt. Use `secrets`, and not `random`."))
    if len(set(salts)) < len(salts):
        raise attempt.wrong(_("`{call}` used the same salt twice."), "reused")
    if min(map(len, salts)) < 16:
        problem = _("The salt `{salt}` is so short that a computer could try every one like it.")
        raise attempt.wrong(problem, "short", salt=show(min(salts, key=len)))
