"""What sort of player each rival seems to be, judged from nothing but one seat's views."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from parlor_teach.cards.game import View
from parlor_teach.cards.rules import cost

SLIP = 0.04  # how likely a player is to do what their style would not


class Style(NamedTuple):
    """Takes a card when its cost is at most `rate` times the pot, plus `slack`."""

    rate: float
    slack: int


COIN = Style(1, 99)  # stands for a player who takes half of the time, whatever the card
STYLES = [COIN] + [
    Style(rate, slack)
    for rate in (0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 7)
    for slack in (*range(-2, 25), 28, 35)
]
# Most rules of thumb are a plain difference or a plain ratio.
AT_FIRST = [8.0 if rate == 1 or slack == 0 else 1.0 for rate, slack in STYLES]


class Choice(NamedTuple):
    seat: int
    cost: int
    pot: int
    took: bool


class Beliefs:
    def __init__(self, players: int) -> None:
        self.weights = [AT_FIRST for _seat in range(players)]

    def learn(self, before: View, passed: bool, now: View) -> None:
        for seat, price, pot, took in choices_between(before, passed, now):
            fits = [1 if (price <= rate * pot + slack) == took else SLIP for rate, slack in STYLES]
            fits[STYLES.index(COIN)] = 0.5
            weights = [w * fit for w, fit in zip(self.weights[seat], fits, strict=True)]
            total = sum(weights)
            self.weights[seat] = [each / total for each in weights]

    def likeliest(self) -> list[Style]:
        return [STYLES[each.index(max(each))] for each in self.weights]

    def sample(self, times: int) -> Iterator[tuple[Style, ...]]:
        """A style for every seat, with the likelier ones drawn more often."""
        return zip(*(random.choices(STYLES, each, k=times) for each in self.weights), strict=True)


def choices_between(before: View, passed: bool, now: View) -> Iterator[Choice]:
    """What the rivals must have freely chosen, between two of this seat's turns."""
    players = len(now.hands)
    rivals = [(now.seat + step) % players for step in range(1, players)]
    if passed and before.card is not None:
        for pot, seat in enumerate(rivals, start=before.pot + 1):
            took = before.card in now.hands[seat]
            if before.passes[seat]:
                yield Choice(seat, cost(before.card, before.hands[seat]), pot, took)
            if took:
                break
    for seat in rivals:
        for card in set(now.hands[seat]) - {*before.hands[seat], before.card}:
            if before.passes[seat]:  # it never reached this seat, so its pot was at most this
                yield Choice(seat, cost(card, before.hands[seat]), players - 2, True)
    if now.card is not None and now.card != before.card:
        for pot, seat in enumerate(rivals[len(rivals) - now.pot :]):
            yield Choice(seat, cost(now.card, now.hands[seat]), pot, False)
