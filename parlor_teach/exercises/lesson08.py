"""The match as a class."""

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, every, predicts, raises, stopped_by
from parlor_teach.exercises.rps_matches import (
    must_be_first_to_five,
    must_consult_once_a_round,
    must_keep_player_posted,
    scripted_matches,
)
from parlor_teach.exercises.rps_unit import READY_AND_RANDOM, ROUNDS, UNIT, scoreboard
from parlor_teach.exercises.trial import Script, Trial
from parlor_teach.guard.stoppages import Cause
from parlor_teach.procedural import rps as ready
from parlor_teach.text.message import show
from parlor_teach.text.translation import N_, _

# The class grows by a method an exercise, and each cell holds what it needs of the earlier ones.
INIT = """\
class Match:
    def __init__(self, target):
        self.target = target
        self.scores = {"win": 0, "lose": 0, "tie": 0}
        self.history = []
"""
IS_OVER = """
    def is_over(self):
        return self.scores["win"] >= self.target or self.scores["lose"] >= self.target
"""
PLAY = """
    def play(self, your_throw, computer_throw):
        result = ready.play_round(your_throw, computer_throw)
        self.scores[result] += 1
        self.history.append((computer_throw, your_throw))
"""
RUN = """
    def run(self, strategy):
        while not self.is_over():
            computer_throw = strategy(self.history)
            self.play(ready.ask_throw(), computer_throw)
            ready.show_scores(self.scores)
        ready.show_winner(self.scores)
"""


def _judge_init(trial: Trial, match_class: object) -> None:
    script = Script(trial, Match=match_class)
    script.do("short = Match(3)")
    script.ask("short.target").must_give(3)
    script.ask("short.scores").must_give(scoreboard([]))
    script.ask("short.history").must_give([])
    script.do('short.scores["win"] += 1')
    script.do('short.history.append(("rock", "paper"))')
    script.do("long = Match(10)")
    script.ask("long.target").must_give(10)
    script.ask("short.target").must_give(3)
    for attribute, want in (("scores", scoreboard([])), ("history", [])):
        attempt = script.ask(f"long.{attribute}")
        if attempt.run.value != want:
            problem = _("`{call}` gave `{got}`, but a new match should have `{want}`.")
            raise attempt.wrong(problem, "shared", want)


def _judge_is_over(trial: Trial, match_class: object) -> None:
    def judge_one(case: tuple[int, list[str]]) -> None:
        target, results = case
        scores = scoreboard(results)
        script = Script(trial, Match=match_class)
        script.do(f"match = Match({target})")
        if results:
            script.do(f"match.scores = {show(scores)}")
        script.ask("match.is_over()").must_give(target in (scores["win"], scores["lose"]))

    kinds = ("win", "lose", "tie")
    cases = [(n, [kind] * count) for n in (2, 6) for count in range(n + 1) for kind in kinds]
    every([*cases, (2, ["win", "lose"]), (2, ["win", "lose", "lose"])], judge_one)
    _judge_init(trial, match_class)


def _judge_play(trial: Trial, match_class: object) -> None:
    def judge_one(rounds: list[tuple[str, str]]) -> None:
        script = Script(trial, Match=match_class)
        script.do("match = Match(5)")
        for yours, computers in rounds:
            attempt = script.do(f"match.play({show(yours)}, {show(computers)})")
            if not all(each in attempt.run.printed.casefold() for each in (yours, computers)):
                raise attempt.wrong(_("`{call}` should show both throws."), "no-throws")
        script.ask("match.scores").must_give(scoreboard([ready.outcome(*each) for each in rounds]))
        script.ask("match.history").must_give([each[::-1] for each in rounds])

    single = sorted(ROUNDS, key=lambda each: each[0] == each[1])
    every([*([each] for each in single), ROUNDS[1:3], ROUNDS], judge_one)


def _judge_run(trial: Trial, match_class: object) -> None:
    for rival, replies in scripted_matches():
        script = Script(trial, Match=match_class, strategy=rival.strategy)
        script.do("match = Match(5)")
        attempt = script.do("match.run(strategy)", replies)
        must_consult_once_a_round(attempt, rival)
        must_be_first_to_five(attempt, script.ask("match.scores").run.value, rival.thrown)
        must_keep_player_posted(attempt, rival.thrown)
    rival, replies = scripted_matches()[0]
    script = Script(trial, Match=match_class, strategy=rival.strategy)
    script.do("match = Match(2)")
    attempt = script.do("match.run(strategy)", replies)
    if (rounds := len(attempt.run.typed)) != 3:
        problem = _("`{call}` played {rounds} rounds, but the target was reached in 3.")
        raise attempt.wrong(problem, "own-target", rounds=rounds)


