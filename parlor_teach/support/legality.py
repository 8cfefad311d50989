"""Whether a move or a count is allowed, for whoever has to refuse one."""

from collections.abc import Sequence

from parlor_teach.support.message import show
from parlor_teach.support.sameness import same
from parlor_teach.support.translation import _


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
