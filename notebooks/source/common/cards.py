"""What the card lessons share: names, hands, and a comparison with our own code."""

import random
import re
from collections.abc import Iterable, Mapping
from itertools import permutations

from parlor_teach.cards.rules import CARDS
from parlor_teach.judging.trial import Attempt, Script, Trial
from parlor_teach.procedural import cards as ready

from .screens import must_name_rightly, name_pattern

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
    """As a whole number, where it is one: 4 is not in "14" or "-4". A name may be in any case."""
    as_written = re.search(rf"(?<![\d-]){re.escape(str(part))}(?!\d)", text)
    return bool(as_written or re.search(name_pattern(part), text.casefold()))


def must_crown_only(attempt: Attempt, screen: str, winners: Iterable[str]) -> None:
    must_name_rightly(attempt, screen, winners, {name: name_pattern(name) for name in NAMES})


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
