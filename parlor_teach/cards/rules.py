"""The cards, what they score, and the house rules."""

from collections.abc import Collection
from typing import NamedTuple

CARDS = range(-3, -36, -1)
PLAYER_COUNTS = range(2, 9)


class Rules(NamedTuple):
    """The defaults are the original's."""

    removed: int = 0  # cards that are put away unseen
    taker_draws: bool = False  # or else the next player does
    passes: int | None = 9  # for each player; None deals fewer at a fuller table

    def passes_each(self, players: int) -> int:
        if self.passes is not None:
            return self.passes
        return 11 if players <= 5 else 9 if players == 6 else 7


NO_THANKS = Rules(removed=9, taker_draws=True, passes=None)
HOUSE_RULES = {"original": Rules(), "no_thanks": NO_THANKS}


def score(cards: Collection[int], passes: int) -> int:
    """Of a run, only the card nearest zero counts."""
    return passes + sum(card for card in cards if card + 1 not in cards)


def cost(card: int, cards: Collection[int]) -> int:
    """The points that `card` would lose for a hand. Below zero, it would be a gain."""
    lost = 0 if card + 1 in cards else -card
    saved = 1 - card if card - 1 in cards else 0
    return lost - saved


def runs(cards: Collection[int]) -> list[list[int]]:
    """Nearest zero first, so each run starts with the card that counts."""
    found: list[list[int]] = []
    for card in sorted(cards, reverse=True):
        if card + 1 not in cards:
            found.append([])
        found[-1].append(card)
    return found
