"""Each strategy reads the finished rounds, as (mine, theirs), and returns its next throw."""

import random
from collections.abc import Sequence

from parlor_teach.game import Strategy
from parlor_teach.rps.champion import Champion
from parlor_teach.rps.history import Round, their_throws
from parlor_teach.rps.rules import BEATS, LOSES_TO, THROWS, outcome


def always_same(history: Sequence[Round]) -> str:
    if not history:
        return random.choice(THROWS)
    opening, _theirs = history[0]
    return opening


def random_strategy(history: Sequence[Round]) -> str:
    return random.choice(THROWS)


def beat_last(history: Sequence[Round]) -> str:
    if not history:
        return random.choice(THROWS)
    _mine, theirs = history[-1]
    return LOSES_TO[theirs]


def cycle(history: Sequence[Round]) -> str:
    return THROWS[len(history) % 3]


def copy_own_last(history: Sequence[Round]) -> str:
    if not history:
        return random.choice(THROWS)
    mine, _theirs = history[-1]
    return mine


def statistical(history: Sequence[Round]) -> str:
    if not history:
        return random.choice(THROWS)
    counts = their_throws(history)
    favourite = max(counts, key=counts.__getitem__)  # on equal counts, the one thrown first
    return LOSES_TO[favourite]


def psychological(history: Sequence[Round]) -> str:
    if not history:
        return random.choice(THROWS)
    mine, theirs = history[-1]
    result = outcome(mine, theirs)
    if result == "tie":
        return BEATS[mine]
    if result == "lose":
        return mine
    return random.choice([BEATS[mine], LOSES_TO[mine]])


STRATEGIES: dict[str, Strategy] = {
    "always_same": always_same,
    "random_strategy": random_strategy,
    "beat_last": beat_last,
    "cycle": cycle,
    "copy_own_last": copy_own_last,
    "statistical": statistical,
    "psychological": psychological,
    "champion": Champion,
}
LADDER = ["always_same", "cycle", "beat_last", "statistical", "psychological", "champion"]
