"""The secret of Nim: `**` and `assert`. The titles show in lesson 00, so they give nothing away."""

from collections.abc import Callable

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    every,
    must_choose,
    one_each,
    predicts,
    raises,
    returns,
)
from parlor_teach.exercises.nim_unit import UNIT, WITH_PICTURE, from_reference, must_be_legal, named
from parlor_teach.exercises.trial import Trial
from parlor_teach.nim.rules import is_losing, losing_pile_within
from parlor_teach.procedural import nim as ready
from parlor_teach.text.translation import N_, _

PILES = [6, 8, 7, 2, 1, *range(3, 70), 100, 1022, 1023, 1500, 10**30]


def _judge_clever(trial: Trial, clever_take: object) -> None:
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


def _judge_tester(trial: Trial, test_strategy: object) -> None:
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


LIST = Exercise(
    name="nim-lost-piles",
    title=N_("Just the lost ones"),
    answers=("lost_piles",),
    starter="def lost_piles(table):\n    ...  # return a list",
    model="""
        def lost_piles(table):
            piles = []
            for pile in table:
                if not table[pile]:
                    piles.append(pile)
            return piles
        """,
    also_right=["def lost_piles(t):\n    return [n for n in range(len(t)) if t[n] == False]"],
    judge=returns(
        lambda table: [pile for pile, wins in table.items() if not wins],
        one_each(*map(ready.win_table, (2, 3, 8, 0)), {0: True, 1: True, 2: False}),
    ),
    on_pass=N_("A short list is far easier to think about than a long table."),
    hints=[
        N_("A `for` loop over a dictionary gives its keys, and here the keys are the piles."),
        N_("`table[pile]` is `False` for the ones that you want."),
        N_("Start with an empty list, and append the pile `if not table[pile]:`."),
    ],
    mistakes=[
        Mistake(N_("Those are the won piles. You want the others."), Edit("if not", "if")),
        Mistake(
            N_("That collects the answers. Append the pile, which is the key."),
            Edit("append(pile)", "append(table[pile])"),
        ),
    ],
)

