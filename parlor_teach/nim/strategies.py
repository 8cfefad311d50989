"""Each strategy sees the pile, and returns how many to take."""

import random

from parlor_teach.nim.rules import losing_pile_within, most_to_take, require_pile


def random_take(pile: int) -> int:
    require_pile(pile)
    return random.randint(1, most_to_take(pile))


def clever_take(pile: int) -> int:
    """The one take that wins, or a random one where none does."""
    require_pile(pile)
    return pile - losing_pile_within(pile) or random_take(pile)


STRATEGIES = {"random": random_take, "clever": clever_take}
