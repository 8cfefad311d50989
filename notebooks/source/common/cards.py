"""What the card lessons share: names, hands, and a comparison with our own code."""

import random
import re
from collections.abc import Iterable, Mapping
from itertools import permutations

from parlor_teach.cards.rules import CARDS
from parlor_teach.judging.trial import Script, Trial
from parlor_teach.procedural import cards as ready

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


_chance = random.Random(14)
HANDS = [
    [-15],
    [-10, -20],
    [-15, -16],
    *map(list, permutations([-15, -16, -17])),
    [-5, -7],
    [-3, -5, -6, -35],
    [],
    [-35, -34, -4, -3],
    *(_chance.sample(CARDS, size) for size in (8, 12, 20, 33)),
]


def shows(text: str, part: object) -> bool:
    """As a whole number, where it is one: 4 is not in "14" or "-4"."""
    return bool(re.search(rf"(?<![\d-]){re.escape(str(part))}(?!\d)", text))


def must_agree(
    trial: Trial,
    answers: Mapping[str, object],
    references: Mapping[str, object],
    lines: Iterable[str],
    questions: Iterable[str],
) -> None:
    """Runs the same lines on the learner's code and on ours, and asks both the same questions."""
    script, ours = Script(trial, ready=ready, **answers), {"ready": ready, **references}
    for line in lines:
        script.do(line)
        exec(line, ours)
    for question in questions:
        script.ask(question).must_give(eval(question, ours))
