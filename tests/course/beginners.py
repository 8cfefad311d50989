"""Answers that models wrote as beginners, without sight of the checks, and labelled themselves."""

import json
from pathlib import Path
from types import SimpleNamespace

from tests.course.slips import compiles


def answers_in(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    answers = [json.loads(each) for each in lines]
    return [SimpleNamespace(**each, compiles=compiles(each["cell"])) for each in answers]


BEGINNERS = answers_in("beginner_answers.jsonl")
# These two measure the advice.
FRESH = answers_in("fresh_answers.jsonl")
HARDER = answers_in("harder_answers.jsonl")
