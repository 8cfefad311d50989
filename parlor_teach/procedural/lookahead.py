"""A card player that tries each move in its head first."""

import random

from parlor_teach import cards
from parlor_teach.cards import CardGame, View
from parlor_teach.game import play_game


def short_game(players: int = 3) -> CardGame:
    """Twelve cards and five pass cards each, so that there is less to imagine."""
    return CardGame(players, random.sample(range(-25, -13), 12), cards.Rules(passes=5))


def lead(scores: list[int], seat: int) -> int:
    others = scores[:seat] + scores[seat + 1 :]
    return scores[seat] - max(others)


def finish(game: CardGame, move: str, seat: int) -> int:
    game.play(move)
    play_game(game, [cards.STRATEGIES["eager"]] * game.players)
    return lead(game.scores, seat)


def imagine(view: View, move: str) -> int:
    return finish(CardGame.from_view(view), move, view.seat)


def lookahead(view: View, tries: int = 10) -> str:
    if view.passes[view.seat] == 0:
        return "take"
    taking = sum([imagine(view, "take") for each in range(tries)])
    passing = sum([imagine(view, "pass") for each in range(tries)])
    if taking >= passing:
        return "take"
    return "pass"
