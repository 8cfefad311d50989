"""The judges of lesson 14 that are programs."""

from parlor_teach.cards.rules import CARDS, runs
from parlor_teach.judging.judges import every, must_leave_alone, one_each, returns
from parlor_teach.judging.trial import Attempt, Script, Trial
from parlor_teach.procedural import cards as ready
from parlor_teach.text.message import show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.cards import HANDS

_ = Phrasebook.beside(__file__)


def _numbers_from(attempt: Attempt) -> list[int]:
    got = attempt.run.value
    if not isinstance(got, list) or not all(type(each) is int for each in got):
        raise attempt.wrong(_("`{call}` gave `{got}`, but it should give a list of cards."), "kind")
    return got


def judge_deck(trial: Trial, new_deck: object) -> None:
    attempt = trial.call(new_deck)
    deck = _numbers_from(attempt)
    if strays := [card for card in deck if card not in CARDS]:
        problem = _("`{call}` gave a deck with `{card}` in it. The cards are -3 to -35.")
        raise attempt.wrong(problem, "positive" if min(deck) > 0 else "ends", card=strays[0])
    if missing := [card for card in CARDS if card not in deck]:
        problem = _("`{call}` gave a deck with no `{card}` in it.")
        raise attempt.wrong(
            problem,
            "dice" if len(set(deck)) < len(deck) else "ends" if deck else "empty",
            card=missing[0],
        )
    if len(deck) != len(CARDS):
        problem = _("`{call}` gave {count} cards, but there are 33.")
        raise attempt.wrong(problem, count=len(deck))
    first = list(deck)
    again = trial.call(new_deck).run.value
    if again is deck:
        raise attempt.wrong(_("`{call}` hands out the very same list every time."), "shared")
    if again == first:
        raise attempt.wrong(_("`{call}` gives the cards in the same order every time."), "ordered")


def judge_to_come(trial: Trial, still_to_come: object) -> None:
    for deck in ([-20, -5, -31], [-9, -30, -4, -10], []):
        script = Script(trial, still_to_come=still_to_come)
        script.do(f"deck = {deck}")
        script.do("shown = still_to_come(deck)")
        script.ask("shown").must_give(sorted(deck, reverse=True))
        script.ask("deck").must_give(deck)


def judge_cut(trial: Trial, cut: object) -> None:
    def judge_one(case: tuple[list[int], int]) -> None:
        deck, place = case
        trial.call(cut, deck, place).must_give(deck[place:] + deck[:place])

    five = [-3, -4, -5, -6, -7]
    every([(five, 2), (five, 1), (five, 4), ([-30, -8, -19], 1), (five, 0)], judge_one)
    must_leave_alone(trial, cut, "deck", five, 2)


def judge_counted(trial: Trial, counted: object) -> None:
    def judge_one(hand: list[int]) -> None:
        attempt, want = trial.call(counted, hand), ready.counted(hand)
        if sorted(_numbers_from(attempt)) != sorted(want):
            attempt.must_give(want)
        must_leave_alone(trial, counted, "cards", hand)

    every(HANDS, judge_one)


def judge_cost(trial: Trial, cost: object) -> None:
    def judge_one(case: tuple[int, list[int]]) -> None:
        card, hand = case
        trial.call(cost, card, hand).must_give(ready.cost(card, hand))
        script = Script(trial, cost=cost)
        script.do(f"hand = {show(hand)}")
        script.do(f"cost({card}, hand)")
        script.ask("hand").must_give(hand)

    hands: tuple[list[int], ...] = (
        [],
        [-10],
        [-19],
        [-21],
        [-19, -21],
        [-22, -21, -5],
        [-17, -18, -19, -21, -22],
    )
    every([*((-20, hand) for hand in hands), (-3, [-4]), (-35, [-3])], judge_one)


judge_score = returns(ready.score, [(hand, passes) for passes in (0, 4, 18) for hand in HANDS])
judge_runs = returns(runs, one_each(*HANDS))
