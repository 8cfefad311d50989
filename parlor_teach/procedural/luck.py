"""Telling skill from luck, at any game for two."""

from collections.abc import Callable
from typing import Any, TypeAlias

from parlor_teach.game import play_game

Strategy: TypeAlias = Callable[..., Any]
NewGame: TypeAlias = Callable[[int], Any]


def points(new_game: NewGame, first: Strategy, second: Strategy) -> float:
    game = play_game(new_game(2), [first, second])
    if 0 in game.winners:
        return 1 / len(game.winners)
    return 0


def duel(new_game: NewGame, mine: Strategy, theirs: Strategy, games: int) -> float:
    total: float = 0
    for number in range(games):
        if number % 2 == 0:
            total += points(new_game, mine, theirs)
        else:
            total += 1 - points(new_game, theirs, mine)
    return total / games


def margin(games: int) -> float:
    root: float = games**0.5
    return 1 / root


def judgement(share: float, games: int) -> str:
    if abs(share - 0.5) <= margin(games) + 0.000001:  # decimals are never quite exact
        return "too close"
    if share > 0.5:
        return "better"
    return "worse"


def round_robin(new_game: NewGame, players: dict[str, Strategy], games: int) -> dict[str, float]:
    shares = {}
    for name, mine in players.items():
        rivals = [theirs for other, theirs in players.items() if other != name]
        results = [duel(new_game, mine, theirs, games) for theirs in rivals]
        shares[name] = sum(results) / len(results)
    return shares