def _judge_cabinet(trial: Trial, cabinet_class: object) -> None:
    script = Script(trial, Cabinet=cabinet_class)
    script.do("cabinet = Cabinet()")
    script.ask("cabinet.easiest()").must_give("nobody")
    script.ask('cabinet.wins_against("cycle")').must_give(0)
    script.do('cabinet.add("cycle")')
    script.ask('cabinet.wins_against("cycle")').must_give(1)
    script.ask("cabinet.easiest()").must_give("cycle")
    for name in ("beat_last", "beat_last", "statistical"):
        script.do(f'cabinet.add("{name}")')
    script.ask('cabinet.wins_against("beat_last")').must_give(2)
    script.ask("cabinet.easiest()").must_give("beat_last")
    script.do("another = Cabinet()")
    script.ask('another.wins_against("cycle")').must_give(0)
    script.ask('cabinet.wins_against("cycle")').must_give(1)


NEW_MATCH = Exercise(
    name="rps-match-init",
    title=N_("A new match"),
    answers=("Match",),
    starter="""
        class Match:
            def __init__(self, target):
                ...  # three attributes: target, scores and history
        """,
    model=INIT,
    also_right=[
        """
        class Match:
            def __init__(me, points):
                me.history = list()
                me.scores = {}
                for result in ["tie", "win", "lose"]:
                    me.scores[result] = 0
                me.target = points
        """
    ],
    judge=_judge_init,
    on_pass=N_("Every `Match(…)` now makes a match with a scoreboard and a history of its own."),
    hints=[
        N_("`Player` stores two attributes in two lines. You need three lines of the same kind."),
        N_("One attribute comes from the parameter. The other two start the same in every match."),
        N_("The first line is `self.target = target`. The other two also start with `self.`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "The object has no such attribute. Check its spelling, and that it has `self.` "
                "in front: a plain variable is forgotten when `__init__` ends."
            ),
            Edit("self.scores", "scores"),
            raises(AttributeError, "'Match' object"),
        ),
        Mistake(
            N_("Every match gets the same target. Store the parameter, and not a number."),
            Edit("= target", "= 5"),
        ),
        Mistake(
            N_("Two matches are sharing it. Make a new one inside `__init__`, for each match."),
            "ROUNDS = []\n" + INIT.replace("[]", "ROUNDS"),
            because("shared"),
        ),
    ],
)

PREDICT = Exercise(
    name="rps-predict-objects",
    title=N_("Whose points?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 2",
    also_right=["prediction = 1 + 1"],
    judge=predicts(2),
    on_pass=N_("`self` is whichever object stands before the dot, and `cat` stood there twice."),
    hints=[
        N_("Draw a box for each player, with its own `points` inside."),
        N_("`dog.score()` runs `score` with `self` set to `dog`. Whose box does that change?"),
        N_("Both start at 0. Count only the lines that start with `cat.score`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "They come from one class, but they do not share. Each object has its own `points`."
            ),
            "prediction = 3",
        ),
        Mistake(N_("That is the dog's score. An object remembers every call."), "prediction = 1"),
    ],
)

OVER = Exercise(
    name="rps-match-is-over",
    title=N_("A method that has lost itself"),
    answers=("Match",),
    kind=Kind.BUG_HUNT,
    starter=INIT + IS_OVER.replace("(self)", "()").replace("self.target", "target"),
    model=INIT + IS_OVER,
    also_right=[
        INIT
        + """
    def is_over(self):
        return max(self.scores["win"], self.scores["lose"]) == self.target
"""
    ],
    judge=_judge_is_over,
    on_pass=N_("`is_over` needs nothing handed in, because `self` brings the whole match with it."),
    hints=[
        N_("The clue says that one value was handed over, though the call's brackets are empty."),
        N_(
            "Compare the `def` line with the one for `__init__`. "
            "What is every method's first parameter?"
        ),
        N_("The parameter `target` belongs to `__init__` alone. Other methods use `self.target`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "The `def` line is mended. But `target` was a parameter of `__init__`, and is "
                "gone now. Where did `__init__` put its value? That is needed in two places."
            ),
            INIT + IS_OVER.replace("self.target", "target"),
            raises(NameError, "'target'"),
        ),
        Mistake(
            N_("That makes every match first to five. Use the target that this match was given."),
            INIT + IS_OVER.replace("self.target", "5"),
        ),
    ],
)

ROUND = Exercise(
    name="rps-match-play",
    title=N_("A match that keeps its own score"),
    answers=("Match",),
    starter=INIT
    + """
    def play(self, your_throw, computer_throw):
        ...  # show the round, count it, and remember it
""",
    model=INIT + PLAY,
    also_right=[
        INIT
        + """
    def play(self, a, b):
        self.history = self.history + [(b, a)]
        print(a, b)
        self.scores[ready.outcome(a, b)] += 1
        return ready.outcome(a, b)
"""
    ],
    judge=_judge_play,
    on_pass=N_(
        "The scores and the history change together, in one place, so they cannot disagree."
    ),
    hints=[
        N_("All three lines are in the loop of `play_against`, in lesson 07."),
        N_("Here the scoreboard is `self.scores`, and the list of rounds is `self.history`."),
        N_("Store what `ready.play_round` returns, add 1 to `self.scores[result]`, then append."),
    ],
    mistakes=[
        Mistake(
            N_("The history is kept for the computer's strategy, so its throw goes first."),
            Edit("((computer_throw, your_throw))", "((your_throw, computer_throw))"),
        ),
        Mistake(
            N_("The scores are yours, so `play_round` needs your throw first."),
            Edit(
                "play_round(your_throw, computer_throw)", "play_round(computer_throw, your_throw)"
            ),
        ),
        Mistake(
            N_(
                "`ready.outcome` is silent. `ready.play_round` gives the same result, and shows it."
            ),
            Edit("play_round", "outcome"),
            because("no-throws"),
        ),
    ],
)

