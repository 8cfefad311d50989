"""Whole card games to judge against: deals, and the table after each turn of one."""

import copy
import random
from collections.abc import Sequence
from typing import Any

from parlor_teach.procedural import cards as ready

from .cards import NAMES

# Whole games: the players, the deck and the replies. The last has a forced take.
DEALS = [
    (2, [-10], "y"),
    (2, [-10], "ny"),
    (2, [-10, -20], "ynny"),
    (3, [-10], "y"),
    (3, [-15, -30, -16, -8, -17, -31], "ynnynyynnnyny"),
    (2, [-35, -4], "n" * 18 + "y"),
]


def tables_through(players: int, deck: Sequence[int], replies: str) -> list[dict[str, Any]]:
    """The procedural game's table at the start, and after each turn."""
    table, waiting = ready.new_table(NAMES[:players], list(deck)), iter(replies)
    tables = [copy.deepcopy(table)]
    while table["card"] is not None:
        takes = ready.current_player(table)["passes"] == 0 or next(waiting) == "y"
        (ready.take_card if takes else ready.pass_card)(table)
        tables.append(copy.deepcopy(table))
    return tables


def whole_deal(players: int) -> tuple[int, list[int], str]:
    return players, ready.new_deck(), "".join(random.choices("ynn", k=300))
