"""A game for 2 to 8 seats, one take or pass at a time."""

import random
from collections.abc import Iterable
from typing import NamedTuple, Self

from parlor_teach.cards.refusals import deck_as_list, require_deal, require_move, require_seat
from parlor_teach.cards.rules import CARDS, Rules, score


class View(NamedTuple):
    """Everything but the order of the deck, and which cards were removed."""

    seat: int
    card: int | None  # None once the game is over
    pot: int
    hands: tuple[tuple[int, ...], ...]
    passes: tuple[int, ...]
    unseen: tuple[int, ...]  # the deck and the removed cards together, nearest zero first
    rules: Rules
    turn: int

    @property
    def scores(self) -> list[int]:
        return list(map(score, self.hands, self.passes))

    @property
    def cards_left(self) -> int:
        return len(self.unseen) - self.rules.removed


class CardGame:
    """`deck` is the drawing order. Any removed cards are its last ones."""

    def __init__(
        self, players: int = 3, deck: Iterable[int] | None = None, rules: Rules = Rules()
    ) -> None:
        self._deck = random.sample(CARDS, len(CARDS)) if deck is None else deck_as_list(deck)
        require_deal(players, self._deck, rules)
        self.players = players
        self.rules = rules
        self.hands: list[list[int]] = [[] for _seat in range(players)]
        self.passes = [rules.passes_each(players)] * players
        self.pot = 0
        self.turn = 0
        self.card = self._draw()

    @classmethod
    def from_view(cls, view: View) -> Self:
        """A game that looks like `view`, with the unseen cards dealt at random."""
        game = cls(len(view.hands), rules=view.rules)
        game._deck = random.sample(view.unseen, len(view.unseen))
        game.hands = [list(hand) for hand in view.hands]
        game.passes = list(view.passes)
        game.card, game.pot, game.turn = view.card, view.pot, view.turn
        return game

    @property
    def is_over(self) -> bool:
        return self.card is None

    @property
    def scores(self) -> list[int]:
        return list(map(score, self.hands, self.passes))

    @property
    def winners(self) -> list[int]:
        scores = self.scores if self.is_over else []
        return [seat for seat, points in enumerate(scores) if points == max(scores)]

    @property
    def move_limit(self) -> int:
        """Each card can be passed until nobody has a pass card left."""
        return len(CARDS) * (sum(self.passes) + self.pot + 1)

    def view(self, seat: int | None = None) -> View:
        seat = self.turn if seat is None else require_seat(seat, self.players)
        hands = tuple(tuple(hand) for hand in self.hands)
        unseen = tuple(sorted(self._deck, reverse=True))
        passes = tuple(self.passes)
        return View(seat, self.card, self.pot, hands, passes, unseen, self.rules, self.turn)

    def legal_moves(self) -> list[str]:
        if self.is_over:
            return []
        return ["take", "pass"] if self.passes[self.turn] else ["take"]

    def play(self, move: str) -> None:
        require_move(move, self.legal_moves())
        if move == "take":
            self._take()
        else:
            self._pass()

    def _pass(self) -> None:
        self.passes[self.turn] -= 1
        self.pot += 1
        self._next_turn()

    def _take(self) -> None:
        assert self.card is not None
        self.hands[self.turn].append(self.card)
        self.hands[self.turn].sort(reverse=True)
        self.passes[self.turn] += self.pot
        self.pot = 0
        self.card = self._draw()
        if not self.rules.taker_draws:
            self._next_turn()

    def _next_turn(self) -> None:
        self.turn = (self.turn + 1) % self.players

    def _draw(self) -> int | None:
        return self._deck.pop(0) if len(self._deck) > self.rules.removed else None


def new_game(players: int = 3) -> CardGame:
    return CardGame(players)
