"""`join`: a game's own board, kept up to date by the referee's messages."""

import threading
from html import escape
from typing import Any

import ipywidgets as widgets

from parlor_teach.boards.frame import PAINTING, Board, StillWidget
from parlor_teach.boards.table import Table
from parlor_teach.game import Move
from parlor_teach.network.client import Client, FarGame
from parlor_teach.network.messages import Message, NetworkError
from parlor_teach.text.translation import _


def join(address: str, name: str = "") -> widgets.Widget:
    """Take a seat in a room. Running it again, with the same name, returns to that seat."""
    return JoinedBoard(Client(address, name))


class FarTable(Table[FarGame]):
    def __init__(self, joined: "JoinedBoard", client: Client, game: FarGame) -> None:
        super().__init__(game, [None] * game.players, None)
        self.people, self.names, self._joined = [client.seat], client.names, joined

    @property
    def waits_for_person(self) -> bool:
        return bool(self.game.legal_moves())

    def let_computers_move(self) -> None:
        """The referee does that."""

    def play(self, move: Any) -> None:
        self._joined.send_move(move)


class JoinedBoard(StillWidget):
    def __init__(self, client: Client) -> None:
        self._client = client
        self._status = widgets.HTML()
        self._board: Board = client.hosted.board()
        self._board.layout.display = "none"
        self._table: FarTable | None = None
        super().__init__(_("A game over the network"), [self._status, self._board])
        threading.Thread(target=self._listen, daemon=True).start()

    def send_move(self, move: Any) -> None:
        self._client.play(move)
        self._say(self._client.waiting_for())

    def _listen(self) -> None:
        try:
            for message in self._client.messages():
                with PAINTING:
                    self._follow(message)
        except NetworkError as error:
            with PAINTING:
                self._say(str(error))
                if self._table:
                    self._table.game.play(None)  # which leaves it no moves
                    self._board.sit_at(self._table)

    def _follow(self, message: Message) -> None:
        if message["type"] == "state" and (game := self._client.game):
            table = self._table = self._table or FarTable(self, self._client, game)
            if last := message.get("last"):
                table.moves.append(Move(last["seat"], table.game.view(), last["move"]))
            table.game, table.unsaved = game, self._client.unsaved
            self._board.sit_at(table)
            self._board.layout.display = None
        self._say(self._client.waiting_for())

    def _say(self, words: str) -> None:
        self._status.value = f'<b role="status">{escape(words)}&nbsp;</b>'
