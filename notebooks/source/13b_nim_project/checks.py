"""The judge of the Nim project. It holds a game to its brief, and to no more."""

import random
from collections.abc import Iterator
from itertools import count
from typing import Any

from parlor_teach.judging.trial import Trial, Wrong
from parlor_teach.procedural import nim as ready
from parlor_teach.text.message import say, show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.projects import any_of, play_through, watching

_ = Phrasebook.beside(__file__)

PILES = range(1, 31)
FEWEST_GAMES, MOST_GAMES = 4, 40


def judge_project(trial: Trial, takes: Any, computer: object, play: object) -> None:
    rule = {pile: _allowed(trial, takes, pile) for pile in PILES}
    if all(set(rule[pile]) == set(ready.legal_takes(pile)) for pile in PILES):
        problem = _("For piles of 1 to 30, `takes` is the old rule: up to half. Invent another.")
        raise Wrong(say(problem), "old-rule")
    for pile in [*PILES] * 3:
        trial.guard.renew_budget()
        attempt = trial.call(computer, pile)
        if attempt.run.value not in rule[pile]:
            problem = _("`{call}` gave `{got}`, but your rule allows only `{want}`.")
            raise attempt.wrong(problem, "illegal", rule[pile])
    player = Cheat(takes)
    with watching(computer, player.see_move):
        for game in range(1, MOST_GAMES + 1):
            attempt = play_through(trial, play, player.replies())
            if player.got_away_with:
                pile, take = player.got_away_with
                problem = _("`{call}` let the player take {take} from {pile}, against your rule.")
                raise attempt.wrong(problem, "cheated", take=take, pile=pile)
            if player.turns_lost >= FEWEST_GAMES and not player.was_asked_again:
                problem = _(
                    "After a take that is against your rule, `{call}` lets the computer move. "
                    "It should ask the player again."
                )
                raise attempt.wrong(problem, "turn-lost")
            if game >= FEWEST_GAMES and player.has_seen_a_move:
                return
    raise attempt.wrong(_("`{call}` never asked your `computer` for a take."), "no-computer")


def _allowed(trial: Trial, takes: object, pile: int) -> list[int]:
    attempt = trial.call(takes, pile)
    got = attempt.run.value
    if not isinstance(got, list | tuple | range | set) or any(type(e) is not int for e in got):
        raise attempt.wrong(_("`{call}` gave `{got}`. It should give a list of whole numbers."))
    if not got:
        problem = _("`{call}` gave `{got}`, so a player with that pile could not move.")
        raise attempt.wrong(problem, "stuck")
    for take in (each for each in got if not 1 <= each <= pile):
        problem = _("`{call}` gave `{got}`, but nobody can take {take} from that pile.")
        raise attempt.wrong(problem, "impossible", take=show(take))
    return list(got)


class Cheat:
    """After each of the computer's moves, it tries a take that the rule forbids."""

    def __init__(self, takes: Any) -> None:
        self._takes = takes
        self._pile = 0  # as the computer has just left it
        self._last_seen = 0  # the pile that the computer was last asked about
        self._trying: tuple[int, int] | None = None
        self.got_away_with: tuple[int, int] | None = None
        self.has_seen_a_move = self.was_asked_again = False
        self.turns_lost = 0

    def see_move(self, arguments: list[Any], take: Any) -> None:
        pile = arguments[0] if arguments else None
        if type(pile) is int and type(take) is int:
            if self._trying and self._trying[0] - self._trying[1] == pile:
                self.got_away_with = self._trying
            if self._trying and self._trying[0] == pile:
                self.turns_lost += 1
            self._pile, self._trying, self.has_seen_a_move = pile - take, None, True
            if pile == self._last_seen:  # so it is giving hints, and not moving
                self._pile, self.was_asked_again = 0, True
            self._last_seen = pile

    def replies(self) -> Iterator[str]:
        self._pile, self._last_seen, self._trying = 0, 0, None
        while True:
            pile, self._pile = self._pile, 0
            if pile < 1:
                yield any_of([str(random.randint(1, most)) for most in (3, 10, 100)])
                continue
            allowed = list(self._takes(pile))
            self._trying = pile, next(each for each in count(1) if each not in allowed)
            yield str(self._trying[1])
            self.was_asked_again |= self._trying is not None
            self._trying = None
            yield from (["banana"] if not self._pile else [])
            yield from ([str(random.choice(allowed))] if not self._pile else [])
