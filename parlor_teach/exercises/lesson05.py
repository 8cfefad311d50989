"""First to five: `while`, `input` and the whole game."""

from itertools import product

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.endings import praises
from parlor_teach.exercises.judges import (
    asks,
    because,
    every,
    one_each,
    predicts,
    returns,
    stopped_by,
)
from parlor_teach.exercises.rps_matches import judge_random_match
from parlor_teach.exercises.rps_unit import READY, ROUNDS, UNIT, from_reference
from parlor_teach.exercises.trial import Trial
from parlor_teach.guard.stoppages import Cause
from parlor_teach.procedural import rps as ready
from parlor_teach.text.message import show
from parlor_teach.text.translation import N_, _

SCOREBOARDS = [
    {"win": wins, "lose": losses, "tie": ties}
    for ties in (0, 5)
    for losses, wins in product(range(6), repeat=2)
    if wins + losses < 10
]


def _judge_round(trial: Trial, play_round: object) -> None:
    def judge_one(throws: tuple[str, str]) -> None:
        attempt = trial.call(play_round, *throws)
        attempt.must_give(ready.outcome(*throws))
        screen = attempt.run.printed.casefold()
        for throw in throws:
            if throw not in screen:
                problem = _("`{call}` should print both throws, but `{throw}` was not shown.")
                raise attempt.wrong(problem, "not-shown", throw=throw)
        result = attempt.run.value
        screens[result] = screen.replace(throws[0], "").replace(throws[1], "")
        if twins := [
            each for each in screens if each != result and screens[each] == screens[result]
        ]:
            problem = _(
                "`{call}` should say that this is a `{result}`, but it looks like a `{twin}`."
            )
            raise attempt.wrong(problem, "no-result", result=show(result), twin=show(twins[0]))
        if "win" in screens and praises(screens.get("lose", "")) and not praises(screens["win"]):
            raise attempt.wrong(_("`{call}` returns the right result, but prints the wrong one."))

    screens: dict[str, str] = {}
    every(sorted(ROUNDS, key=lambda throws: throws[0] == throws[1]), judge_one)


