"""What every game has in common, and the one loop that plays strategies against each other."""

import copy
import random
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from parlor_teach.support.dice import OwnDice
from parlor_teach.support.message import show
from parlor_teach.support.translation import _

Strategy = Callable[..., Any]  # a function from a view to a move, or a class of such callables

MOVE_LIMIT = 10_000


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


def fresh(strategy: Strategy) -> Strategy:
    """The strategy with a memory of its own, for one game."""
    player: Strategy = strategy() if isinstance(strategy, type) else copy.deepcopy(strategy)
    return player


def seated(strategy: Strategy) -> Strategy:
    """A fresh strategy whose calls to `random.seed` cannot reach its rivals or the deck."""
    if str(getattr(strategy, "__module__", "")).startswith("parlor_teach."):
        return fresh(strategy)  # ours never seed, and swapping dice costs more than a move
    dice = OwnDice(random.getrandbits(64))
    with dice:
        player = fresh(strategy)

    def move(view: Any) -> Any:
        with dice:
            return player(view)

    return move


def random_player(game: Game) -> Strategy:
    def move(view: object) -> Any:
        moves = game.legal_moves()
        if isinstance(moves, range):  # which can be too long for `choice` to measure
            return random.randrange(moves.start, moves.stop, moves.step)
        return random.choice(moves)

    return move


def maker_of(game: Any) -> Callable[[int], Game]:
    """From a game's module, or from its `new_game` itself."""
    new_game: Callable[[int], Game] = getattr(game, "new_game", game)
    if not callable(new_game):
        problem = _(
            "This needs a game's module, with no quotes round it and a new_game in it, not {got}."
        )
        raise TypeError(problem.format(got=show(game)))
    return new_game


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
