"""Any game as a board keeps it: the moves so far, and the computers that answer them."""

import copy
from collections.abc import Sequence
from typing import Any, Generic

from parlor_teach.game import AnyGame, Move, Strategy
from parlor_teach.guard.guarded_strategy import Forfeit, GuardedStrategy
from parlor_teach.guard.running import Guard
from parlor_teach.storage.game_records import Occasion, new_game_id, record_game, record_undo
from parlor_teach.text.message import Message


class Table(Generic[AnyGame]):
    def __init__(
        self, game: AnyGame, strategies: Sequence[Strategy | None], occasion: Occasion | None
    ) -> None:
        """A seat with no strategy is a person."""
        self.game = game
        self.people = [seat for seat, each in enumerate(strategies) if each is None]
        self.names: Sequence[str] = ()  # where they are fixed for the game
        self.moves: list[Move] = []
        self.forfeit: Forfeit | None = None
        self.printed = ""  # by the computers, since a person last moved
        self.unsaved: Message | None = None
        self._occasion = occasion
        self._recorded_as: str | None = None
        self.computers = {
            seat: GuardedStrategy(each) for seat, each in enumerate(strategies) if each is not None
        }
        self._earlier: list[tuple[AnyGame, int]] = []
        self.let_computers_move()

    @property
    def waits_for_person(self) -> bool:
        return not self.game.is_over and self.game.turn in self.people

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def play(self, move: Any) -> None:
        """A person's move. One that comes too late, from a click on its way, is dropped."""
        if self.waits_for_person and move in self.game.legal_moves():
            self._earlier.append((copy.deepcopy(self.game), len(self.moves)))
            self._make(move)
            self.let_computers_move()

    def let_computers_move(self) -> None:
        self.forfeit, self.printed = None, ""
        while not (self.game.is_over or self.waits_for_person or self.forfeit):
            computer = self.computers[self.game.turn]
            try:
                with Guard(computer.strategy) as guard:
                    move = computer.choose(self.game.view(), self.game.legal_moves(), guard)
                self._make(move)
            except Forfeit as forfeit:
                self.forfeit = forfeit
            self.printed += computer.printed

    def undo(self) -> None:
        """Back to before a person's last move, which takes back the computers' answers too."""
        if self.can_undo:
            self.game, count = self._earlier.pop()
            self.forfeit = None
            del self.moves[count:]
            if self._recorded_as:
                self.unsaved, self._recorded_as = record_undo(self._recorded_as), None

    def _make(self, move: Any) -> None:
        made = Move(self.game.turn, self.game.view(), move)
        self.game.play(move)
        self.moves.append(made)
        if self.game.is_over and self.can_undo and self._occasion:
            self._recorded_as = new_game_id()
            self.unsaved = record_game(self._occasion, self.game, self.people[0], self._recorded_as)
