"""A match between two seats, one throw at a time."""

from parlor_teach.rps.history import History, remember
from parlor_teach.rps.rules import BEATS, THROWS, require_throw
from parlor_teach.text.translation import _

USUAL_TARGET = 5
TOURNAMENT_ROUNDS = 100


class Match:
    """First to `target` points, or a set number of `rounds`; given both, whichever comes first.

    Seat 0 throws, then seat 1, which cannot see that throw.
    """

    players = 2
    simultaneous = True

    def __init__(self, target: int | None = None, rounds: int | None = None) -> None:
        _require_count("target", target)
        _require_count("rounds", rounds)
        self.target = USUAL_TARGET if target is None and rounds is None else target
        self.rounds = rounds
        self.move_limit = None if rounds is None else 2 * rounds
        self.scores = [0, 0]
        self.ties = 0
        self.turn = 0
        self.is_over = False
        self._sealed_throw = ""
        self._histories = (History(), History())

    @property
    def winners(self) -> list[int]:
        if not self.is_over:
            return []
        return [seat for seat in (0, 1) if self.scores[seat] == max(self.scores)]

    def view(self, seat: int | None = None) -> History:
        if seat is None:
            seat = self.turn
        elif seat not in (0, 1):
            raise ValueError(_("A match has seats 0 and 1, not {seat!r}.").format(seat=seat))
        return self._histories[seat]

    def legal_moves(self) -> list[str]:
        if self.is_over:
            return []
        return list(THROWS)

    def play(self, move: str) -> None:
        if self.is_over:
            raise ValueError(_("The match is over."))
        require_throw(move)
        if self.turn == 0:
            self._sealed_throw = move
        else:
            self._finish_round(self._sealed_throw, move)
        self.turn = 1 - self.turn

    def _finish_round(self, first: str, second: str) -> None:
        if first == second:
            self.ties += 1
        elif BEATS[first] == second:
            self.scores[0] += 1
        else:
            self.scores[1] += 1
        remember(self._histories[0], first, second)
        remember(self._histories[1], second, first)
        played = self.scores[0] + self.scores[1] + self.ties
        self.is_over = self.target in self.scores or played == self.rounds


def new_game(players: int = 2) -> Match:
    """A set number of rounds, because some pairs of strategies tie for ever."""
    if players != 2:
        problem = _("Rock-paper-scissors is for 2 players, not {players!r}.")
        raise ValueError(problem.format(players=players))
    return Match(rounds=TOURNAMENT_ROUNDS)


def _require_count(name: str, count: object) -> None:
    if count is not None and (type(count) is not int or count < 1):
        problem = _("{name} must be a whole number from 1 up, not {count!r}.")
        raise ValueError(problem.format(name=name, count=count))
