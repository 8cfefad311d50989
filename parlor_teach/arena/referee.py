"""Plays one game of a tournament, and survives whatever its strategies do."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from parlor_teach.game import Game, PrivateRandom, Strategy, move_limit, random_player
from parlor_teach.guard.guarded_strategy import Forfeit, GuardedStrategy
from parlor_teach.guard.running import Guard
from parlor_teach.guard.stoppages import Cause
from parlor_teach.text.message import Message

MOST_HANGS = 3  # each costs seconds, so after these an entry forfeits without playing


class Outcome(NamedTuple):
    seating: Sequence[str]
    winners: Sequence[str]
    forfeits: Mapping[str, Sequence[Message]]


class Referee:
    def __init__(
        self, new_game: Callable[[int], Game], entries: Mapping[str, Strategy | None]
    ) -> None:
        self._new_game = new_game
        self._entries = entries
        self._hangs: Counter[str] = Counter()
        self._withdrawn: dict[str, Sequence[Message]] = {}

    def play(self, seating: Sequence[str], seed: int) -> Outcome:
        if absent := {name: self._withdrawn[name] for name in seating if name in self._withdrawn}:
            return _forfeited(seating, absent)
        strategies = [self._entries[name] for name in seating]
        with PrivateRandom(seed), Guard(*filter(None, strategies)) as guard:
            game = self._new_game(len(seating))
            computers = [GuardedStrategy(each or random_player(game)) for each in strategies]
            for _move in range(move_limit(game)):
                if game.is_over:
                    break
                try:
                    move = computers[game.turn].choose(game.view(), game.legal_moves(), guard)
                except Forfeit as forfeit:
                    return self._give_up(seating, seating[game.turn], forfeit)
                game.play(move)
        winners = [seating[seat] for seat in game.winners] if game.is_over else seating
        return Outcome(seating, winners, {})

    def _give_up(self, seating: Sequence[str], name: str, forfeit: Forfeit) -> Outcome:
        self._hangs[name] += forfeit.cause is Cause.LOOP
        if self._hangs[name] == MOST_HANGS:
            self._withdrawn[name] = forfeit.messages
        return _forfeited(seating, {name: forfeit.messages})


def _forfeited(seating: Sequence[str], forfeits: Mapping[str, Sequence[Message]]) -> Outcome:
    return Outcome(seating, [name for name in seating if name not in forfeits], forfeits)
