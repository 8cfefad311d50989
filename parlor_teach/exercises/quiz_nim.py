"""The quiz after lesson 13, on a different game: take 1, 3 or 4, and the last stone wins."""

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson
from parlor_teach.exercises.judges import asks, one_each, predicts_unaided, returns
from parlor_teach.exercises.nim_unit import UNIT
from parlor_teach.text.translation import N_


def _table(largest: int) -> dict[int, bool]:
    return {pile: pile % 7 not in (0, 2) for pile in range(largest + 1)}


PREDICT = Exercise(
    name="quiz-nim-trace",
    title=N_("Halves"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a list",
    model="prediction = [2, 4]",
    also_right=["prediction = [5 // 2, 9 // 2]"],
    judge=predicts_unaided([2, 4]),
    on_pass=N_("The range stops before 13, and `//` rounds down."),
)

TAKES = Exercise(
    name="quiz-nim-takes",
    title=N_("One, three or four"),
    answers=("allowed",),
    starter="def allowed(pile):\n    ...",
    model="def allowed(pile):\n    return [take for take in [1, 3, 4] if take <= pile]",
    also_right=[Edit("[1, 3, 4] if take <= pile", "range(1, pile + 1) if take in [1, 3, 4]")],
    judge=returns(lambda pile: [t for t in (1, 3, 4) if t <= pile], one_each(9, 4, 3, 2, 1, 0)),
    on_pass=N_("It never offers more stones than there are."),
)

ASK = Exercise(
    name="quiz-nim-ask",
    title=N_("An odd pile, please"),
    answers=("ask_odd",),
    kind=Kind.BUG_HUNT,
    starter="""
        def ask_odd():
            while True:
                pile = int(input("An odd number of stones: "))
                if pile % 2 == 1:
                    return pile
        """,
    model="""
        def ask_odd():
            while True:
                try:
                    pile = int(input("An odd number of stones: "))
                    if pile > 0 and pile % 2 == 1:
                        return pile
                except ValueError:
                    print("That is not a whole number.")
        """,
    also_right=[Edit("pile > 0 and pile % 2 == 1", "pile in range(1, pile + 1) and pile % 2 != 0")],
    judge=asks(
        (["7"], 7),
        (["8", "1"], 1),
        (["many", "9"], 9),
        (["-3", "0", "5"], 5),
        (["many", "lots", "", "3.5", "21"], 21),
        (["-3", "-1", "101"], 101),
    ),
    on_pass=N_("Neither a word nor a negative number gets through."),
)

TABLE = Exercise(
    name="quiz-nim-table",
    title=N_("Solve it"),
    answers=("solve",),
    starter="def solve(largest):\n    table = {0: False}\n    ...",
    model="""
        def solve(largest):
            table = {0: False}
            for pile in range(1, largest + 1):
                table[pile] = False
                for take in [1, 3, 4]:
                    if take <= pile and not table[pile - take]:
                        table[pile] = True
            return table
        """,
    also_right=[
        "def solve(largest):\n    return {n: n % 7 not in [0, 2] for n in range(largest + 1)}"
    ],
    judge=returns(_table, one_each(2, 5, 9, 30)),
    on_pass=N_("The lost piles are 0, 2, 7, 9, 14, 16… Another game, another secret."),
)

LESSON = Lesson(
    stem="quizzes/nim_quiz",
    title=N_("Nim quiz"),
    unit=UNIT,
    after="13",
    exercises=[PREDICT, TAKES, ASK, TABLE],
)
