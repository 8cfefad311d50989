"""Rock-paper-scissors: the rules, the match and its strategies."""

from parlor_teach.rps.match import Match, new_game
from parlor_teach.rps.rules import THROWS, outcome
from parlor_teach.rps.strategies import (
    LADDER,
    STRATEGIES,
    always_same,
    beat_last,
    copy_own_last,
    cycle,
    psychological,
    random_strategy,
    statistical,
)

__all__ = [
    "LADDER",
    "STRATEGIES",
    "THROWS",
    "Match",
    "always_same",
    "beat_last",
    "copy_own_last",
    "cycle",
    "new_game",
    "outcome",
    "psychological",
    "random_strategy",
    "statistical",
]
