"""What a person's recorded games say about them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from parlor_teach.rps import THROWS, outcome
from parlor_teach.rps.history import Round
from parlor_teach.rps.rules import LOSES_TO

Record = Mapping[str, Any]
ROUNDS = {(mine, theirs): (mine, theirs) for mine in THROWS for theirs in THROWS}


def shares_by_opponent(games: Iterable[Record]) -> dict[str, dict[str, list[float]]]:
    found: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for record in games:
        found[str(record["game"])][str(record["opponent"])].append(_share_won(record))
    return found


def _share_won(record: Record) -> float:
    """A shared win is split, as in a tournament: between two, unless the record says more."""
    if record["result"] != "tie":
        return float(record["result"] == "win")
    sharers = record.get("shared_by")
    return 1 / sharers if isinstance(sharers, int) and sharers > 2 else 1 / 2


def matches_in(games: Iterable[Record]) -> Iterator[list[Round]]:
    """The rounds of each rock-paper-scissors match. A match that is nonsense is left out."""
    for record in games:
        try:
            yield [ROUNDS[mine, theirs] for mine, theirs in record.get("rounds", ())]
        except (KeyError, TypeError, ValueError):
            continue


def sequels(matches: Iterable[Sequence[Round]]) -> tuple[dict[Round, Counter[str]], int]:
    """The throws that followed each round, and how many of them could have been foreseen.

    Each guess uses only what came before it, so a random player scores a third.
    """
    after: dict[Round, Counter[str]] = {each: Counter() for each in ROUNDS}
    guesses, foreseen = dict.fromkeys(ROUNDS, THROWS[0]), 0
    for rounds in matches:
        for before, (throw, _theirs) in pairwise(rounds):
            counts = after[before]
            foreseen += guesses[before] == throw
            counts[throw] += 1
            if counts[throw] > counts[guesses[before]]:
                guesses[before] = throw
    return after, foreseen


def reactions(after: Mapping[Round, Counter[str]], result: str) -> Counter[str]:
    """Whether the next throw was the `same`, went `up` to what beats the last, or went `down`."""
    found: Counter[str] = Counter()
    for (mine, theirs), throws in after.items():
        for throw, count in throws.items() if outcome(mine, theirs) == result else ():
            found["same" if throw == mine else "up" if throw == LOSES_TO[mine] else "down"] += count
    return found
