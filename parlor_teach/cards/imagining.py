"""The rest of a card game, played in the champion's head. It keeps to plain lists, for speed."""

import random
from collections.abc import Sequence
from math import inf, tanh

from parlor_teach.cards.game import View
from parlor_teach.cards.rules import score
from parlor_teach.cards.styles import COIN, Style

UNSEEN = -1
SAFE_LEAD = 25  # points; a bigger lead is hardly any better


def fair_pot(cost: int, open_ends: int, passes: int, cards_left: int) -> float:
    """The champion's rule of thumb. Its numbers come from a search over simulated games."""
    hope = 6.5 * open_ends  # an unseen neighbour may make this card into a run
    hunger = 2 + 14 / (passes + 1)
    pass_card_worth = 1.6 + cards_left / 50
    return (cost - hope - hunger) / pass_card_worth


class Daydream:
    """One imagined game, in which each rival plays in one style."""

    def __init__(self, view: View, styles: Sequence[Style]) -> None:
        self.me, self.styles, self.rules = view.seat, styles, view.rules
        self.turn, self.pot, self.passes = view.seat, view.pot, list(view.passes)
        self.coins = [
            seat for seat, style in enumerate(styles) if style is COIN and seat != self.me
        ]
        self.points = [score(hand, 0) for hand in view.hands]
        self.owners = dict.fromkeys(view.unseen, UNSEEN)
        self.owners.update({card: seat for seat, hand in enumerate(view.hands) for card in hand})

    def weigh(self, card: int, cards_left: int) -> tuple[list[int], list[float]]:
        """What the card would cost each seat, and the smallest pot that each would take it for."""
        me, passes, players = self.me, self.passes, len(self.passes)
        nearer, further = self.owners.get(card + 1), self.owners.get(card - 1)
        costs = [-card] * players
        if nearer is not None and nearer != UNSEEN:
            costs[nearer] += card
        if further is not None and further != UNSEEN:
            costs[further] += card - 1
        wanted = [
            (cost - slack) / rate for cost, (rate, slack) in zip(costs, self.styles, strict=False)
        ]
        wanted[me] = inf
        # A card that no rival wants yet can go round again, and come back with a bigger pot.
        laps = min(passes[:me] + passes[me + 1 :]) - 1
        safe_pot = min(min(wanted) - players + 1, self.pot + laps * players + 1)
        open_ends = (nearer == UNSEEN) + (further == UNSEEN)
        wanted[me] = max(safe_pot, fair_pot(costs[me], open_ends, passes[me], cards_left))
        for seat in self.coins:
            wanted[seat] = self.pot + players * int(random.expovariate(0.7))
        return costs, wanted

    def play_out(self, deck: Sequence[int], first_move: str) -> float:
        """How well it ends, from -1 to 1. `deck` starts with the card on the table."""
        passes, turn, pot, players = self.passes, self.turn, self.pot, len(self.passes)
        for number, card in enumerate(deck):
            costs, wanted = self.weigh(card, len(deck) - number)
            if number == 0:
                wanted[turn] = 0 if first_move == "take" else max(wanted[turn], pot + 1)
            while passes[turn] and pot < wanted[turn]:
                passes[turn] -= 1
                pot += 1
                turn = (turn + 1) % players
            self.owners[card] = turn
            self.points[turn] -= costs[turn]
            passes[turn] += pot
            pot = self.pot = 0
            if not self.rules.taker_draws:
                turn = (turn + 1) % players
        scores = [each + held for each, held in zip(self.points, passes, strict=True)]
        return tanh((scores.pop(self.me) - max(scores)) / SAFE_LEAD)
