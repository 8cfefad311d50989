"""The quiz after lesson 08. A quiz has no hints, and explains no known mistakes."""

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson
from parlor_teach.exercises.judges import lists_of, one_each, predicts_unaided, returns
from parlor_teach.exercises.rps_unit import UNIT
from parlor_teach.exercises.trial import Script, Trial
from parlor_teach.text.translation import N_

RESULTS = one_each(*lists_of(["win", "lose", "tie"], 3))


def _judge_lives(trial: Trial, lives: object) -> None:
    script = Script(trial, Lives=lives)
    script.do("mine, yours = Lives(2), Lives(1)")
    for result, left in (("win", 2), ("lose", 1), ("tie", 1), ("lose", 0), ("lose", 0)):
        script.do(f'mine.record("{result}")')
        script.ask("mine.left").must_give(left)
        script.ask("mine.is_out()").must_give(left == 0)
    script.ask("yours.left").must_give(1)


PREDICT = Exercise(
    name="quiz-rps-trace",
    title=N_("Follow the loop"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 3",
    also_right=["prediction = 1 + 2"],
    judge=predicts_unaided(3),
    on_pass=N_("The tie wiped out the first two points."),
)

LEAGUE = Exercise(
    name="quiz-rps-league",
    title=N_("League points"),
    answers=("league_points",),
    starter="def league_points(results):\n    ...",
    model="""
        def league_points(results):
            worth = {"win": 3, "tie": 1, "lose": 0}
            total = 0
            for result in results:
                total += worth[result]
            return total
        """,
    also_right=[
        'def league_points(results):\n    return 3 * results.count("win") + results.count("tie")'
    ],
    judge=returns(lambda results: 3 * results.count("win") + results.count("tie"), RESULTS),
    on_pass=N_("Every result is counted, at its own worth."),
)

UNBEATEN = Exercise(
    name="quiz-rps-unbeaten",
    title=N_("Unbeaten"),
    answers=("is_unbeaten",),
    kind=Kind.BUG_HUNT,
    starter="""
        def is_unbeaten(results):
            for result in results:
                if result == "lose":
                    return False
                else:
                    return True
        """,
    model="""
        def is_unbeaten(results):
            for result in results:
                if result == "lose":
                    return False
            return True
        """,
    also_right=['def is_unbeaten(results):\n    return "lose" not in results'],
    judge=returns(lambda results: "lose" not in results, RESULTS),
    on_pass=N_("It now looks at every round before it says yes."),
)

LIVES = Exercise(
    name="quiz-rps-lives",
    title=N_("Three lives"),
    answers=("Lives",),
    starter="class Lives:\n    ...",
    model="""
        class Lives:
            def __init__(self, left):
                self.left = left

            def record(self, result):
                if result == "lose" and not self.is_out():
                    self.left -= 1

            def is_out(self):
                return self.left == 0
        """,
    also_right=[Edit("not self.is_out()", "self.left > 0")],
    judge=_judge_lives,
    on_pass=N_("Each player has lives of their own, and never fewer than none."),
)

LESSON = Lesson(
    stem="quizzes/rps_quiz",
    title=N_("Rock-paper-scissors quiz"),
    unit=UNIT,
    after="08",
    exercises=[PREDICT, LEAGUE, UNBEATEN, LIVES],
)