PREDICT = Exercise(
    name="nim-predict-next",
    title=N_("What comes next?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # the next lost pile",
    model="prediction = 127",
    also_right=["prediction = 63 + 64"],
    judge=predicts(127),
    on_pass=N_("You found it, with no table to look in. Say your rule aloud before you read on."),
    hints=[
        N_("Write the dark numbers in a row, and under them the gaps from each to the next."),
        N_("How does each gap compare with the gap before it?"),
        N_("The gap from 31 to 63 is 32. How big will the next one be?"),
    ],
    mistakes=[
        Mistake(
            N_("Very close. Try your rule on 31: does it give exactly 63?"), "prediction = 126"
        ),
        Mistake(N_("Very close. But all the dark numbers are odd."), "prediction = 128"),
        Mistake(N_("That repeats the last gap. Do the gaps stay the same?"), "prediction = 95"),
    ],
)

TRAP = Exercise(
    name="nim-biggest-trap",
    title=N_("Where to aim"),
    answers=("biggest_trap",),
    kind=Kind.BUG_HUNT,
    starter="""
        def biggest_trap(pile):
            power = 1
            while 2 ** (power + 1) - 1 < pile:
                power += 1
            return 2 * power - 1
        """,
    model=from_reference("biggest_trap"),
    also_right=[
        """
        def biggest_trap(pile):
            trap = 1
            while trap * 2 + 1 <= pile:
                trap = trap * 2 + 1
            return trap
        """
    ],
    judge=returns(losing_pile_within, one_each(*PILES)),
    on_pass=N_("For a pile of a million, that loop goes round only eighteen times."),
    hints=[
        N_("The `while` line asks whether the next trap up would still fit. Two things are wrong."),
        N_("Compare the sum on the last line with the one in the `while`. Count the stars."),
        N_("A pile of 7 is itself a trap, so a trap that equals the pile does fit."),
    ],
    mistakes=[
        Mistake(
            N_(
                "One bug left. It only goes wrong when the pile is exactly a trap: look at the `<`."
            ),
            Edit("<=", "<"),
        ),
        Mistake(
            N_("One bug left. `2 * 3` is 6, but `2 ** 3` is 8."), Edit("2**power", "2 * power")
        ),
    ],
)

CLEVER = Exercise(
    name="nim-clever-take",
    title=N_("The perfect player"),
    answers=("clever_take",),
    starter="def clever_take(pile):\n    ...",
    model=from_reference("clever_take"),
    also_right=[
        """
        def clever_take(pile):
            left = 0
            while left * 2 + 1 <= pile:
                left = left * 2 + 1
            if pile > left:
                return pile - left
            return random.choice(ready.legal_takes(pile))
        """
    ],
    judge=_judge_clever,
    on_pass=N_("`check` included a pile with 30 noughts. No table could ever be that long."),
    hints=[
        N_("`ready.biggest_trap(pile)` is the pile that you want to leave."),
        N_("The take is the difference between the pile and that trap."),
        N_("If the trap equals the pile, the difference is 0. Use `ready.random_take(pile)` then."),
    ],
    mistakes=[
        Mistake(
            N_("From one stone, `pile // 2` is 0. `ready.random_take` copes with that."),
            Edit("ready.random_take(pile)", "random.randint(1, pile // 2)"),
            raises(ValueError, "empty range"),
        ),
        Mistake(
            N_("This pile is a trap already, and you may not take nothing. Take at random."),
            Edit("trap == pile", "False"),
            lambda wrong: wrong.got == 0,
        ),
        Mistake(
            N_("That is what you want to leave. How many must go?"),
            Edit("pile - trap", "trap"),
            lambda wrong: (wrong.got, wrong.want) == (7, 1),
        ),
        Mistake(
            N_("From a trap, vary your take. It gives your opponent more ways to slip."),
            Edit("ready.random_take(pile)", "1"),
            because("never-varies"),
        ),
    ],
)

TESTER = Exercise(
    name="nim-test-strategy",
    title=N_("Your own check"),
    answers=("test_strategy",),
    starter="""
        def test_strategy(strategy):
            table = ready.win_table(100)
            ...  # for every won pile, two asserts
        """,
    model="""
        def test_strategy(strategy):
            table = ready.win_table(100)
            for pile in range(1, 101):
                if table[pile]:
                    take = strategy(pile)
                    assert take in ready.legal_takes(pile), f"illegal at {pile}"
                    assert not table[pile - take], f"no trap at {pile}"
        """,
    also_right=[
        """
        def test_strategy(strategy):
            table = ready.win_table(100)
            for pile in range(100, 0, -1):
                take = strategy(pile)
                assert 1 <= take <= ready.most_you_may_take(pile)
                assert table[pile - take] != table[pile]
            print("All good")
        """
    ],
    judge=_judge_tester,
    on_pass=N_(
        "It let the right strategy through, and caught four that each had a single bad move."
    ),
    hints=[
        N_("Loop over the piles from 1 to 100, and do nothing unless `table[pile]` is true."),
        N_(
            "Call `strategy(pile)` once, and keep the take. "
            "It must be `in ready.legal_takes(pile)`."
        ),
        N_("The second assert says that what is left is lost: `assert not table[pile - take]`."),
    ],
    mistakes=[
        Mistake(
            N_("From a lost pile no take can leave a trap. Test only the piles that are won."),
            Edit("if table[pile]:", "if True:"),
            because("lost-pile"),
        ),
        Mistake(
            N_("The very last pile is not tested. Where does your range stop?"),
            Edit("101", "100"),
            because("missed-100"),
        ),
        Mistake(
            N_(
                "That does leave a trap, but by taking more than half. "
                "Assert that the take is legal."
            ),
            Edit("take in ready.legal_takes(pile)", "True"),
            because("missed-20"),
        ),
        Mistake(
            N_("That take is legal, but leaves a won pile. Assert that what it leaves is lost."),
            Edit("assert not table[pile - take],", "assert take > 0,"),
            because("missed-10"),
        ),
        Mistake(
            N_("Nobody moves from a pile of 0, so start at 1."),
            Edit("range(1,", "range(0,"),
            lambda wrong: wrong.reason == "pile-0" or raises(KeyError)(wrong),
        ),
    ],
)

LAST_WINS = Exercise(
    name="nim-last-stone-wins",
    title=N_("A new secret"),
    answers=("new_traps",),
    stretch=True,
    starter="def new_traps(count):\n    ...  # return a list of that many piles",
    model="""
        def new_traps(count):
            traps = []
            for power in range(count):
                traps.append(3 * 2**power - 1)
            return traps
        """,
    also_right=[
        """
        def new_traps(count):
            traps = [2]
            while len(traps) < count:
                traps.append(traps[-1] * 2 + 1)
            return traps
        """
    ],
    judge=returns(lambda count: [3 * 2**n - 1 for n in range(count)], one_each(1, 2, 3, 6, 40)),
    on_pass=N_("Table, picture, pattern, formula: that time you did all of it yourself."),
    hints=[
        N_("Copy `win_table` into a new cell, and start it from `{0: False}`. Draw its picture."),
        N_("Leave out the pile of 0. How do you get from each dark number to the next?"),
        N_(
            "The step from one trap to the next is the same as before. Only the first trap differs."
        ),
    ],
    mistakes=[
        Mistake(
            N_("Those are the old traps. With one stone left, you now take it and win."),
            Edit("3 * ", "2 * "),
        ),
        Mistake(N_("Each of those is one too big. Try the first by hand."), Edit(" - 1", "")),
    ],
)

LESSON = Lesson(
    stem="11_the_secret",
    title=N_("The secret"),
    unit=UNIT,
    imports=WITH_PICTURE,
    exercises=[LIST, PREDICT, TRAP, CLEVER, TESTER, LAST_WINS],
)
