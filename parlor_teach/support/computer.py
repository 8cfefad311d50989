"""A computer's seat, at a board or in a tournament. Its strategy may go wrong."""

from collections.abc import Sequence
from typing import Any

from parlor_teach.game import Strategy, seated
from parlor_teach.support.guard import Guard, Run
from parlor_teach.support.legality import among, moves_text
from parlor_teach.support.message import Message, say, show
from parlor_teach.support.translation import _
from parlor_teach.support.trouble import Cause


class Forfeit(Exception):
    def __init__(self, *messages: Message | None, cause: Cause | None = None) -> None:
        super().__init__()
        self.messages = [message for message in messages if message]
        self.cause = cause


def strategy_name(strategy: Strategy) -> str:
    return str(getattr(strategy, "__name__", type(strategy).__name__))


class Computer:
    """One strategy, for one game."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self.player: Strategy | None = None
        self.printed = ""

    def choose(self, view: object, legal: Sequence[object], guard: Guard) -> Any:
        """One of the `legal` moves, or a `Forfeit` that says what happened."""
        run = self.think(view, guard)
        if found := among(run.value, legal):
            return found[0]
        call = self._call_text(view)
        problem = _("`{call}` gave `{got}`, but a move has to be one of `{legal}`.")
        moves = moves_text(legal)
        raise Forfeit(say(problem, call=call, got=show(run.value), legal=moves), _tip(run))

    def think(self, view: object, guard: Guard) -> Run:
        guard.restart_clock()
        run = guard.call(self._think, view)
        self.printed = "" if run.trouble and not run.trouble.error else run.printed
        if trouble := run.trouble:
            if isinstance(trouble.error, Forfeit):  # from a strategy in another process
                raise trouble.error
            reasons = trouble.explain(self._call_text(view)), trouble.point_at_line()
            raise Forfeit(*reasons, cause=trouble.cause)
        return run

    def _call_text(self, view: object) -> str:
        return f"{strategy_name(self.strategy)}({show(view)})"

    def _think(self, view: object) -> object:
        if self.player is None:  # made under the guard, since `__init__` can go wrong too
            self.player = seated(self.strategy)
        return self.player(view)


def _tip(run: Run) -> Message | None:
    if isinstance(run.value, float):
        return say(_("`/` always gives a decimal. For a whole number, use `//`."))
    return say(_("Is a `return` missing?")) if run.value is None else None
