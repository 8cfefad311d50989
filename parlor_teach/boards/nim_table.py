"""A game of Nim as the board keeps it: its moves so far, and a computer that answers them."""

from parlor_teach.boards.computer import Computer, Forfeit
from parlor_teach.game import Strategy
from parlor_teach.nim import NimGame
from parlor_teach.nim.coach import Move
from parlor_teach.nim.commentary import HUMAN


class NimTable:
    def __init__(self, game: NimGame, strategy: Strategy | None) -> None:
        """With no strategy, both seats are people."""
        self.game = game
        self.computer = None if strategy is None else Computer(strategy)
        self.moves: list[Move] = []
        self.forfeit: Forfeit | None = None
        self.let_computer_move()

    @property
    def waits_for_computer(self) -> bool:
        return not self.game.is_over and not self._is_person(self.game.turn)

    @property
    def can_undo(self) -> bool:
        return any(self._is_person(move.seat) for move in self.moves)

    def take(self, count: int) -> None:
        self._play(count)
        self.let_computer_move()

    def let_computer_move(self) -> None:
        self.forfeit = None
        if self.computer and self.waits_for_computer:
            try:
                self._play(self.computer.choose(self.game.view(), self.game.legal_moves()))
            except Forfeit as forfeit:
                self.forfeit = forfeit

    def undo(self) -> None:
        """Back to before a person's last move, which takes back the computer's answer too."""
        while self.can_undo:
            move = self.moves.pop()
            self.game, self.forfeit = NimGame(move.pile, first=move.seat), None
            if self._is_person(move.seat):
                return

    def _is_person(self, seat: int) -> bool:
        return self.computer is None or seat == HUMAN

    def _play(self, count: int) -> None:
        move = Move(self.game.turn, self.game.pile, count)
        self.game.play(count)
        self.moves.append(move)
