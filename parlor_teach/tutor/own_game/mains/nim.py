"""How a learner's Nim starts."""

import random

from parlor_teach.procedural.nim import Strategy
from parlor_teach.tutor.own_game.my import my


def by_table(pile: int) -> int:
    take: int = my.table_take(pile, my.win_table(pile))
    return take


OPPONENTS: dict[str, Strategy] = {
    "random": my.random_take,
    "table": by_table,
    "clever": my.clever_take,
    "my_strategy": my.my_strategy,
}


def play() -> None:
    print("Take at least 1 stone and at most half. The last stone loses.")
    print("Opponents:", ", ".join(OPPONENTS))
    print("Levels, with big piles:", ", ".join(my.LEVELS))
    name = input("Type one, or just press Enter: ").strip().lower()
    if name in OPPONENTS:
        my.play_nim(random.randint(16, 30), "you", OPPONENTS[name])
    elif name in my.LEVELS:
        my.play_level(name)
    else:
        if name != "":
            print(f"Nobody is called {name}, so the computer will take at random.")
        my.play_nim(random.randint(16, 30), "you", my.random_take)


def play_with_class() -> None:
    my.Nim().run()
