"""Judges a whole match, played with scripted typing."""

import re
from collections.abc import Sequence
from itertools import cycle, islice, pairwise
from typing import Any

from parlor_teach.judging.trial import Attempt
from parlor_teach.procedural import rps as ready
from parlor_teach.rps.history import Round
from parlor_teach.text.message import show
from parlor_teach.text.phrasebook import Phrasebook

from .rps import RESULTS, scoreboard
from .screens import (
    COMPUTER,
    MY_SIDE,
    ONESELF,
    SIDES,
    THEIR_SIDE,
    WHOLE_GAME,
    must_label_rightly,
    must_name_rightly,
    must_wait_for_the_end,
)

_ = Phrasebook.beside(__file__)

TARGET = 5
LONGEST_MATCH = 60  # rounds; a fair match is this long less than once in 10**15


def typing(*pattern: str) -> list[str]:
    return list(islice(cycle(pattern), LONGEST_MATCH))


def throws_typed(attempt: Attempt) -> list[str]:
    return [ready.full_name(reply) for reply in attempt.run.typed]


class Rival:
    """A strategy with set throws, which remembers what it was shown."""

    def __init__(self, name: str, *throws: str) -> None:
        self.shown: list[Any] = []
        self.thrown: list[str] = []
        upcoming = cycle(throws)

        def strategy(history: Any) -> str:
            self.shown.append(list(history) if isinstance(history, list) else history)
            self.thrown.append(next(upcoming))
            return self.thrown[-1]

        strategy.__name__ = strategy.__qualname__ = name
        self.strategy = strategy


def must_be_first_to_five(attempt: Attempt, scores: Any, theirs: Sequence[str] | None) -> None:
    """`theirs` is the computer's throws, where they are known."""
    mine = throws_typed(attempt)
    if not isinstance(scores, dict) or {type(scores.get(each)) for each in RESULTS} != {int}:
        problem = _("`{call}` gave `{got}`, but it should give the scores, such as `{example}`.")
        raise attempt.wrong(problem, "no-scores", example=show(scoreboard(["win"] * 5 + ["tie"])))
    facts = {"rounds": len(mine), "scores": show(scores)}
    if sum(scores[each] for each in RESULTS) != len(mine):
        problem = _(
            "The scores of `{call}`, `{scores}`, should add up to the throws typed: {rounds}."
        )
        raise attempt.wrong(problem, "miscounted", **facts)
    low, high = sorted([scores["win"], scores["lose"]])
    if high != TARGET or low == TARGET:
        problem = _("`{call}` ended at `{scores}`, but it should end just as someone reaches five.")
        raise attempt.wrong(problem, "too-soon" if high < TARGET else "too-late", **facts)
    if theirs is not None:
        want = scoreboard([ready.outcome(*each) for each in zip(mine, theirs, strict=True)])
        if any(scores[each] != want[each] for each in RESULTS):
            problem = _("`{call}` ended at `{scores}`, but those rounds make `{want}`.")
            swapped = (scores["win"], scores["lose"]) == (want["lose"], want["win"])
            raise attempt.wrong(problem, "swapped" if swapped else "", want, **facts)


def must_keep_player_posted(attempt: Attempt, theirs: Sequence[str] | None) -> str:
    """Each round shows both throws and both scores. Returns the new words that end the match."""
    run, mine = attempt.run, throws_typed(attempt)
    screens = [run.printed[start:end] for start, end in pairwise([*run.typed_at, None])]
    results = []
    for screen, my_throw, their_throw in zip(screens, mine, theirs or (), strict=False):
        results.append(ready.outcome(my_throw, their_throw))
        if my_throw not in screen.casefold() or their_throw not in screen.casefold():
            raise attempt.wrong(_("`{call}` should show both throws in every round."), "no-throws")
        must_label_rightly(attempt, screen, (MY_SIDE, my_throw), (THEIR_SIDE, their_throw))
        wins, losses = results.count("win"), results.count("lose")
        must_label_rightly(attempt, screen, (MY_SIDE, wins), (THEIR_SIDE, losses))
        must_show_round_once(attempt, screen, my_throw, their_throw)
        if not all(str(each) in screen for each in (wins, losses)):
            raise attempt.wrong(
                _("`{call}` should show both scores, as numbers, after every round."), "no-score"
            )
    ending = _kinds_of_line(screens[-1]) - _kinds_of_line("\n".join(screens[:-1]))
    if not ending:
        problem = _("`{call}` should say who won the match, once, when it is over.")
        raise attempt.wrong(problem, "no-winner")
    must_wait_for_the_end(attempt, screens[:-1], about=WHOLE_GAME)
    if results:
        must_name_the_winner(attempt, screens[-1], results[-1])
    return "\n".join(sorted(ending))


def must_show_round_once(attempt: Attempt, screen: str, mine: str, theirs: str) -> None:
    lines = [line for line in screen.casefold().splitlines() if mine in line]
    if mine != theirs and len(set(lines)) < len(lines):
        problem = _("`{call}` shows each round twice. Play it once, and keep the result.")
        raise attempt.wrong(problem)


def must_name_the_winner(attempt: Attempt, screen: str, result: str) -> None:
    """Where a game says "I", its "you" may be either side."""
    sides = {"computer": COMPUTER} if re.search(ONESELF, screen.casefold()) else SIDES
    must_name_rightly(
        attempt, screen, {"win": ["you"], "lose": ["computer"]}.get(result, []), sides
    )


def _kinds_of_line(screen: str) -> set[str]:
    return set(re.sub(r"\d+|rock|paper|scissors", "", screen.casefold()).splitlines())


def must_consult_once_a_round(attempt: Attempt, rival: Rival) -> None:
    mine = throws_typed(attempt)
    if len(rival.shown) != len(mine):
        problem = _(
            "`{call}` should call the strategy once a round. "
            "Rounds played: {rounds}. Calls to the strategy: {calls}."
        )
        raise attempt.wrong(problem, "calls", rounds=len(mine), calls=len(rival.shown))
    rounds: list[Round] = list(zip(rival.thrown, mine, strict=True))
    for played, shown in enumerate(rival.shown):
        if (seen := _as_rounds(shown)) != (want := rounds[:played]):
            problem = _("In round {number} the strategy was given `{seen}`, but it needs `{want}`.")
            flipped = seen == [each[::-1] for each in want]
            reason = "flipped" if flipped else "no-history" if seen == [] else ""
            raise attempt.wrong(problem, reason, want, number=played + 1, seen=show(shown))


def _as_rounds(shown: Any) -> Any:
    if not isinstance(shown, list):
        return shown
    return [tuple(each) if isinstance(each, list) else each for each in shown]


def scripted_matches() -> list[tuple[Rival, list[str]]]:
    """A win with a tie in it, a loss, and a close one each way."""
    return [
        (Rival("strategy", "scissors", "rock", "scissors", "scissors"), typing("r")),
        (Rival("strategy", "rock", "scissors"), typing("s", "p")),
        (Rival("strategy", "rock", "scissors", "paper"), typing("p")),
        (Rival("strategy", "rock", "paper", "scissors"), typing("s")),
    ]
