"""Answers that models wrote as beginners, without sight of the checks, and labelled themselves."""

import json
from pathlib import Path
from types import SimpleNamespace

_LINES = Path(__file__).with_name("beginner_answers.jsonl").read_text(encoding="utf-8").splitlines()
BEGINNERS = [SimpleNamespace(**json.loads(each)) for each in _LINES]
