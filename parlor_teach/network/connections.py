"""Between the sockets and a room: the room's code, and the limits on what anyone may send."""

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from parlor_teach.network.messages import LONGEST, Refusal, decode
from parlor_teach.network.room import Room
from parlor_teach.text.translation import _
from parlor_teach.text.typed import plain

LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be misread
MOST_REFUSALS, FLOOD_SECONDS = 20, 10
MOST_UNSEATED = 32
POLICY_VIOLATION = 1008


class Caller:
    def __init__(self, connection: ServerConnection) -> None:
        self.connection = connection
        self.closing: asyncio.Task[None] | None = None
        self._refused_at: deque[float] = deque(maxlen=MOST_REFUSALS)

    def send(self, text: str) -> None:
        broadcast([self.connection], text)  # never waits, so a slow reader holds nobody up

    def refuse(self, refusal: Refusal) -> None:
        """A legal move has to wait for its turn, so only refused messages can make a flood."""
        self._refused_at.append(time.monotonic())
        full = len(self._refused_at) == MOST_REFUSALS
        if full and self._refused_at[-1] - self._refused_at[0] < FLOOD_SECONDS:
            self.hang_up(Refusal("flood", _("Too many wrong messages. Wait, and join again.")))
        elif refusal.code == "full":
            self.hang_up(refusal)
        else:
            self.send(refusal.encoded())

    def hang_up(self, refusal: Refusal) -> None:
        self.send(refusal.encoded())
        self.closing = asyncio.create_task(self.connection.close(POLICY_VIOLATION, refusal.code))


class Connections:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.code = "".join(secrets.choice(LETTERS) for _letter in range(8))
        self._callers: list[Caller] = []

    async def attend(self, connection: ServerConnection) -> None:
        caller = Caller(connection)
        self._admit(caller)
        try:
            with suppress(ConnectionClosed):
                async for text in connection:
                    if not caller.closing:
                        self._hear(caller, text)
                    await asyncio.sleep(0)  # let the others be heard during a flood
        finally:
            self._callers.remove(caller)
            self.room.leave(caller)

    def _admit(self, caller: Caller) -> None:
        self._callers.append(caller)
        request = caller.connection.request
        offered = plain(request.path if request else "").strip("/").encode("utf-8", "replace")
        if not secrets.compare_digest(offered, self.code.encode("utf-8")):
            problem = _("There is no room with that code. Check the end of the address.")
            caller.hang_up(Refusal("wrong-code", problem))
        waiting = [c for c in self._callers if not c.closing and self.room.seat_of(c) is None]
        if len(waiting) > MOST_UNSEATED:
            waiting[0].hang_up(Refusal("flood", _("Too many are waiting to join.")))

    def _hear(self, caller: Caller, text: str | bytes) -> None:
        try:
            if len(text) > LONGEST:
                problem = _("A message may have at most {most} characters.")
                raise Refusal("too-long", problem.format(most=LONGEST))
            self.room.receive(caller, decode(text))
        except Refusal as refusal:
            caller.refuse(refusal)
