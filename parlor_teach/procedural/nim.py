"""Nim. Take up to half of the pile. Whoever takes the last stone loses."""

import random
from collections.abc import Callable
from typing import TypeAlias

Strategy: TypeAlias = Callable[[int], int]

# The smallest pile, the largest pile, and the chance of a clever take.
LEVELS = {
    "naive": (1, 200, 0.0),
    "easy": (201, 500, 0.36),
    "hard": (501, 1500, 0.92),
}
OTHER = {"you": "computer", "computer": "you"}


def most_you_may_take(pile: int) -> int:
    if pile == 1:
        return 1
    return pile // 2


def legal_takes(pile: int) -> list[int]:
    return list(range(1, most_you_may_take(pile) + 1))


def random_take(pile: int) -> int:
    return random.randint(1, most_you_may_take(pile))


def ask_take(pile: int) -> int:
    most = most_you_may_take(pile)
    while True:
        try:
            take = int(input(f"The pile has {pile}. Take how many? "))
            if take >= 1 and take <= most:
                return take
            print(f"You may take from 1 to {most}.")
        except ValueError:
            print(f"Type a whole number from 1 to {most}.")


def play_nim(pile: int, player: str, strategy: Strategy) -> str:
    while pile > 0:
        if player == "you":
            take = ask_take(pile)
        else:
            take = strategy(pile)
            print(f"The computer takes {take}.")
        pile -= take
        player = OTHER[player]
    print(f"The winner: {player}!")
    return player


def win_table(largest: int) -> dict[int, bool]:
    table = {0: True}
    for pile in range(1, largest + 1):
        table[pile] = False
        for take in legal_takes(pile):
            if not table[pile - take]:
                table[pile] = True
    return table


def biggest_trap(pile: int) -> int:
    power = 1
    while 2 ** (power + 1) - 1 <= pile:
        power += 1
    trap: int = 2**power - 1
    return trap


def clever_take(pile: int) -> int:
    trap = biggest_trap(pile)
    if trap == pile:
        return random_take(pile)
    return pile - trap


def level_take(pile: int, level: str) -> int:
    smallest, largest, chance = LEVELS[level]
    if random.random() < chance:
        return clever_take(pile)
    return random_take(pile)


def new_game(level: str) -> tuple[int, str]:
    smallest, largest, chance = LEVELS[level]
    pile = random.randint(smallest, largest)
    player = random.choice(["you", "computer"])
    return (pile, player)


def simulate(strategy: Strategy, level: str) -> bool:
    pile, player = new_game(level)
    while pile > 0:
        if player == "you":
            pile -= strategy(pile)
        else:
            pile -= level_take(pile, level)
        player = OTHER[player]
    return player == "you"


def win_rate(strategy: Strategy, level: str = "hard", games: int = 1000) -> float:
    results = [simulate(strategy, level) for game in range(games)]
    return results.count(True) / games


def play_level(level: str) -> str:
    def computer(pile: int) -> int:
        return level_take(pile, level)

    pile, player = new_game(level)
    print(f"The pile has {pile}. First to move: {player}.")
    return play_nim(pile, player, computer)


if __name__ == "__main__":
    print("Take at least 1 stone and at most half. The last stone loses.")
    level = ""
    while level not in LEVELS:
        level = input("Naive, easy or hard? ").strip().lower()
    play_level(level)
