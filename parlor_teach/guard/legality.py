"""Whether a move, a count or a game is allowed, for whoever has to refuse one."""

from collections.abc import Callable, Sequence
from typing import Any

from parlor_teach.game import Game
from parlor_teach.guard.sameness import same
from parlor_teach.text.message import show
from parlor_teach.text.translation import _


def among(value: object, legal: Sequence[object]) -> list[object]:
    """The game's own copy of the move, so that no object of a player's gets into the game."""
    if isinstance(legal, range):
        return [value] if type(value) is int and value in legal else []
    return [move for move in legal if isinstance(value, type(move)) and same(value, move)]


def moves_text(legal: Sequence[object]) -> str:
    return f"{legal[0]} … {legal[-1]}" if isinstance(legal, range) else show(legal)


def require_count(name: str, count: object, least: int, most: int) -> None:
    if type(count) is not int or not least <= count <= most:
        problem = _("{name} must be a whole number from {least} to {most}, not {count}.")
        raise ValueError(problem.format(name=name, least=least, most=most, count=show(count)))


def maker_of(game: Any) -> Callable[[int], Game]:
    """From a game's module, or from its `new_game` itself."""
    new_game: Callable[[int], Game] = getattr(game, "new_game", game)
    if not callable(new_game):
        problem = _(
            "This needs a game's module, with no quotes round it and a new_game in it, not {got}."
        )
        raise TypeError(problem.format(got=show(game)))
    return new_game
