"""What perfect play has to say about a position, and about a finished game."""

from collections.abc import Sequence

from parlor_teach.game import Move
from parlor_teach.nim.rules import is_losing
from parlor_teach.nim.strategies import clever_take
from parlor_teach.text.translation import _


def advice(pile: int) -> str:
    """It never names the take, which is the learner's to find."""
    if is_losing(pile):
        return _("This position is lost for the player to move, unless the other side slips.")
    return _("This position is won for the player to move. Exactly one take keeps it so.")


def turning_point(moves: Sequence[Move]) -> int | None:
    """In a finished game, the index of the loser's last move from a pile that was won."""
    loser = moves[-1].seat
    chances = [
        n for n, move in enumerate(moves) if move.seat == loser and not is_losing(move.before)
    ]
    return chances[-1] if chances else None


def review(moves: Sequence[Move], names: Sequence[str]) -> str:
    loser, index = names[moves[-1].seat], turning_point(moves)
    if index is None:
        return _("No win was thrown away: {name} never had a winning move.").format(name=loser)
    _seat, pile, take = moves[index]
    return _(
        "Move {number} threw the win away. "
        "{name} took {take} from {pile}, and {best} would have won."
    ).format(number=index + 1, name=loser, take=take, pile=pile, best=clever_take(pile))
