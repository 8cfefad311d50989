"""Working backwards: a table of won and lost piles, built by nested loops."""

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import every, gives, one_each, predicts, raises, returns
from parlor_teach.exercises.nim_unit import UNIT, WITH_PICTURE, from_reference, must_be_legal
from parlor_teach.exercises.trial import Trial
from parlor_teach.nim.rules import is_losing, losing_pile_within
from parlor_teach.procedural import nim as ready
from parlor_teach.text.translation import N_

# Not Nim's own table, so that an answer has to read the table that it is handed.
MADE_UP = {0: True, 1: True, 2: False, 3: True, 4: True, 5: True, 6: False}


def _can_win(pile: int, table: dict[int, bool]) -> bool:
    return not all(table[pile - take] for take in ready.legal_takes(pile))


def _judge_table_take(trial: Trial, table_take: object) -> None:
    def judge_one(pile: int) -> None:
        attempt = trial.call(table_take, pile, ready.win_table(pile))
        if is_losing(pile):
            must_be_legal(attempt, pile)
        else:
            attempt.must_give(pile - losing_pile_within(pile))

    every([2, 4, 5, 6, 3, 1, *range(7, 34)], judge_one)


PREDICT = Exercise(
    name="nim-predict-four",
    title=N_("A pile of four"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # how many you take",
    model="prediction = 1",
    also_right=["prediction = 4 - 3"],
    judge=predicts(1),
    on_pass=N_("That leaves 3, which is lost for whoever has to move. So 4 is a won pile."),
    hints=[
        N_("From 4 you may take 1 or 2. What pile does each of those leave?"),
        N_("Look those two piles up in the table above. Remember whose turn it will be."),
        N_("You want your opponent to face a pile that is marked lost."),
    ],
    mistakes=[
        Mistake(N_("That leaves 2. They take one, and the last stone is yours."), "prediction = 2"),
        Mistake(N_("You would like to leave just one, but 3 is more than half."), "prediction = 3"),
    ],
)

LEAVES = Exercise(
    name="nim-leaves",
    title=N_("What can I leave?"),
    answers=("piles_left",),
    starter="def piles_left(pile):\n    ...  # return a list",
    model="""
        def piles_left(pile):
            piles = []
            for take in ready.legal_takes(pile):
                piles.append(pile - take)
            return piles
        """,
    also_right=["def piles_left(p):\n    return [p - t for t in range(1, max(p // 2, 1) + 1)]"],
    judge=returns(
        lambda pile: [pile - take for take in ready.legal_takes(pile)], one_each(6, 4, 2, 1, 9, 20)
    ),
    on_pass=N_("Every one of them is smaller than the pile. That is why working backwards works."),
    hints=[
        N_("There is one answer for each legal take, so loop over `ready.legal_takes(pile)`."),
        N_("Make an empty list before the loop, and append to it inside."),
        N_("What a take leaves is `pile - take`. Do not change `pile` itself."),
    ],
    mistakes=[
        Mistake(
            N_("Those are the takes. Append what each one leaves."), Edit("pile - take", "take")
        ),
        Mistake(
            N_("Your pile shrinks on every lap. Each take should start from the same pile."),
            Edit("piles.append(pile - take)", "pile -= take\n        piles.append(pile)"),
        ),
    ],
)

CAN_WIN = Exercise(
    name="nim-can-win",
    title=N_("Giving up too soon"),
    answers=("can_win",),
    kind=Kind.BUG_HUNT,
    starter="""
        def can_win(pile, table):
            for take in ready.legal_takes(pile):
                if not table[pile - take]:
                    return True
                else:
                    return False
        """,
    model="""
        def can_win(pile, table):
            for take in ready.legal_takes(pile):
                if not table[pile - take]:
                    return True
            return False
        """,
    also_right=[
        "def can_win(p, table):\n    return False in [table[p - t] for t in ready.legal_takes(p)]"
    ],
    judge=returns(
        _can_win,
        [*((pile, ready.win_table(pile - 1)) for pile in range(1, 17)), (3, MADE_UP), (7, MADE_UP)],
    ),
    on_pass=N_("One good take is enough to say yes. To say no, you have to have tried them all."),
    hints=[
        N_("Follow the clue by hand. Which take wins from 5? Does the loop ever try it?"),
        N_("Both branches return, so there is never a second lap."),
        N_("Delete the `else`, and move `return False` out to after the loop."),
    ],
    mistakes=[
        Mistake(
            N_("`return False` is still inside the loop. It has to line up with the `for`."),
            Edit("    return False", "        return False"),
        ),
        Mistake(
            N_("When no take works, the loop just ends. That is the moment to return `False`."),
            Edit("\n    return False", ""),
            gives(None),
        ),
    ],
)

TABLE = Exercise(
    name="nim-win-table",
    title=N_("Fill in the table"),
    answers=("win_table",),
    starter="""
        def win_table(largest):
            table = {0: True}
            ...  # add every pile from 1 to largest, then return the table
        """,
    model=from_reference("win_table"),
    also_right=[
        """
        def win_table(largest):
            table = {0: True}
            while len(table) <= largest:
                pile = len(table)
                table[pile] = not all(table[pile - take] for take in ready.legal_takes(pile))
            return table
        """
    ],
    judge=returns(ready.win_table, one_each(1, 2, 3, 5, 8, 11, 40)),
    on_pass=N_("Your program now knows more about this game than you have worked out yourself."),
    hints=[
        N_(
            "The outer loop is `for pile in range(1, largest + 1):`. The inner one tries each take."
        ),
        N_("Before the inner loop, expect the worst: `table[pile] = False`."),
        N_(
            "Inside it, `if not table[pile - take]:` you have found a way, so store `True`. "
            "No `else`."
        ),
    ],
    mistakes=[
        Mistake(
            N_("The pile of 0 is in the table already, and your loop changes it. Start at 1."),
            Edit("range(1, ", "range("),
            lambda wrong: (
                (isinstance(wrong.got, dict) and wrong.got.get(0) is False)
                or raises(KeyError, "-1")(wrong)
            ),
        ),
        Mistake(N_("The last pile is missing. A range stops before its end."), Edit(" + 1", "")),
        Mistake(
            N_("A later, bad take is undoing a good one. Once a pile is `True`, leave it alone."),
            Edit(
                "= True\n    return",
                "= True\n            else:\n                table[pile] = False\n    return",
            ),
        ),
        Mistake(
            N_("Leaving a won pile helps your opponent. You win by leaving one that is `not` won."),
            Edit("if not", "if"),
        ),
        Mistake(
            N_("Lost piles never get into the table. Store `False` before you try the takes."),
            Edit("        table[pile] = False\n", ""),
            lambda wrong: wrong.got == {0: True} and any(map(raises(KeyError), wrong.others)),
        ),
    ],
)

TABLE_TAKE = Exercise(
    name="nim-table-take",
    title=N_("Play from the table"),
    answers=("table_take",),
    starter="def table_take(pile, table):\n    ...  # return a take",
    model="""
        def table_take(pile, table):
            for take in ready.legal_takes(pile):
                if not table[pile - take]:
                    return take
            return ready.random_take(pile)
        """,
    also_right=[Edit("ready.random_take(pile)", "1")],
    judge=_judge_table_take,
    on_pass=N_("From a won pile, this player cannot be beaten by anybody."),
    hints=[
        N_("It is `can_win` again, but it returns a take in place of a yes or a no."),
        N_("As soon as a take leaves a pile that is `not` won, return that take."),
        N_("If the loop ends without one, every take loses. Return any legal one, such as 1."),
    ],
    mistakes=[
        Mistake(
            N_("Only the first take is ever tried. As in the bug hunt, give up after the loop."),
            Edit("    return ready", "        return ready"),
            lambda wrong: (
                (wrong.want == 2 and wrong.got == 1) or (wrong.want == 3 and wrong.got in (1, 2))
            ),
        ),
        Mistake(
            N_("From a lost pile you still have to move. Return some legal take after the loop."),
            Edit("\n    return ready.random_take(pile)", ""),
            lambda wrong: wrong.got is None and wrong.reason == "illegal",
        ),
        Mistake(
            N_("That is the pile that you want to leave. Return the take that gets you there."),
            Edit("return take", "return pile - take"),
        ),
    ],
)

THREE = Exercise(
    name="nim-up-to-three",
    title=N_("Change the rules"),
    answers=("three_table",),
    stretch=True,
    starter="def three_table(largest):\n    table = {0: True}\n    ...",
    model="""
        def three_table(largest):
            table = {0: True}
            for pile in range(1, largest + 1):
                table[pile] = False
                for take in [1, 2, 3]:
                    if take <= pile and not table[pile - take]:
                        table[pile] = True
            return table
        """,
    also_right=["def three_table(n):\n    return {pile: pile % 4 != 1 for pile in range(n + 1)}"],
    judge=returns(
        lambda largest: {pile: pile % 4 != 1 for pile in range(largest + 1)}, one_each(1, 4, 6, 30)
    ),
    on_pass=N_(
        "Try `table_picture(three_table(60))`. Working backwards solves any game of this kind."
    ),
    hints=[
        N_("Copy `win_table`. Only the inner loop knows anything about the rules."),
        N_("The takes are now `[1, 2, 3]`, whatever the pile."),
        N_("From a small pile, some of those are too many. Ask `take <= pile` before you look."),
    ],
    mistakes=[
        Mistake(
            N_("That take is bigger than the pile, so it looks up a pile below nought."),
            Edit("take <= pile and ", ""),
            raises(KeyError),
        ),
        Mistake(
            N_("Taking 3 is allowed too. Does your range stop early?"),
            Edit("[1, 2, 3]", "range(1, 3)"),
        ),
    ],
)

LESSON = Lesson(
    stem="10_working_backwards",
    title=N_("Working backwards"),
    unit=UNIT,
    imports=WITH_PICTURE,
    exercises=[PREDICT, LEAVES, CAN_WIN, TABLE, TABLE_TAKE, THREE],
)
