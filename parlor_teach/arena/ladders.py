"""One strategy against each of a game's own, from the weakest up to the champion."""

import random
from collections.abc import Callable
from typing import Any

from parlor_teach.arena.tournaments import MOST_GAMES, entries_for, play_tables
from parlor_teach.game import Game, Strategy
from parlor_teach.guard.legality import maker_of, require_count
from parlor_teach.text.output import Output, html_table, paragraph
from parlor_teach.text.translation import _


def ladder(
    game: Any,
    strategy: Strategy | str,
    games: int = 20,
    *,
    new_game: Callable[[int], Game] | None = None,
) -> None:
    """A rung is beaten only when the whole 95% interval is above one half."""
    require_count("games", games, 1, MOST_GAMES)
    rungs = getattr(game, "LADDER", None) or ["random", *getattr(game, "STRATEGIES", {})]
    entries = entries_for(game, [*dict.fromkeys(rungs), strategy])
    *rivals, climber = entries
    chance = random.Random(random.getrandbits(64))
    tables = [(climber, rival) for rival in rivals]
    results = play_tables(maker_of(new_game or game), entries, tables, games, chance)
    rows = []
    for number, rival in enumerate(rivals, start=1):
        met = results.against(climber, rival)
        rows.append([number, rival, f"{met.share:.0%}", met.interval, _verdict(met.low, met.high)])
    rows.reverse()
    headings = [_("Rung"), _("Opponent"), _("Your share"), _("95% interval"), ""]
    notices = results.notices()
    lines = [f"{number}. {rival}: {share}, {word}" for number, rival, share, _gap, word in rows]
    html = html_table(headings, rows) + "".join(paragraph(each.html()) for each in notices)
    Output("\n".join([*lines, *map(str, notices)]), html).show()


def _verdict(low: float, high: float) -> str:
    if low > 0.5:
        return "★ " + _("beaten")
    return _("it beats you") if high < 0.5 else _("too close to call")
