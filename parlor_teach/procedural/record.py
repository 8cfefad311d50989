"""Keeping games in a file, and finding the habits in them."""

import json
import random
from typing import Any, TypeAlias

from parlor_teach import rps

Game: TypeAlias = dict[str, Any]


def save_game(filename: str, game: Game) -> None:
    with open(filename, "a", encoding="utf-8") as file:
        file.write(json.dumps(game) + "\n")


def load_games(filename: str) -> list[Game]:
    games = []
    with open(filename, encoding="utf-8") as file:
        for line in file:
            try:
                games.append(json.loads(line))
            except ValueError:
                pass
    return games


def win_rates(games: list[Game]) -> dict[str, float]:
    results: dict[str, list[str]] = {}
    for game in games:
        if game["opponent"] not in results:
            results[game["opponent"]] = []
        results[game["opponent"]].append(game["result"])
    return {name: each.count("win") / len(each) for name, each in results.items()}


def throw_shares(games: list[Game]) -> dict[str, float]:
    throws = []
    for game in games:
        for mine, theirs in game["rounds"]:
            throws.append(mine)
    return {throw: throws.count(throw) / len(throws) for throw in rps.THROWS}


def stay_rate(games: list[Game], result: str) -> float:
    stayed = []
    for game in games:
        rounds = game["rounds"]
        for index in range(len(rounds) - 1):
            mine, theirs = rounds[index]
            if rps.outcome(mine, theirs) == result:
                stayed.append(rounds[index + 1][0] == mine)
    if stayed == []:
        return 0
    return stayed.count(True) / len(stayed)


def practice_games() -> list[Game]:
    """Sixty matches by a program that is fond of rock, and of a throw that has just won."""
    dice, games = random.Random(21), []
    for opponent in ["always_same", "beat_last", "statistical"] * 20:
        match, throw = rps.Match(), "rock"
        while not match.is_over:
            seen = list(match.view(1)) or [(dice.choice(rps.THROWS), dice.choice(rps.THROWS))]
            reply = rps.STRATEGIES[opponent](seen)
            match.play(throw)
            match.play(reply)
            if rps.outcome(throw, reply) != "win" or dice.random() < 0.4:
                throw = dice.choices(rps.THROWS, [4, 3, 2])[0]
        result = "win" if match.winners == [0] else "lose"
        rounds = [list(each) for each in match.view(0)]
        games.append({"game": "rps", "opponent": opponent, "result": result, "rounds": rounds})
    return games
