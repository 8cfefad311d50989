"""Strategies played against each other at any game, fairly and repeatably."""

import inspect
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import comb
from typing import Any

from parlor_teach.arena.referee import Referee
from parlor_teach.arena.results import Results
from parlor_teach.game import Game, Strategy
from parlor_teach.guard.guarded_strategy import strategy_name
from parlor_teach.guard.legality import maker_of, require_count
from parlor_teach.storage.own_strategies import game_name, own_strategies
from parlor_teach.text.message import show
from parlor_teach.text.names import told_apart
from parlor_teach.text.progress_bar import with_progress
from parlor_teach.text.translation import _
from parlor_teach.text.typed import one_of, plain_name

Entry = Strategy | str | None
MINE = "mine"  # in a list, every strategy that the learner has passed
MOST_GAMES, MOST_ENTRIES = 100_000, 200


def tournament(
    game: Any,
    strategies: Mapping[str, Entry] | Iterable[Entry],
    games: int = 100,
    *,
    players: int | None = None,
    seed: int | None = None,
) -> Results:
    """`game` is a game's module, or its `new_game`. Each group of entries plays `games` games."""
    new_game, entries = maker_of(game), entries_for(game, strategies)
    require_count("games", games, 1, MOST_GAMES)
    require_count("len(strategies)", len(entries), 2, MOST_ENTRIES)
    seats = min(_usual_players(new_game), len(entries)) if players is None else players
    require_count("players", seats, 2, len(entries))
    chance = random.Random(random.getrandbits(64) if seed is None else seed)
    return play_tables(new_game, entries, tables_for(list(entries), seats, chance), games, chance)


def play_tables(
    new_game: Callable[[int], Game],
    entries: Mapping[str, Strategy | None],
    tables: Sequence[Sequence[str]],
    games: int,
    chance: random.Random,
) -> Results:
    referee, results = Referee(new_game, entries), Results(list(entries))
    turns = -(-games // len(tables[0]))  # rounded up, so that everybody has every seat equally
    seatings = (each for table in tables for each in rotations(table, turns, chance))
    for seating in with_progress(seatings, len(tables) * turns * len(tables[0])):
        results.add(referee.play(seating, chance.getrandbits(64)))
    return results


def entries_for(game: Any, given: Mapping[str, Entry] | Iterable[Entry]) -> dict[str, Any]:
    known = {"random": None, **getattr(game, "STRATEGIES", {})}
    if isinstance(given, str) or not isinstance(given, Iterable):
        problem = _("The strategies go in a list or a dictionary, but this is {got}.")
        raise TypeError(problem.format(got=show(given)))
    listed = list(given.values() if isinstance(given, Mapping) else given)
    if any(isinstance(each, str) and plain_name(each) not in known for each in listed):
        theirs = own_strategies(game_name(game), known)
        known |= theirs
        if not isinstance(given, Mapping):
            listed = [e for each in listed for e in (theirs if _is_mine(each) else [each])]
    found = [known[one_of(known, each)] if isinstance(each, str) else each for each in listed]
    for each in found:
        if each is not None and not callable(each):
            problem = _("{got} is not a strategy. Pass a function with no brackets after its name.")
            raise TypeError(problem.format(got=show(each)))
    names = map(str, given) if isinstance(given, Mapping) else map(_name_of, listed)
    return dict(zip(told_apart(names), found, strict=True))


def _is_mine(entry: Entry) -> bool:
    return isinstance(entry, str) and plain_name(entry) == MINE


def _name_of(entry: Entry) -> str:
    return entry if isinstance(entry, str) else "random" if entry is None else strategy_name(entry)


def _usual_players(new_game: Callable[..., Game]) -> int:
    first = next(iter(inspect.signature(new_game).parameters.values()), None)
    return first.default if first and type(first.default) is int else 2


def tables_for(names: list[str], seats: int, chance: random.Random) -> list[Sequence[str]]:
    """Every group, unless that is more than every pair. Then a draw, which seats all equally."""
    if comb(len(names), seats) <= max(comb(len(names), 2), 35):
        return list(combinations(names, seats))
    tables: list[Sequence[str]] = []
    for _draw in range(-(-len(names) // 2)):
        ring = chance.sample(names, len(names)) * 2
        tables += [ring[start : start + seats] for start in range(len(names))]
    return tables


def rotations(table: Sequence[str], turns: int, chance: random.Random) -> Iterator[list[str]]:
    """Neighbours matter as well as seats, so each full turn starts from a new order."""
    for _turn in range(turns):
        order = chance.sample(table, len(table))
        for first in range(len(order)):
            yield order[first:] + order[:first]
