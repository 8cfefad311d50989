"""One game and its seats. It knows the protocol, and nothing of any game or of sockets."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from parlor_teach.game import Game, Strategy, fresh
from parlor_teach.guard.legality import among, moves_text
from parlor_teach.network.messages import Message, Refusal, encode, plain_data
from parlor_teach.text.message import show
from parlor_teach.text.names import tidy_name, told_apart
from parlor_teach.text.translation import _


class Line(Protocol):
    """A player's connection. Neither method waits."""

    def send(self, text: str) -> None: ...

    def hang_up(self, refusal: Refusal) -> None: ...


@dataclass
class Seat:
    name: str | None = None
    strategy: Strategy | None = None
    line: Line | None = None
    token: str = field(default_factory=lambda: secrets.token_hex(16))


class Made(NamedTuple):
    seat: int
    move: Any
    views: list[Any]  # each seat's, from before the move


class Room:
    def __init__(
        self, title: str, game: Game, computers: Sequence[Strategy], tell: Callable[[str], None]
    ) -> None:
        """The computers take the last seats. `tell` is given news for the host."""
        self.title, self.game, self._tell = title, game, tell
        names = told_apart(_("Computer") for _each in computers)
        self._seats = [Seat() for _seat in range(game.players - len(computers))]
        self._seats += map(Seat, names, map(fresh, computers))
        self._at_once = bool(getattr(game, "simultaneous", False))
        self._sealed: dict[int, Any] = {}
        self._made: list[Made] = []

    @property
    def started(self) -> bool:
        return all(seat.name for seat in self._seats)

    def seat_of(self, line: Line) -> int | None:
        return next((n for n, seat in enumerate(self._seats) if seat.line is line), None)

    def receive(self, line: Line, message: Message) -> None:
        """Raises a `Refusal`, and then nothing has changed."""
        seat = self.seat_of(line)
        if message["type"] == "join" and seat is None:
            self._join(line, message)
        elif message["type"] == "move" and seat is not None:
            self._move(seat, message.get("move"))
        elif seat is None:
            raise Refusal("not-joined", _('The first message has to be of the type "join".'))
        else:
            raise Refusal("malformed", _('After joining, every message is of the type "move".'))

    def leave(self, line: Line) -> None:
        if (number := self.seat_of(line)) is None:
            return
        seat = self._seats[number]
        seat.line = None
        if not self.started:  # there is nothing to keep the seat for
            self._seats[number] = Seat()
            self._announce(_("{name} has left."), seat.name)
        elif not self.game.is_over:
            self._announce(_("{name} has dropped out, and may come back."), seat.name)

    def _join(self, line: Line, request: Message) -> None:
        if not isinstance(name := request.get("name", ""), str):
            raise Refusal("malformed", _("A name is a string, not {name}.").format(name=show(name)))
        was_started = self.started
        seat = self._own_seat(request) or self._free_seat()
        number = self._seats.index(seat)
        if seat.line:  # a connection can die without either end noticing
            seat.line.hang_up(Refusal("replaced", _("You have joined from somewhere else.")))
        seat.line = line
        if not was_started:
            others = [each.name for each in self._seats if each.name and each is not seat]
            usual = _("Player {number}").format(number=number + 1)
            seat.name = told_apart([*others, tidy_name(name) or usual])[-1]
        facts = {"game": self.title, "players": self.game.players, "token": seat.token}
        line.send(encode("welcome", seat=number, name=seat.name, **facts))
        self._announce(_("{name} is here."), seat.name)
        if was_started:
            earlier = [{"seat": n, "move": move, "view": v[number]} for n, move, v in self._made]
            self._send_state(number, None, earlier=earlier)
        elif self.started:
            self._publish(None)
            self._play_on()

    def _own_seat(self, request: Message) -> Seat | None:
        """Two people may share a course folder, so a token alone does not say who is calling."""
        if not isinstance(request.get("tokens"), list):
            # This client cannot ask its player, and before the start a second person is likelier.
            owned = self._seats_with([request.get("token")])
            return owned[0] if owned and self.started else None
        owned = self._seats_with(request["tokens"])
        if not owned or request.get("sure") is True:
            return next(iter(owned), None)
        away = [seat for seat in owned if seat.line is None]
        if len(away) == 1:
            return away[0]
        seats = [{"name": seat.name, "token": seat.token} for seat in owned]
        raise Refusal("which-seat", _("It is not clear which seat is yours."), seats=seats)

    def _seats_with(self, tokens: Sequence[object]) -> list[Seat]:
        offered = [str(token).encode("utf-8", "replace") for token in tokens]
        return [
            seat
            for seat in self._seats
            if any(secrets.compare_digest(seat.token.encode("utf-8"), each) for each in offered)
        ]

    def _free_seat(self) -> Seat:
        if self.started:
            raise Refusal("full", _("This room is full."))
        return next(seat for seat in self._seats if not seat.name)

    def _may_move(self, seat: int) -> bool:
        open_to_it = self._at_once or seat == self.game.turn
        return self.started and not self.game.is_over and open_to_it and seat not in self._sealed

    def _move(self, seat: int, move: object) -> None:
        if not self.started:
            raise Refusal("not-started", _("The game has not started yet."))
        if self.game.is_over:
            raise Refusal("over", _("The game is over."))
        if seat in self._sealed:
            raise Refusal("out-of-turn", _("Your move is in already, and cannot be changed."))
        if not self._may_move(seat):
            raise Refusal("out-of-turn", _("It is not your turn."))
        legal = self.game.legal_moves()
        if not among(move, legal):
            problem = _("{move} is not a legal move. You may play: {moves}")
            raise Refusal("illegal", problem.format(move=show(move), moves=moves_text(legal)))
        self._sealed[seat] = move
        self._play_on()

    def _play_on(self) -> None:
        """Makes every move that is due. Moves made at once stay sealed until all are in."""
        game = self.game
        while not game.is_over:
            due = range(game.players) if self._at_once else [game.turn]
            if any(n not in self._sealed and not self._seats[n].strategy for n in due):
                return
            for _each in due:
                seat, computer = game.turn, self._seats[game.turn].strategy
                move = computer(game.view()) if computer else self._sealed.pop(seat)
                if not self._at_once:  # where the view itself is the list of rounds
                    views = [plain_data(game.view(n)) for n in range(game.players)]
                    self._made.append(Made(seat, move, views))
                game.play(move)
            self._publish({"seat": seat, "move": move})
        names = _(", ").join(str(self._seats[n].name) for n in game.winners)
        self._tell(_("The game is over. Won by: {names}").format(names=names))

    def _publish(self, last: Message | None) -> None:
        for number in range(self.game.players):
            self._send_state(number, last)

    def _send_state(self, number: int, last: Message | None, **more: object) -> None:
        if line := self._seats[number].line:
            game = self.game
            state = {
                "view": plain_data(game.view(number)),
                "turn": game.turn,
                "moves": list(game.legal_moves()) if self._may_move(number) else [],
                "over": game.is_over,
                "winners": list(game.winners),
            }
            line.send(encode("state", seat=number, last=last, **state, **more))

    def _announce(self, news: str, name: str | None) -> None:
        self._tell(news.format(name=name))
        names = [seat.name for seat in self._seats]
        away = [n for n, s in enumerate(self._seats) if s.name and not (s.line or s.strategy)]
        for seat in self._seats:
            if seat.line:
                seat.line.send(encode("seats", names=names, away=away))
