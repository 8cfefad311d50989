"""`join`: a game's own board, kept up to date by the referee's messages."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets

from parlor_teach.boards.frame import PAINTING, Board, StillWidget, button
from parlor_teach.boards.table import Table
from parlor_teach.network.client import Client, FarGame, WhichSeat
from parlor_teach.network.messages import Message, NetworkError
from parlor_teach.network.reruns import LeftOpen
from parlor_teach.network.seat_tokens import room_of, stored_tokens
from parlor_teach.text.names import tidy_name
from parlor_teach.text.translation import _
from parlor_teach.text.typed import plain

_boards: "LeftOpen[JoinedBoard]" = LeftOpen()


def join(address: str, name: str = "") -> widgets.Widget:
    """Take a seat in a room. Running it again, with the same name, returns to that seat."""
    name, tokens = tidy_name(str(name)), None
    same = [board for board in _boards.by_this_cell() if board.is_for(address, name)]
    if earlier := next(iter(same or _boards.by_earlier_runs()), None):
        earlier.leave(_("You have joined from somewhere else."))
        # A cell whose name was corrected keeps its seat, unless the new name has one already.
        if same or (earlier.is_in(address) and not stored_tokens(address, name)):
            tokens = earlier.tokens
    board = JoinedBoard(address, name, tokens)
    _boards.add(board)
    return board


class FarTable(Table[FarGame]):
    def __init__(self, joined: "JoinedBoard", client: Client, game: FarGame) -> None:
        super().__init__(game, [None] * game.players, None)
        self.people, self.names = [client.seat], client.names
        self._joined, self._client = joined, client

    @property
    def waits_for_person(self) -> bool:
        return bool(self.game.legal_moves())

    def let_computers_move(self) -> None:
        """The referee does that."""

    def play(self, move: Any) -> None:
        self._client.play(move)
        self._joined.say(self._client.status())


class JoinedBoard(StillWidget):
    _client: Client | None = None
    _table: FarTable | None = None

    def __init__(self, address: str, name: str, tokens: Sequence[str] | None) -> None:
        self._address, self._name = address, name
        self.tokens = tokens
        self._status = widgets.HTML()
        super().__init__(_("A game over the network"), [self._status])
        try:
            self._sit_down(tokens)
        except WhichSeat as doubt:
            self.say(str(doubt))
            answers = [_choice(words, self._answer, each) for words, each in doubt.answers]
            self.children = [self._status, *answers]

    def is_in(self, address: str) -> bool:
        return room_of(address) == room_of(self._address)

    def is_for(self, address: str, name: str) -> bool:
        return self.is_in(address) and plain(name) == plain(self._name)

    def say(self, words: str) -> None:
        self._status.value = f'<b role="status">{escape(words)}&nbsp;</b>'

    def leave(self, why: str) -> None:
        with PAINTING:
            _boards.discard(self)
            client, self._client = self._client, None
            self.say(why)
            if self._table:
                self._table.game.play(None)  # which leaves it no moves
                self._board.sit_at(self._table)
            else:
                self.children = [self._status]
        if client:
            client.close()

    def close(self) -> None:
        if self._client:
            self.leave("")
        super().close()

    def _answer(self, tokens: Sequence[str]) -> None:
        if self._client is None and len(self.children) > 1:  # a double click answers once
            try:
                self._sit_down(tokens)
            except NetworkError as error:
                self.leave(str(error))

    def _sit_down(self, tokens: Sequence[str] | None) -> None:
        client = self._client = Client(self._address, self._name, tokens)
        self.tokens = [client.token]
        self._board: Board = client.hosted.board()
        gone = _("You have left the room. Run this cell to join again.")
        # Beside the words, since a double click on an answer would land below them.
        leaving = _choice(_("Leave the room"), self.leave, gone)
        self.children = [widgets.HBox([self._status, leaving])]
        threading.Thread(target=self._listen, args=[client], daemon=True).start()

    def _listen(self, client: Client) -> None:
        try:
            for message in client.messages():
                with PAINTING:
                    if self._client:
                        self._follow(client, message)
        except NetworkError as error:
            with PAINTING:
                if self._client:
                    self.leave(str(error))

    def _follow(self, client: Client, message: Message) -> None:
        if message["type"] == "state" and (game := client.game):
            table = self._table = self._table or FarTable(self, client, game)
            table.game, table.moves, table.unsaved = game, list(client.moves), client.unsaved
            self._board.sit_at(table)
            self.children = [self._status, self._board]
        self.say(client.status())


def _choice(words: str, action: Callable[[Any], None], argument: object) -> widgets.Widget:
    made: widgets.Widget = button(words, partial(action, argument))
    made.layout.width = "fit-content"
    return made
