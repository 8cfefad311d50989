"""A player's end of the line: joining, and what that seat has been told so far."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidURI, WebSocketException
from websockets.sync.client import connect

from parlor_teach.network.games import GAMES
from parlor_teach.network.messages import Message, NetworkError, Refusal, decode, encode
from parlor_teach.storage.game_records import Occasion, record_game
from parlor_teach.storage.records import keep, recall
from parlor_teach.text.message import show
from parlor_teach.text.names import tidy_name
from parlor_teach.text.translation import _
from parlor_teach.text.typed import plain

TOKENS = "seats"
PATIENCE = 5  # seconds
QUIET = logging.Logger("parlor player", logging.CRITICAL)


class FarGame:
    """The last state that the referee sent, in the shape of a game."""

    def __init__(self, state: Message, view: Any, players: int) -> None:
        self.players, self._view, self._moves = players, view, list(state["moves"])
        self.turn, self.is_over = range(players)[state["turn"]], bool(state["over"])
        self.winners = [range(players)[seat] for seat in state["winners"]]

    def view(self, seat: int | None = None) -> Any:
        return self._view

    def legal_moves(self) -> list[Any]:
        return self._moves

    def play(self, move: Any) -> None:
        self._moves = []  # until the referee answers


class Client:
    def __init__(self, address: str, name: str) -> None:
        self._address = "ws://" + plain(str(address)).removeprefix("ws://").rstrip("/")
        self._open = ExitStack()
        self.game: FarGame | None = None
        self.names: list[str] = []
        self.away: list[int] = []
        self.unsaved: Any = None
        try:
            self._join(tidy_name(str(name)))
        except BaseException:
            self.close()
            raise

    def _join(self, name: str) -> None:
        try:
            opened = connect(
                self._address, proxy=None, open_timeout=PATIENCE, max_queue=None, logger=QUIET
            )
            self._wire = self._open.enter_context(opened)
            with suppress(ConnectionClosed):  # the reason is waiting to be read
                self._wire.send(encode("join", name=name, token=self._stored_token(name)))
            welcome = self._receive(PATIENCE)
            if welcome["type"] == "refused":
                raise NetworkError(_reason_in(welcome))
            self.title, self.hosted = welcome["game"], GAMES[welcome["game"]]
            self.seat, self._players = int(welcome["seat"]), int(welcome["players"])
            seat = {"address": self._address, "token": str(welcome["token"])}
        except (InvalidURI, ValueError):
            problem = _(
                "{address} is not a room's address. It looks like ws://192.168.1.5:4000/code"
            )
            raise NetworkError(problem.format(address=show(self._address))) from None
        except (OSError, WebSocketException, KeyError, TypeError):
            problem = _("No referee answers at {address}. Check it, and that the host is running.")
            raise NetworkError(problem.format(address=self._address)) from None
        with suppress(OSError):  # without it, the seat is lost only if the connection is
            keep(TOKENS, name=plain(str(welcome.get("name") if name else "")), **seat)

    def _stored_token(self, name: str) -> str | None:
        stored, _notices = recall(TOKENS, address=str, name=str, token=str)
        wanted = (self._address, plain(name))
        tokens = [each["token"] for each in stored if (each["address"], each["name"]) == wanted]
        return tokens[-1] if tokens else None

    def _receive(self, seconds: float | None = None) -> Message:
        try:
            return decode(self._wire.recv(seconds))
        except Refusal as refusal:
            raise NetworkError(refusal.reason) from None

    def messages(self) -> Iterator[Message]:
        """Each is taken in before it is handed on. They end with the game."""
        try:
            while not (self.game and self.game.is_over):
                message = self._receive()
                self._take_in(message)
                yield message
        except ConnectionClosed:
            problem = _(
                "The host has gone, or the connection broke. Join again to get your seat back."
            )
            raise NetworkError(problem) from None
        except (KeyError, IndexError, TypeError, ValueError):
            raise NetworkError(_("The referee sent something that makes no sense.")) from None
        finally:
            self.close()

    def _take_in(self, message: Message) -> None:
        if message["type"] == "seats":
            self.names = [tidy_name(str(each or "")) for each in message["names"]]
            self.away = [range(self._players)[seat] for seat in message["away"]]
        elif message["type"] == "state":
            self.game = FarGame(message, self.hosted.read_view(message["view"]), self._players)
            if self.game.is_over:
                self.unsaved = record_game(Occasion(self.title, "network"), self.game, self.seat)
        elif message["type"] == "refused":  # our own moves are legal, so this is the end
            raise NetworkError(_reason_in(message))

    def play(self, move: Any) -> None:
        if self.game and move in self.game.legal_moves():
            self.game.play(move)
            with suppress(ConnectionClosed):  # `messages` reports it
                self._wire.send(encode("move", move=move))

    def waiting_for(self) -> str:
        """In words, or nothing when it is this seat's move."""
        if self.away:
            names = _(", ").join(self.names[seat] for seat in self.away)
            return _("Dropped out, and may come back: {names}").format(names=names)
        if self.game is None:
            here = [name for name in self.names if name]
            words = _("Waiting for players: {count} of {seats} are here ({names}).")
            return words.format(count=len(here), seats=self._players, names=_(", ").join(here))
        return "" if self.game.legal_moves() or self.game.is_over else _("Waiting for the others…")

    def close(self) -> None:
        self._open.close()


def _reason_in(refusal: Message) -> str:
    return "".join(filter(str.isprintable, str(refusal.get("reason"))[:300]))
