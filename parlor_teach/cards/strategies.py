"""Each strategy reads a view, and returns "take" or "pass"."""

import random

from parlor_teach.cards.champion import Champion
from parlor_teach.cards.game import View
from parlor_teach.cards.rules import cost
from parlor_teach.game import Strategy


def price(view: View) -> int:
    """What the card on the table would cost this seat, with its runs counted."""
    return 0 if view.card is None else cost(view.card, view.hands[view.seat])


def take_if(wanted: bool, view: View) -> str:
    return "take" if wanted or view.passes[view.seat] == 0 else "pass"


def random_move(view: View) -> str:
    return take_if(random.random() < 0.5, view)


def always_take(view: View) -> str:
    return "take"


def careful(view: View) -> str:
    return take_if(price(view) - view.pot <= 12, view)


def bold(view: View) -> str:
    return take_if(price(view) - view.pot <= 19, view)


def patient(view: View) -> str:
    return take_if(price(view) <= 3 * view.pot, view)


def eager(view: View) -> str:
    return take_if(price(view) <= 4 * view.pot, view)


STRATEGIES: dict[str, Strategy] = {
    "random": random_move,
    "always_take": always_take,
    "careful": careful,
    "bold": bold,
    "patient": patient,
    "eager": eager,
    "champion": Champion,
}
LADDER = ["random", "careful", "patient", "eager", "bold", "champion"]
