"""Half-pile Nim: the rules, two strategies and three levels."""

from parlor_teach.nim.game import NimGame
from parlor_teach.nim.levels import LEVELS, new_game
from parlor_teach.nim.rules import legal_takes
from parlor_teach.nim.strategies import STRATEGIES, clever_take, random_take

__all__ = [
    "LEVELS",
    "STRATEGIES",
    "NimGame",
    "clever_take",
    "legal_takes",
    "new_game",
    "random_take",
]
