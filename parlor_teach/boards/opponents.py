"""The opponents that a board offers, with any that was passed in."""

from collections.abc import Mapping

from parlor_teach.game import Strategy
from parlor_teach.guard.guarded_strategy import strategy_name
from parlor_teach.storage.own_strategies import own_strategies
from parlor_teach.text.message import show
from parlor_teach.text.translation import N_, _
from parlor_teach.text.typed import one_of, plain_name

OWN = "own"  # a chooser's value for the strategy that was passed in
# Translators: keep the name, which lessons use as code, and add what it means.
NAMES = (
    N_("always_same"),
    N_("random_strategy"),
    N_("beat_last"),
    N_("cycle"),
    N_("copy_own_last"),
    N_("statistical"),
    N_("psychological"),
    N_("champion"),
    N_("random"),
    N_("clever"),
    N_("always_take"),
    N_("careful"),
    N_("bold"),
    N_("patient"),
    N_("eager"),
    N_("perfect"),
)


class Opponents:
    """What a board's `opponent=` asked for, among all that its chooser offers."""

    def __init__(
        self,
        game: str,
        asked: Strategy | str,
        strategies: Mapping[str, Strategy],
        others: Mapping[str, str],
        also_called: Mapping[str, str] | None = None,
    ) -> None:
        """`others` are choices that are no strategy, with their labels."""
        theirs = own_strategies(game, strategies)
        self.strategies = {**strategies, **theirs}
        self.labels = {
            **others,
            **{name: _("{name} (yours)").format(name=name) for name in theirs},
            **{name: _(name) if name in NAMES else name for name in strategies},
        }
        if isinstance(asked, str):
            self.chosen = one_of(self.labels, (also_called or {}).get(plain_name(asked), asked))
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

    def name_of(self, choice: str) -> str:
        return strategy_name(self.strategies[OWN]) if choice == OWN else choice