PREDICT = Exercise(
    name="rps-predict-while",
    title=N_("Where does it stop?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 6",
    also_right=["prediction = 3 * 2"],
    judge=predicts(6),
    on_pass=N_("`points` goes 0, 2, 4, 6. It jumps over 5, so with `!= 5` this would never stop."),
    hints=[
        N_("Write down `points` each time Python comes to the `while` line."),
        N_("When `points` is 4, is `points < 5` true? If it is, the body runs once more."),
        N_("The `print` comes after the loop, so it sees the first value that is not under 5."),
    ],
    mistakes=[
        Mistake(N_("At 4 the answer is still yes, so there is another lap."), "prediction = 4"),
        Mistake(N_("`points` goes up in twos. Is it ever exactly 5?"), "prediction = 5"),
        Mistake(N_("That is the number of laps. What is in `points`?"), "prediction = 3"),
    ],
)

ASK_THROW = Exercise(
    name="rps-ask-throw",
    title=N_("Ask until it is a throw"),
    answers=("ask_throw",),
    starter="""
        def ask_throw():
            ...  # ask, and keep asking; return "rock", "paper" or "scissors"
        """,
    model="""
        def ask_throw():
            while True:
                typed = input("Your throw (r, p or s): ")
                word = ready.full_name(ready.tidy(typed))
                if ready.is_throw(word):
                    return word
                print("That is not a throw. Try again.")
        """,
    also_right=[
        """
        def ask_throw():
            word = ""
            while word not in ready.THROWS:
                word = ready.full_name(input().strip().lower())
            return word
        """
    ],
    judge=asks(
        (["rock"], "rock"),
        (["p"], "paper"),
        (["scissors"], "scissors"),
        (["banana", "s"], "scissors"),
        ([" ROCK "], "rock"),
        (["P"], "paper"),
        (["", "rocket", "x", "3", "r"], "rock"),
    ),
    on_pass=N_("Whatever gets typed, the rest of your game will only ever see a real throw."),
    hints=[
        N_("`ask_yes` above has the same shape: `while True`, ask, and `return` if it is good."),
        N_(
            "Tidy what was typed first, then get its full name, and then ask whether it is a throw."
        ),
        N_(
            "Inside the loop: `typed = input(…)`, then "
            "`word = ready.full_name(ready.tidy(typed))`, then an `if` that returns `word`."
        ),
    ],
    mistakes=[
        Mistake(
            N_("A wrong word gets through. `return` only `if` it is a throw, inside a loop."),
            Edit("ready.is_throw(word)", "True"),
            because("gave-up"),
        ),
        Mistake(
            N_("One letter should be enough. Get the full name before you test the word."),
            Edit("ready.full_name(ready.tidy(typed))", "ready.tidy(typed)"),
        ),
        Mistake(
            N_("Capitals and spaces are refused. Pass what was typed through `ready.tidy`."),
            Edit("ready.tidy(typed)", "typed"),
        ),
        Mistake(
            N_('`"P"` is not a key of the table. Tidy first, and get the full name second.'),
            Edit("ready.full_name(ready.tidy(typed))", "ready.tidy(ready.full_name(typed))"),
        ),
        Mistake(
            N_("That is just what was typed. The game needs the full name of the throw."),
            Edit("return word", "return typed"),
            lambda wrong: wrong.got == "p",
        ),
        Mistake(
            N_("After a wrong word it never asks again. `input` has to be inside the loop."),
            Edit(
                '    while True:\n        typed = input("Your throw (r, p or s): ")',
                "    typed = input()\n    while True:",
            ),
            stopped_by(Cause.LOOP, Cause.PRINTING),
        ),
    ],
)

MATCH_OVER = Exercise(
    name="rps-match-over",
    title=N_("The match that would not end"),
    answers=("match_is_over",),
    kind=Kind.BUG_HUNT,
    starter="""
        def match_is_over(scores):
            return scores["win"] > 5 and scores["lose"] > 5
        """,
    model=from_reference("match_is_over"),
    also_right=['def match_is_over(scores):\n    return 5 in [scores["win"], scores["lose"]]'],
    judge=returns(ready.match_is_over, one_each(*SCOREBOARDS)),
    on_pass=N_("Being out by one is so common that it has a name: an off-by-one error."),
    hints=[
        N_("Say the line aloud in English, and compare it with “first to five wins”."),
        N_("Is 5 more than 5? And how many of the players have to get there?"),
        N_("Both `>` signs need to become “at least”, and the `and` needs to change too."),
    ],
    mistakes=[
        Mistake(
            N_(
                "It still waits too long. It takes both fixes to end a match at 5 to 0: "
                "exactly five has to be enough, and so does one player."
            ),
            Edit(" or ", " and "),
        ),
        Mistake(
            N_("Your five points end the match now, but the computer still needs six."),
            Edit('["lose"] >=', '["lose"] >'),
        ),
    ],
)

PLAY_ROUND = Exercise(
    name="rps-play-round",
    title=N_("One round"),
    answers=("play_round",),
    starter="""
        def play_round(mine, theirs):
            ...  # print both throws and how it went, then return the result
        """,
    model="""
        def play_round(mine, theirs):
            result = ready.outcome(mine, theirs)
            print(ready.announce("You", mine))
            print(ready.announce("The computer", theirs))
            print(f"You {result}.")
            return result
        """,
    also_right=[
        """
        def play_round(a, b):
            faces = {"win": ":)", "lose": ":(", "tie": ":|"}
            print(a.upper(), "v", b.upper(), faces[ready.outcome(a, b)])
            return ready.outcome(a, b)
        """
    ],
    judge=_judge_round,
    on_pass=N_("It prints for the player and returns for the program. Both are needed here."),
    hints=[
        N_("Get the result from `ready.outcome` first, and keep it in a variable."),
        N_("Three `print` lines will do: your throw, their throw, and the result."),
        N_("The last line is `return result`. Anything under it would never run."),
    ],
    mistakes=[
        Mistake(
            N_(
                "`ready.announce` only returns its sentence, and a `print` after `return` never "
                "runs. Print each throw, before you return."
            ),
            Edit('print(ready.announce("You", mine))', 'ready.announce("You", mine)'),
            lambda wrong: wrong.reason == "not-shown" and "{" not in wrong.printed,
        ),
        Mistake(
            N_("The player needs to be told: print different words for a win, a loss and a tie."),
            Edit('    print(f"You {result}.")\n', ""),
            because("no-result"),
        ),
        Mistake(
            N_("That is the result for the computer. Give `outcome` your own throw first."),
            Edit("outcome(mine, theirs)", "outcome(theirs, mine)"),
        ),
    ],
)

PLAY_MATCH = Exercise(
    name="rps-play-match",
    title=N_("The whole game"),
    answers=("play_match",),
    starter="""
        def play_match():
            scores = {"win": 0, "lose": 0, "tie": 0}
            ...  # the loop, then the winner, then return the scores
        """,
    model="""
        def play_match():
            scores = {"win": 0, "lose": 0, "tie": 0}
            while not ready.match_is_over(scores):
                mine = ready.ask_throw()
                theirs = ready.random_throw()
                result = ready.play_round(mine, theirs)
                scores[result] += 1
                print("You:", scores["win"], " Computer:", scores["lose"])
            if scores["win"] > scores["lose"]:
                print("You win the match!")
            else:
                print("The computer wins the match.")
            return scores
        """,
    also_right=[
        """
        import random
        import time


        def play_match():
            print("Welcome!")
            scores = {"win": 0, "lose": 0, "tie": 0}
            while True:
                print("Next round")
                theirs = ready.THROWS[random.randint(0, 2)]
                scores[ready.play_round(ready.ask_throw(), theirs)] += 1
                time.sleep(1)
                print(scores)
                if scores["win"] == 5:
                    print("Champion")
                    return scores
                if scores["lose"] == 5:
                    print("Bad luck")
                    return scores
        """
    ],
    judge=judge_random_match,
    on_pass=N_("`check` played 18 whole matches against it. You have written a game."),
    hints=[
        N_("Start with `while not ready.match_is_over(scores):`. Steps 1 to 5 go inside it."),
        N_(
            "Each step is one line, and the first three store what they get: "
            "`mine = …`, `theirs = …`, `result = …`. Step 4 is the line from `tally`."
        ),
        N_(
            "`scores[result] += 1` counts the round, and `print(scores)` is enough for step 5. "
            "After the loop, level with `while`, come an `if` for the winner and `return scores`."
        ),
    ],
    mistakes=[
        Mistake(
            N_(
                "The match went on for 60 rounds. Is each result added to `scores` inside the "
                "loop, and does the `while` look at `scores`?"
            ),
            Edit("        scores[result] += 1\n", ""),
            stopped_by(Cause.MORE_INPUT),
        ),
        Mistake(
            N_("The loop never started. It should run while the match is `not` over."),
            Edit("while not", "while"),
        ),
        Mistake(
            N_("The match ends early. Is `return` inside the loop? It belongs after it."),
            Edit("+= 1\n", "+= 1\n        return scores\n"),
            because("too-soon"),
        ),
        Mistake(
            N_(
                "Each round has to ask exactly once, inside the loop, and be counted exactly "
                "once. `check` takes every question for a throw, so ask nothing else."
            ),
            Edit("    while", "    ready.ask_throw()\n    while"),
            because("miscounted"),
        ),
        Mistake(
            N_("The computer has to throw afresh in each round. Move that line into the loop."),
            """
            def play_match():
                theirs = ready.random_throw()
                ready.play_round(ready.ask_throw(), theirs)
                ready.play_round(ready.ask_throw(), theirs)
            """,
            because("one-draw"),
        ),
        Mistake(
            N_("You are getting the computer's points. `play_round` takes your throw first."),
            Edit("play_round(mine, theirs)", "play_round(theirs, mine)"),
            because("swapped"),
        ),
        Mistake(
            N_("The lines that name the winner go after the loop, level with the `while`."),
            Edit(
                '    if scores["win"] > scores["lose"]:\n        print("You win the match!")\n'
                '    else:\n        print("The computer wins the match.")\n',
                "",
            ),
            because("no-winner"),
        ),
        Mistake(
            N_("Compare the two scores the other way round: you win when yours is the bigger."),
            Edit('scores["win"] > ', 'scores["win"] < '),
            because("wrong-winner"),
        ),
    ],
)

ASK_TARGET = Exercise(
    name="rps-ask-target",
    title=N_("How long a match?"),
    answers=("ask_target",),
    stretch=True,
    starter="""
        def ask_target():
            ...  # return 3, 5 or 10
        """,
    model="""
        TARGETS = {"short": 3, "normal": 5, "long": 10, "": 5}


        def ask_target():
            word = ready.tidy(input("Short, normal or long? "))
            while word not in TARGETS:
                word = ready.tidy(input("Please type short, normal or long: "))
            return TARGETS[word]
        """,
    also_right=[
        """
        def ask_target():
            while True:
                word = input("?").lower().strip()
                if word == "short":
                    return 3
                elif word == "long":
                    return 10
                elif word in ["normal", ""]:
                    return 5
        """
    ],
    judge=asks(
        (["short"], 3),
        (["normal"], 5),
        (["long"], 10),
        ([""], 5),
        (["huge", "long"], 10),
        ([" Short "], 3),
        (["a", "b", " LONG"], 10),
    ),
    on_pass=N_("The player types a word, and the program gets a number that it can compare."),
    hints=[
        N_("This is `ask_throw` again, with a different idea of a good answer."),
        N_("A dictionary can turn each word into its number. Its keys are the good answers."),
        N_('Enter alone gives the empty string, `""`. That can be a key like any other.'),
    ],
    mistakes=[
        Mistake(
            N_('When the player just presses Enter, `input` gives `""`. That should mean 5.'),
            Edit(', "": 5', ""),
        ),
        Mistake(
            N_("The word is good, but the game needs the number that goes with it."),
            Edit("return TARGETS[word]", "return word"),
        ),
    ],
)

LESSON = Lesson(
    stem="05_first_to_five",
    title=N_("First to five"),
    unit=UNIT,
    imports=READY,
    exercises=[PREDICT, ASK_THROW, MATCH_OVER, PLAY_ROUND, PLAY_MATCH, ASK_TARGET],
)
