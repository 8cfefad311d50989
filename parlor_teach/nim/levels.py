"""The three levels: how big the pile is, and how often the computer thinks."""

import random
from dataclasses import dataclass

from parlor_teach.nim.game import NimGame
from parlor_teach.nim.strategies import clever_take, random_take
from parlor_teach.text.translation import _


@dataclass(frozen=True)
class Level:
    smallest: int
    largest: int
    chance: float  # of the clever take, on each of the computer's turns

    def new_game(self) -> NimGame:
        return NimGame(random.randint(self.smallest, self.largest), first=random.randrange(2))

    def strategy(self, pile: int) -> int:
        return clever_take(pile) if random.random() < self.chance else random_take(pile)


LEVELS = {
    "naive": Level(1, 200, chance=0),
    "easy": Level(201, 500, chance=0.36),
    "hard": Level(501, 1500, chance=0.92),
}


def new_game(players: int = 2) -> NimGame:
    if players != 2:
        raise ValueError(_("Nim is for 2 players, not {players!r}.").format(players=players))
    return LEVELS["hard"].new_game()
