"""Plays any game against the protocol, and says which part of it the game breaks."""

import copy
import json
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from parlor_teach.judging.trial import Attempt, Script, Trial, Wrong
from parlor_teach.text.message import say, show
from parlor_teach.text.translation import N_, _

GAMES, CLOSE_LOOKS, MOST_MOVES = 12, 60, 2000
NONSENSE = ["nonsense", None, -1, 1000, [99, 99]]
MEMBERS = {
    "players": N_("the number of seats"),
    "turn": N_("the seat to move, so 0 or 1 for two players"),
    "is_over": N_("`True` or `False`"),
    "winners": N_("a list of the seats that won"),
}
METHODS = ("view", "legal_moves", "play")


def judge_game(trial: Trial, subject: Any) -> None:
    """`subject` is a module, its `new_game`, or a game."""
    new_game = getattr(subject, "new_game", subject)
    is_one_game = hasattr(new_game, "legal_moves") and not isinstance(new_game, type)
    if is_one_game:
        new_game = _copier(subject)
    else:
        script = Script(trial, new_game=new_game)
        if hasattr(script.ask("new_game(2)").run.value, "players"):
            script.ask("new_game(2).players").must_give(2)
    looks = moves = 0
    movers: set[int] = set()
    for _game in range(GAMES):
        inspection = Inspection(trial, new_game)
        inspection.play_through(closely=looks < CLOSE_LOOKS)
        looks, moves = looks + inspection.looks, moves + inspection.moves
        movers |= inspection.movers
        if moves > MOST_MOVES:
            break
    if len(movers) == 1 and moves > GAMES:
        problem = _("Only seat {seat} ever gets a move. Does `turn` change?")
        raise Wrong(say(problem, seat=min(movers)), "one-sided")
    if moves == GAMES and not is_one_game:  # which may have been handed over one move from its end
        problem = _("Every game was over after one move, so the other seat never got to play.")
        raise Wrong(say(problem), "one-move")


def _copier(game: object) -> Callable[[int], object]:
    return lambda _players: copy.deepcopy(game)


def _survives_json(value: object) -> Any:
    with suppress(TypeError, ValueError):
        return [json.loads(json.dumps(value))]
    return []


def _scribble_on(value: object) -> None:
    inside = list(value.values()) if isinstance(value, dict) else value
    for each in inside if isinstance(inside, list | tuple) else ():
        _scribble_on(each)
    if isinstance(value, list | dict):
        with suppress(TypeError):  # a view may be read-only
            value.clear()


def _state(game: Any) -> str:
    views = [game.view(seat) for seat in range(game.players)]
    moves = [] if game.is_over else game.legal_moves()
    return repr((game.turn, game.is_over, game.winners, views, moves))