WHOLE = Exercise(
    name="rps-match-run",
    title=N_("The whole game, again"),
    answers=("Match",),
    starter=INIT
    + IS_OVER
    + PLAY
    + """
    def run(self, strategy):
        ...  # play until the match is over, then show the winner
""",
    model=INIT + IS_OVER + PLAY + RUN,
    also_right=[
        INIT
        + IS_OVER
        + PLAY
        + """
    def run(self, rival):
        while True:
            mine = ready.ask_throw()
            self.play(mine, rival(self.history))
            print(self.scores)
            if self.is_over():
                break
        print("The end! You won:", self.scores["win"] == self.target)
"""
    ],
    judge=_judge_run,
    on_pass=N_("You have now built the same game twice, and the second one plays to any target."),
    hints=[
        N_("It is the loop from `play_against`, but `play` already does three of its lines."),
        N_("One method calls another through `self`. Begin with `while not self.is_over():`."),
        N_(
            "In the loop, get `strategy(self.history)` and `ready.ask_throw()`, hand them to "
            "`self.play` with your throw first, and show the scores."
        ),
    ],
    mistakes=[
        Mistake(
            N_("No round was played. `self.is_over` needs its brackets, and a `not` in front."),
            Edit("not self.is_over()", "not self.is_over"),
        ),
        Mistake(
            N_("The dot already hands over `self`. Do not put it in the call's brackets as well."),
            Edit("self.play(", "self.play(self, "),
            raises(TypeError, "positional argument"),
        ),
        Mistake(
            N_("`ready.match_is_over` always waits for five. Ask this match: `self.is_over()`."),
            Edit("not self.is_over()", "not ready.match_is_over(self.scores)"),
            because("own-target"),
        ),
        Mistake(
            N_(
                "The scores never change. Let `self.play` play each round, since it also counts it."
            ),
            Edit("self.play(", "ready.play_round("),
            stopped_by(Cause.MORE_INPUT),
        ),
        Mistake(
            N_("The throws have changed places. `play` takes your throw first."),
            Edit("ready.ask_throw(), computer_throw", "computer_throw, ready.ask_throw()"),
            because("flipped"),
        ),
    ],
)

CABINET = Exercise(
    name="rps-cabinet",
    title=N_("The trophy cabinet"),
    answers=("Cabinet",),
    stretch=True,
    starter="""
        class Cabinet:
            ...  # __init__, add, wins_against and easiest
        """,
    model="""
        class Cabinet:
            def __init__(self):
                self.beaten = []

            def add(self, name):
                self.beaten.append(name)

            def wins_against(self, name):
                return self.beaten.count(name)

            def easiest(self):
                if len(self.beaten) == 0:
                    return "nobody"
                return max(self.beaten, key=self.wins_against)
        """,
    also_right=[
        """
        class Cabinet:
            def __init__(self):
                self.wins = {"nobody": 0}

            def add(self, name):
                self.wins[name] = self.wins_against(name) + 1

            def wins_against(self, name):
                return self.wins.get(name, 0)

            def easiest(self):
                return max(self.wins, key=self.wins.get)
        """
    ],
    judge=_judge_cabinet,
    on_pass=N_("`check` never looked at your attributes. From outside, a class is its methods."),
    hints=[
        N_("Decide first what the object must remember. One list of names is enough."),
        N_("`__init__` takes only `self`, and makes the empty list. `add` appends to it."),
        N_(
            "`count` does `wins_against`. `easiest` is like `favourite`, with an `if` for no names."
        ),
    ],
    mistakes=[
        Mistake(
            N_("`max` cannot choose from nothing. Deal with the empty cabinet first."),
            Edit("== 0", "< 0"),
            raises(ValueError, "empty"),
        ),
        Mistake(
            N_("That name is last in the alphabet. Tell `max` to go by wins, with `key=`."),
            Edit(", key=self.wins_against", ""),
        ),
        Mistake(
            N_("An opponent that you have never beaten has no key yet. Ask with `in` first."),
            Edit("self.beaten.count(name)", "{}[name]"),
            raises(KeyError),
        ),
    ],
)

LESSON = Lesson(
    stem="08_the_match_as_a_class",
    title=N_("The match as a class"),
    unit=UNIT,
    imports=READY_AND_RANDOM,
    exercises=[NEW_MATCH, PREDICT, OVER, ROUND, WHOLE, CABINET],
)
