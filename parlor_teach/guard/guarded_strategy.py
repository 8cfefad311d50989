"""A strategy at a board or in a tournament, which forfeits if it goes wrong."""

from collections.abc import Sequence
from typing import Any

from parlor_teach.game import Strategy, seated
from parlor_teach.guard.legality import among, moves_text
from parlor_teach.guard.running import Guard, Run
from parlor_teach.guard.stoppages import Cause
from parlor_teach.text.message import Message, say, show
from parlor_teach.text.translation import _


class Forfeit(Exception):
    def __init__(self, *messages: Message | None, cause: Cause | None = None) -> None:
        super().__init__()
        self.messages = [message for message in messages if message]
        self.cause = cause


def strategy_name(strategy: Strategy) -> str:
    return str(getattr(strategy, "__name__", type(strategy).__name__))


class GuardedStrategy:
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
        guard.renew_budget()
        run = guard.call(self._think, view)
        self.printed = "" if run.stoppage and not run.stoppage.error else run.printed
        if stoppage := run.stoppage:
            if isinstance(stoppage.error, Forfeit):  # from a strategy in another process
                raise stoppage.error
            reasons = stoppage.explain(self._call_text(view)), stoppage.point_at_line()
            raise Forfeit(*reasons, cause=stoppage.cause)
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