class Inspection:
    def __init__(self, trial: Trial, new_game: object) -> None:
        self._trial = trial
        self._script = Script(trial, new_game=new_game, deepcopy=copy.deepcopy)
        self._new_game = new_game
        self.looks = self.moves = 0
        self._script.do("game = new_game(2)  # " + _("a fresh game, for two"))
        self._game = self._ask("game").run.value
        for name in (*MEMBERS, *METHODS):
            if not hasattr(self._game, name):
                problem = _("`new_game(2)` gave `{got}`, which has no `{name}`.")
                raise self._ask("game").wrong(problem, "member", name=name)
        self.movers: set[int] = set()
        self._once_legal: list[Any] = []

    def _ask(self, expression: str) -> Attempt:
        return self._script.ask(expression)

    def play_through(self, *, closely: bool) -> None:
        other = self._trial.call(self._new_game, 2).run.value
        self._check_members()
        untouched = self._state_of(other)
        if self._game.is_over:
            raise self._ask("game.is_over").wrong(_("A new game is over before it starts."))
        while not self._game.is_over:
            legal = self._legal_moves()
            self.movers.add(self._game.turn)
            if closely and self.looks < CLOSE_LOOKS:
                self._look_closely(legal)
            self._script.do(f"game.play({self._written(random.choice(legal))})")
            self._check_members()
            self.moves += 1
            if self.moves == MOST_MOVES:
                problem = _("The game had not ended after {moves} random moves. Is `is_over` set?")
                raise self._ask("game.is_over").wrong(problem, "endless", moves=MOST_MOVES)
        self._look_closely([])
        if self._state_of(other) != untouched:
            problem = _("Playing one game changed another. Make every list in `__init__`.")
            raise self._ask("game").wrong(problem, "shared")

    def _written(self, move: Any) -> str:
        return show(move) if len(repr(move)) < 40 else repr(move)

    def _check_members(self) -> None:
        players = self._ask("game.players").run.value
        seats = range(players) if type(players) is int else ()
        sound: dict[str, Callable[[Any], bool]] = {
            "players": lambda value: type(value) is int and value > 0,
            "turn": lambda value: type(value) is int and value in seats,
            "is_over": lambda value: isinstance(value, bool),
            "winners": lambda value: (
                isinstance(value, list | tuple)
                and all(type(each) is int and each in seats for each in value)
                and len(set(value)) == len(value)
            ),
        }
        for name, meaning in MEMBERS.items():
            if not sound[name]((attempt := self._ask(f"game.{name}")).run.value):
                raise attempt.wrong(_("`{call}` is `{got}`, but it should be: ") + _(meaning), name)
        if bool(attempt.run.value) != self._game.is_over:
            problem = _(
                "`{call}` is `{got}`, and `game.is_over` is `{over}`. Set the two together: "
                "the list is empty until the end, and in a draw it has every seat in it."
            )
            raise attempt.wrong(problem, "winners", over=self._game.is_over)

    def _legal_moves(self) -> Any:
        attempt = self._ask("game.legal_moves()")
        legal = attempt.run.value
        if not isinstance(legal, list | tuple | range) or not legal:
            problem = _("`{call}` gave `{got}`. Until the end, it should give a list of moves.")
            raise attempt.wrong(problem, "no-moves")
        for move in legal[:50]:
            if _survives_json(move) != [move]:
                problem = _(
                    "The move `{move}` does not survive JSON. Use a number, a string or a list."
                )
                raise attempt.wrong(problem, "json", move=show(move))
        return legal

    def _state_of(self, game: Any) -> str:
        attempt = self._trial.attempt(lambda: _state(game))
        attempt.call = "game.view(seat)"
        return str(attempt.must_finish().run.value)

    def _look_closely(self, legal: Any) -> None:
        self.looks += 1
        before = self._state_of(self._game)
        self._check_views(before)
        stale = [each for each in self._once_legal if each not in legal]
        self._once_legal += legal[:5]
        for move in (*stale[-3:], *(each for each in NONSENSE if each not in legal)):
            attempt = self._script.aside(f"game.play({self._written(move)})")
            if not attempt.refuses_with(ValueError):
                raise attempt.wrong(_("`{call}` is illegal, and should raise `ValueError`."), "lax")
            self._must_be(
                before, attempt, _("`{call}` was refused, but it changed the game."), "early"
            )
        for move in random.sample(legal, min(len(legal), 3)):
            attempt = self._script.aside(
                f"deepcopy(game).play({self._written(move)})"
            ).must_finish()
            self._must_be(before, attempt, _("`{call}` changed the original game."), "shared")

    def _check_views(self, before: str) -> None:
        for seat in range(self._game.players):
            attempt = self._ask(f"game.view({seat})")
            if attempt.run.value is None or not _survives_json(attempt.run.value):
                problem = _(
                    "`{call}` gave `{got}`. A view is text, numbers, lists or dictionaries."
                )
                raise attempt.wrong(problem, "view")
            if seat == self._game.turn:
                self._ask("game.view()").must_give(attempt.run.value)
            _scribble_on(attempt.run.value)
            problem = _("Changing what `{call}` gave changed the game. Return a copy of each list.")
            self._must_be(before, attempt, problem, "leaky")

    def _must_be(self, before: str, attempt: Attempt, problem: str, reason: str) -> None:
        now = self._trial.attempt(lambda: _state(self._game)).run
        if now.stoppage or now.value != before:
            raise attempt.wrong(problem, reason)
