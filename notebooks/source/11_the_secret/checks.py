"""The judges of lesson 11 that are programs."""

from collections.abc import Callable

from parlor_teach.judging.judges import every, must_choose
from parlor_teach.judging.trial import Trial
from parlor_teach.nim.rules import is_losing, losing_pile_within
from parlor_teach.procedural import nim as ready
from parlor_teach.text.phrasebook import Phrasebook

from ..common.nim import must_be_legal, named

_ = Phrasebook.beside(__file__)


PILES = [6, 8, 7, 2, 1, *range(3, 70), 100, 1022, 1023, 1500]


def judge_clever(trial: Trial, clever_take: object) -> None:
    def judge_one(pile: int) -> None:
        if not is_losing(pile):
            trial.call(clever_take, pile).must_give(pile - losing_pile_within(pile))
            return
        must_be_legal(trial.call(clever_take, pile), pile)
        if pile == 7:
            must_choose(trial, clever_take, (pile,), [1, 2, 3])

    every(PILES, judge_one)


def _slips_at(slip: int, take: int) -> Callable[[int], object]:
    return named(f"wrong_at_{slip}", lambda pile: take if pile == slip else ready.clever_take(pile))


def judge_tester(trial: Trial, test_strategy: object) -> None:
    asked = [1]

    def right(pile: int) -> int:
        asked.append(pile)
        return ready.clever_take(pile)

    attempt = trial.attempt(test_strategy, named("clever_take", right))
    if attempt.refuses_with(AssertionError):
        pile = asked[-1]
        reason = "pile-0" if pile == 0 else "lost-pile" if is_losing(pile) else ""
        problem = _("`{call}` complained at a pile of {pile}, but that strategy is right.")
        raise attempt.wrong(problem, reason, pile=pile)
    for pile, take in ((10, 1), (100, 1), (20, 13), (2, 0)):
        attempt = trial.attempt(test_strategy, _slips_at(pile, take))
        if not attempt.refuses_with(AssertionError):
            problem = _("`{call}` did not complain, though that strategy takes {take} from {pile}.")
            raise attempt.wrong(problem, f"missed-{pile}", take=take, pile=pile)
