"""Rock-paper-scissors opponents that learn."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import TypeAlias

from parlor_teach import rps

History: TypeAlias = Sequence[tuple[str, str]]
Strategy: TypeAlias = Callable[[History], str]

THROWS = ["rock", "paper", "scissors"]
LOSES_TO = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
POINTS = {"win": 1, "tie": 0, "lose": -1}


def answer_to(counts: Counter[str]) -> str:
    if len(counts) == 0:
        return random.choice(THROWS)
    favourite, times = counts.most_common(1)[0]
    return LOSES_TO[favourite]


def followers(throws: list[str]) -> dict[str, Counter[str]]:
    table: dict[str, Counter[str]] = defaultdict(Counter)
    for index in range(1, len(throws)):
        table[throws[index - 1]][throws[index]] += 1
    return table


def markov(history: History) -> str:
    if len(history) == 0:
        return random.choice(THROWS)
    throws = [theirs for mine, theirs in history]
    return answer_to(followers(throws)[throws[-1]])


class RoundReader:
    def __init__(self) -> None:
        self.table: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def __call__(self, history: History) -> str:
        if len(history) == 0:
            return random.choice(THROWS)
        if len(history) >= 2:
            mine, theirs = history[-1]
            self.table[history[-2]][theirs] += 1
        return answer_to(self.table[history[-1]])


class Council:
    def __init__(self, advisers: list[Strategy]) -> None:
        self.advisers = advisers
        self.points = [0 for adviser in advisers]
        self.advice: list[str] = []

    def reward(self, theirs: str) -> None:
        for index in range(len(self.advice)):
            self.points[index] += POINTS[rps.outcome(self.advice[index], theirs)]

    def vote(self) -> str:
        votes: Counter[str] = Counter()
        for index in range(len(self.advice)):
            votes[self.advice[index]] += max(self.points[index], 0)
        return votes.most_common(1)[0][0]

    def __call__(self, history: History) -> str:
        if len(history) > 0:
            mine, theirs = history[-1]
            self.reward(theirs)
        self.advice = [adviser(history) for adviser in self.advisers]
        return self.vote()
