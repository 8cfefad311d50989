"""One pile and two seats. Whoever takes the last stone loses."""

from parlor_teach.nim.rules import legal_takes, most_to_take, require_pile
from parlor_teach.text.message import show
from parlor_teach.text.translation import _


class NimGame:
    players = 2

    def __init__(self, pile: int, first: int = 0) -> None:
        require_pile(pile)
        _require_seat(first)
        self.pile = pile
        self.turn = first

    @property
    def is_over(self) -> bool:
        return self.pile == 0

    @property
    def winners(self) -> list[int]:
        return [self.turn] if self.is_over else []

    def view(self, seat: int | None = None) -> int:
        if seat is not None:
            _require_seat(seat)
        return self.pile

    def legal_moves(self) -> range:
        return legal_takes(self.pile)

    def play(self, move: int) -> None:
        self._require_legal(move)
        self.pile -= move
        self.turn = 1 - self.turn

    def _require_legal(self, move: object) -> None:
        if self.is_over:
            raise ValueError(_("The game is over."))
        if type(move) is not int or move not in self.legal_moves():
            problem = _("From a pile of {pile}, take a whole number from 1 to {most}, not {move}.")
            most = most_to_take(self.pile)
            raise ValueError(problem.format(pile=self.pile, most=most, move=show(move)))


def _require_seat(seat: object) -> None:
    if type(seat) is not int or seat not in (0, 1):
        raise ValueError(_("Nim has seats 0 and 1, not {seat}.").format(seat=show(seat)))
