"""What the Nim lessons share: the test of a legal take, and exact win rates."""

from collections.abc import Callable
from functools import cache

from parlor_teach.judging.trial import Attempt
from parlor_teach.nim import LEVELS
from parlor_teach.nim.rules import is_losing, losing_pile_within, most_to_take
from parlor_teach.text.phrasebook import Phrasebook

_ = Phrasebook.beside(__file__)


def named(name: str, strategy: Callable[[int], object]) -> Callable[[int], object]:
    """So that a verdict can quote it."""
    strategy.__name__ = name
    return strategy


def must_be_legal(attempt: Attempt, pile: int) -> None:
    take = attempt.run.value
    if type(take) is not int or not 1 <= take <= most_to_take(pile):
        problem = _("`{call}` gave `{got}`, but it should give a whole number from 1 to {most}.")
        raise attempt.wrong(problem, "illegal", most=most_to_take(pile))


@cache
def exact_win_rate(my_chance: float, level: str) -> float:
    """For a player who is clever with `my_chance` and otherwise random, with a fair start."""
    rival = LEVELS[level]
    chances = (my_chance, rival.chance)
    wins = ([1.0], [0.0])  # my chance of winning, by who is to move and by pile
    totals = ([0.0, 1.0], [0.0, 0.0])  # running sums of those, to average a range at once
    for pile in range(1, rival.largest + 1):
        most = most_to_take(pile)
        for mover, other in ((0, 1), (1, 0)):
            at_random = (totals[other][pile] - totals[other][pile - most]) / most
            clever = at_random if is_losing(pile) else wins[other][losing_pile_within(pile)]
            wins[mover].append(chances[mover] * clever + (1 - chances[mover]) * at_random)
            totals[mover].append(totals[mover][-1] + wins[mover][-1])
    piles = range(rival.smallest, rival.largest + 1)
    return sum(wins[0][pile] + wins[1][pile] for pile in piles) / (2 * len(piles))
