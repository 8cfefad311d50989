"""Pass the Negatives as lesson 18 builds it. Lessons import it as `finished`."""

from dataclasses import dataclass, field

from parlor_teach.cards.rules import score


@dataclass
class Player:
    name: str
    passes: int = 9
    cards: list[int] = field(default_factory=list)

    @property
    def score(self) -> int:
        return score(self.cards, self.passes)


class CardGame:
    card: int | None

    def __init__(self, names: list[str], deck: list[int]) -> None:
        self.players = [Player(name) for name in names]
        self.turn = 0
        self.card = deck[0]
        self.deck = deck[1:]
        self.pot = 0

    @property
    def current(self) -> Player:
        return self.players[self.turn]

    @property
    def is_over(self) -> bool:
        return self.card is None

    def winners(self) -> list[str]:
        best = max([player.score for player in self.players])
        return [player.name for player in self.players if player.score == best]

    def next_turn(self) -> None:
        self.turn = (self.turn + 1) % len(self.players)

    def draw_card(self) -> None:
        if self.deck == []:
            self.card = None
        else:
            self.card = self.deck.pop(0)

    def pass_on(self) -> None:
        if self.current.passes == 0:
            raise ValueError("With no pass cards, you have to take.")
        self.current.passes -= 1
        self.pot += 1
        self.next_turn()

    def take(self) -> None:
        if self.card is None:
            raise ValueError("There is no card to take.")
        self.current.cards.append(self.card)
        self.current.passes += self.pot
        self.pot = 0
        self.draw_card()
        self.next_turn()
