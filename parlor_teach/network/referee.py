"""`host`: a room behind a socket, served from a thread of its own."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Self

from websockets.asyncio.server import serve

from parlor_teach.cards.rules import HOUSE_RULES
from parlor_teach.game import Game, Strategy
from parlor_teach.guard.legality import require_count
from parlor_teach.network.connections import Connections
from parlor_teach.network.games import GAMES
from parlor_teach.network.messages import NetworkError
from parlor_teach.network.reruns import LeftOpen
from parlor_teach.network.room import Room
from parlor_teach.text.translation import _
from parlor_teach.text.typed import one_of

LOOPBACK = "127.0.0.1"
LARGEST_FRAME = 2**16  # bytes; the connection of anyone who sends more is closed
# A browser or a scanner that knocks is no news to the host.
QUIET = logging.Logger("parlor referee", logging.CRITICAL)

_referees: "LeftOpen[Referee]" = LeftOpen()


def host(
    game: str,
    players: int | None = None,
    *,
    computers: int = 0,
    opponent: str | None = None,
    rules: str | None = None,
    lan: bool = False,
    port: int = 0,
) -> "Referee":
    """Start a referee. Only this computer can join, unless `lan` is true.

    A cell that is run again keeps its room, until the game ends or the arguments change.
    """
    hosted = GAMES[title := one_of(GAMES, game)]
    if rules and title != "cards":
        raise ValueError(_("--rules is for cards."))
    options = {"rules": HOUSE_RULES[one_of(HOUSE_RULES, rules)]} if rules else {}
    started = hosted.new_game(hosted.players if players is None else players, **options)
    require_count("computers", computers, 0, started.players - 1)
    require_count("port", port, 0, 65535)
    strategy = hosted.strategies[one_of(hosted.strategies, opponent or hosted.usual_rival)]
    wanted = (title, started.players, computers, strategy, options, lan, port)
    referee = _room_to_keep(wanted)
    referee = referee or Referee(title, started, [strategy] * computers, _listen(lan, port), lan)
    referee._hosted_with = wanted
    _referees.add(referee)
    return referee


def _room_to_keep(wanted: object) -> "Referee | None":
    """Friends may be in the room that this cell opened before. One that is of no use is closed."""
    earlier = _referees.by_earlier_runs()
    for referee in earlier:
        if referee._hosted_with == wanted and not referee._connections.room.game.is_over:
            print(_("This room is still open. For a new one, first run `referee.close()`."))
            return referee
    if earlier:
        earlier[0].close()
    return None


def _listen(lan: bool, port: int) -> socket.socket:
    try:
        return socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        problem = _("Port {port} cannot be used: {why}.")
        if error.errno == errno.EADDRINUSE:
            problem = _("Port {port} is already in use. Choose another, or leave the port out.")
        raise NetworkError(problem.format(port=port, why=error.strerror)) from None


def lan_address() -> str:
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # sends nothing: it only picks the outward interface
        return str(probe.getsockname()[0])
    return socket.gethostname()


class Referee:
    _hosted_with: object = None

    def __init__(
        self, title: str, game: Game, computers: list[Strategy], listener: socket.socket, lan: bool
    ) -> None:
        self._news: SimpleQueue[str] = SimpleQueue()
        self._connections = Connections(Room(title, game, computers, self._news.put))
        where = f"{lan_address() if lan else LOOPBACK}:{listener.getsockname()[1]}"
        self.address = f"ws://{where}/{self._connections.code}"
        self._closed = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(listener)])
        self._thread.daemon = True
        self._thread.start()

    async def _serve(self, listener: socket.socket) -> None:
        options = {"max_size": LARGEST_FRAME, "close_timeout": 2, "logger": QUIET}
        async with serve(self._connections.attend, sock=listener, compression=None, **options):  # type: ignore[arg-type]
            while not self._closed.is_set():
                await asyncio.sleep(0.05)

    def news(self) -> Iterator[str]:
        """Who comes and goes, until the game is over."""
        while True:
            over = self._connections.room.game.is_over
            try:
                yield self._news.get(timeout=0.2)  # a longer wait would ignore Ctrl-C on Windows
            except Empty:
                if over:
                    return

    def close(self) -> None:
        _referees.discard(self)
        self._closed.set()
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return _("A referee, at {address}").format(address=self.address)
