"""Pass the Negatives: the rules, the house rules and the strategies."""

from parlor_teach.cards.game import CardGame, View, new_game
from parlor_teach.cards.rules import NO_THANKS, Rules, cost, score
from parlor_teach.cards.strategies import LADDER, STRATEGIES

__all__ = [
    "LADDER",
    "NO_THANKS",
    "STRATEGIES",
    "CardGame",
    "Rules",
    "View",
    "cost",
    "new_game",
    "score",
]
