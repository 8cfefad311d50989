"""Small ways to guess a throw. Here a throw is 0, 1 or 2, and each beats the one before it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

Past = dict[str, list[int]]  # by what is watched: "mine", "theirs", "both" or "result"
Guess = tuple[int, ...]  # no throw, one, or several that are equally likely
SIDES = ("mine", "theirs")


@dataclass
class Echo:
    """The throws of a few rounds ago."""

    length: int

    def guesses(self, past: Past) -> Iterator[Guess]:
        for side in SIDES:
            yield tuple(past[side][-self.length :][:1])

    def learn(self, mine: int, theirs: int) -> None:
        pass


@dataclass
class Habit:
    """What each side has thrown most, after rounds like the last `length`."""

    watch: str
    length: int
    memory: float  # the share of a count that is kept, each time that it comes up
    counts: dict[Guess, tuple[list[float], list[float]]] = field(
        default_factory=lambda: defaultdict(lambda: ([0.0] * 3, [0.0] * 3))
    )

    def guesses(self, past: Past) -> Iterator[Guess]:
        self.rows = self.counts[tuple(past[self.watch][-self.length :]) if self.length else ()]
        # After a win or a loss, people stay or switch, so count from the throw they just made.
        self.start = past["theirs"][-1] if self.watch == "result" and past["theirs"] else 0
        for row in self.rows:
            most = max(row)
            yield tuple([t for t in (0, 1, 2) if row[t - self.start] == most]) if most else ()

    def learn(self, mine: int, theirs: int) -> None:
        for row, throw in zip(self.rows, (mine, theirs), strict=True):
            row[:] = row[0] * self.memory, row[1] * self.memory, row[2] * self.memory
            row[throw - self.start] += 1


@dataclass
class Repeat:
    """What came next, the last time that the longest possible stretch of rounds was the same."""

    watch: str
    followed_by: dict[Guess, int] = field(default_factory=dict)

    def guesses(self, past: Past) -> Iterator[Guess]:
        rounds, found = past[self.watch], None
        for length in (1, 2, 3, 4, 6, 9, 14, 20):
            if length <= len(rounds):
                found = self.followed_by.get(stretch := tuple(rounds[-length:]), found)
                self.followed_by[stretch] = len(rounds)
        for side in SIDES:
            yield () if found is None else (past[side][found],)

    def learn(self, mine: int, theirs: int) -> None:
        pass


Clue = Echo | Habit | Repeat


def all_clues() -> list[Clue]:
    watched = ("mine", "theirs", "both")
    short = [("theirs", 0), ("result", 1), *((each, n) for each in watched for n in (1, 2))]
    return [
        *(Echo(length) for length in (1, 2)),
        *(Habit(watch, length, memory) for watch, length in short for memory in (1, 0.85)),
        *(Habit(watch, length, 1) for watch in watched for length in (3, 4, 6)),
        *(Repeat(watch) for watch in watched),
    ]
