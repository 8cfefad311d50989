"""What beats what."""

from parlor_teach.text.message import show
from parlor_teach.text.translation import _

THROWS = ("rock", "paper", "scissors")
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
LOSES_TO = {loser: winner for winner, loser in BEATS.items()}


def require_throw(throw: object) -> None:
    if throw not in THROWS:
        problem = _('{throw} is not a throw. The throws are "rock", "paper" and "scissors".')
        raise ValueError(problem.format(throw=show(throw)))


def outcome(mine: str, theirs: str) -> str:
    """How the round went for whoever threw `mine`: "win", "lose" or "tie"."""
    require_throw(mine)
    require_throw(theirs)
    if mine == theirs:
        return "tie"
    return "win" if BEATS[mine] == theirs else "lose"
