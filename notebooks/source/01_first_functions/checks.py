"""The judges of lesson 01 that are programs."""

import re

from parlor_teach.judging.judges import every, must_be_text, must_mention
from parlor_teach.judging.trial import Attempt, Trial
from parlor_teach.text.message import Message, say, show
from parlor_teach.text.phrasebook import Phrasebook

_ = Phrasebook.beside(__file__)


def judge_chant(trial: Trial, chant: object) -> None:
    attempt = trial.call(chant)
    if not must_be_text(attempt).strip():
        raise attempt.wrong(_("`{call}` gave `{got}`, but a chant needs some words."), "empty")


def _must_stand_apart(attempt: Attempt, *parts: object) -> None:
    for part in parts:
        if not re.search(rf"(?<![a-z\d]){part}(?![a-z\d])", attempt.run.value, re.I):
            problem = _("`{call}` gave `{got}`, where `{part}` runs into its neighbour.")
            raise attempt.wrong(problem, "squashed", part=part)


def judge_announce(trial: Trial, announce: object) -> Message:
    def judge_one(args: tuple[str, str]) -> None:
        attempt = trial.call(announce, *args)
        name, throw = args
        must_mention(attempt, name)
        must_mention(attempt, throw)
        _must_stand_apart(attempt, name, throw)
        if re.search(
            rf"{throw} ?(threw|throws|chose|played|出了?) ?{name}", attempt.run.value, re.I
        ):
            problem = _("`{call}` gave `{got}`, but it is `{name}` who does the throwing.")
            raise attempt.wrong(problem, "swapped", name=name)

    every([("Robot", "rock"), ("Owl", "paper"), ("The computer", "scissors")], judge_one)
    return say(_("For example: `{got}`."), got=show(trial.call(announce, "Owl", "paper").run.value))


def judge_score_line(trial: Trial, score_line: object) -> None:
    def judge_one(scores: tuple[int, int]) -> None:
        attempt = trial.call(score_line, *scores)
        must_mention(attempt, *scores)
        _must_stand_apart(attempt, *scores)

    every([(3, 1), (0, 4), (2, 2), (17, 25)], judge_one)


def judge_banner(trial: Trial, banner: object) -> None:
    def judge_one(args: tuple[str, int]) -> None:
        attempt = trial.call(banner, *args)
        name, points = args
        stars = "*" * points
        # Whether the stars stand apart from the name is a matter of taste.
        shape = rf"\s*{re.escape(stars)}\s*{name.upper()}\s*{re.escape(stars)}\s*"
        if not re.fullmatch(shape, must_be_text(attempt)):
            attempt.must_give(f"{stars} {name.upper()} {stars}")

    every([("Owl", 3), ("robot", 5), ("The computer", 1)], judge_one)
