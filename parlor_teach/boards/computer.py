"""A computer's seat at a board. Its strategy may be a learner's, and may go wrong."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from parlor_teach.game import Strategy, seated
from parlor_teach.support.guard import Guard, Run
from parlor_teach.support.message import Message, say, show
from parlor_teach.support.sameness import same
from parlor_teach.support.translation import _
from parlor_teach.support.typed import one_of

OWN = "own"  # a chooser's value for the strategy that was passed in


class Forfeit(Exception):
    def __init__(self, *messages: Message | None) -> None:
        super().__init__()
        self.messages = [message for message in messages if message]


def strategy_name(strategy: Strategy) -> str:
    return str(getattr(strategy, "__name__", type(strategy).__name__))


class Opponents:
    """What a board's `opponent=` asked for, among all that its chooser offers."""

    def __init__(
        self,
        asked: Strategy | str,
        strategies: Mapping[str, Strategy],
        others: Mapping[str, str],
        named: Callable[[str], str] | None = None,
    ) -> None:
        """`others` are choices that are no strategy, with their labels."""
        self.strategies = dict(strategies)
        self.labels = {**others, **{name: name for name in strategies}}
        if isinstance(asked, str):
            self.chosen = named(asked) if named else one_of(self.labels, asked)
        elif callable(asked):
            self.chosen, self.strategies[OWN] = OWN, asked
            label = _("{name} (passed in)").format(name=strategy_name(asked))
            self.labels = {OWN: label, **self.labels}
        else:
            problem = _(
                "opponent= needs a strategy or a strategy's name, but it was given {got}. "
                "To pass a function, write its name with no brackets after it."
            )
            raise TypeError(problem.format(got=show(asked)))


class Computer:
    """One strategy, for one game."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._player: Strategy | None = None
        self.printed = ""

    def choose(self, view: object, legal: Sequence[object]) -> Any:
        """One of the `legal` moves, or a `Forfeit` that says what happened."""
        call = f"{strategy_name(self._strategy)}({show(view)})"
        with Guard(self._strategy) as guard:
            run = guard.call(self._think, view)
        self.printed = "" if run.trouble and not run.trouble.error else run.printed
        if run.trouble:
            raise Forfeit(run.trouble.explain(call), run.trouble.point_at_line())
        for move in legal:
            if isinstance(run.value, type(move)) and same(run.value, move):
                return move
        problem = _("`{call}` gave `{got}`, but a move has to be one of `{legal}`.")
        moves = f"{legal[0]} … {legal[-1]}" if isinstance(legal, range) else show(legal)
        raise Forfeit(say(problem, call=call, got=show(run.value), legal=moves), _tip(run))

    def _think(self, view: object) -> object:
        if self._player is None:  # made under the guard, since `__init__` can go wrong too
            self._player = seated(self._strategy)
        return self._player(view)


def _tip(run: Run) -> Message | None:
    if isinstance(run.value, float):
        return say(_("`/` always gives a decimal. For a whole number, use `//`."))
    return say(_("Is a `return` missing?")) if run.value is None else None
