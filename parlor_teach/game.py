"""What every game has in common, and the one loop that plays strategies against each other."""

import copy
import random
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

Strategy = Callable[..., Any]  # a function from a view to a move, or a class of such callables

MOVE_LIMIT = 10_000

_: Callable[[str], str] = str  # `use_language` puts a translator here


class Game(Protocol):
    """A game advances one move at a time and never waits. Players are seats, from 0."""

    @property
    def players(self) -> int: ...

    @property
    def turn(self) -> int: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def winners(self) -> Sequence[int]: ...

    def view(self, seat: int | None = None) -> Any: ...

    def legal_moves(self) -> Sequence[Any]: ...

    def play(self, move: Any) -> None: ...


AnyGame = TypeVar("AnyGame", bound=Game)


class Move(NamedTuple):
    seat: int
    before: Any  # the mover's view
    move: Any


class PrivateRandom:
    """Inside `with`, `random` follows a private stream that goes on where it last stopped."""

    def __init__(self, seed: int) -> None:
        self._waiting = random.Random(seed).getstate()

    def _swap(self) -> None:
        current = random.getstate()
        random.setstate(self._waiting)
        self._waiting = current

    def __enter__(self) -> None:
        self._swap()

    def __exit__(self, *_exception: object) -> None:
        self._swap()


def fresh(strategy: Strategy) -> Strategy:
    """The strategy with a memory of its own, for one game."""
    player: Strategy = strategy() if isinstance(strategy, type) else copy.deepcopy(strategy)
    return player


def seated(strategy: Strategy) -> Strategy:
    """A fresh strategy whose calls to `random.seed` cannot reach its rivals or the deck."""
    if str(getattr(strategy, "__module__", "")).startswith("parlor_teach."):
        return fresh(strategy)  # ours never seed, and swapping streams costs more than a move
    its_own_random = PrivateRandom(random.getrandbits(64))
    with its_own_random:
        player = fresh(strategy)

    def move(view: Any) -> Any:
        with its_own_random:
            return player(view)

    return move


def random_player(game: Game) -> Strategy:
    def move(view: object) -> Any:
        moves = game.legal_moves()
        if isinstance(moves, range):  # which can be too long for `choice` to measure
            return random.randrange(moves.start, moves.stop, moves.step)
        return random.choice(moves)

    return move


def move_limit(game: Game) -> int:
    return getattr(game, "move_limit", None) or MOVE_LIMIT


def play_game(game: AnyGame, strategies: Sequence[Strategy | None]) -> AnyGame:
    """Play `game` to its end with one strategy a seat. `None` moves at random."""
    if len(strategies) != game.players:
        problem = _("This game has {seats} seats, so it needs {seats} strategies, not {given}.")
        raise ValueError(problem.format(seats=game.players, given=len(strategies)))
    players = [random_player(game) if each is None else seated(each) for each in strategies]
    limit = move_limit(game)
    for _move in range(limit):
        if game.is_over:
            break
        game.play(players[game.turn](game.view()))
    if not game.is_over:
        problem = _(
            "The game had not ended after {limit} moves. These strategies may never finish."
        )
        raise RuntimeError(problem.format(limit=limit))
    return game
