"""The computer throws: lists, chance and `for`."""

from itertools import groupby

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    gives,
    lists_of,
    must_choose,
    one_each,
    predicts,
    raises,
    returns,
)
from parlor_teach.exercises.rps_unit import READY, RESULTS, THROWS, UNIT, from_reference
from parlor_teach.exercises.trial import Trial
from parlor_teach.procedural import rps as ready
from parlor_teach.text.translation import N_

LONG_MATCH = ["win", "win", "tie", "win", "win", "win", "lose", "win", "lose", "tie", "win"]


def _judge_random_throw(trial: Trial, random_throw: object) -> None:
    must_choose(trial, random_throw, (), THROWS)


def _longest_streak(results: list[str]) -> int:
    return max((len(list(run)) for result, run in groupby(results) if result == "win"), default=0)


PREDICT = Exercise(
    name="rps-predict-index",
    title=N_("Count from nought"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a throw, in quotes",
    model='prediction = "scissors"',
    also_right=['prediction = "Scissors"'],
    judge=predicts("scissors"),
    on_pass=N_("The list grew to four items, and index 4 − 2 = 2 is the third of them."),
    hints=[
        N_("Write out the whole list as it is after the `append`."),
        N_("Work out the inside of the square brackets first. `len(played)` is 4."),
        N_("That makes it `played[2]`. Write 0, 1, 2, 3 under your four items."),
    ],
    mistakes=[
        Mistake(
            N_(
                "That one is at index 1. Either you counted from 1, or you took the length "
                "before the `append` made the list longer."
            ),
            'prediction = "rock"',
            gives("rock"),
        ),
        Mistake(
            N_("2 is the index. Which item does the list have there?"),
            "prediction = 2",
        ),
    ],
)

IS_THROW = Exercise(
    name="rps-is-throw",
    title=N_("Is that a throw?"),
    answers=("is_throw",),
    starter=from_reference("THROWS") + "\n\n\ndef is_throw(word):\n    ...  # return True or False",
    model=from_reference("THROWS", "is_throw"),
    also_right=['def is_throw(w):\n    return w == "rock" or w == "paper" or w == "scissors"'],
    judge=returns(ready.is_throw, one_each(*THROWS, "lizard", "", "roc", "rocket", "rock paper")),
    on_pass=N_("Nobody will get away with throwing dynamite."),
    hints=[
        N_("You could join three comparisons with `or`, but one short word does all of that."),
        N_('Look at the cell that asked about `"dynamite"`. It gave a boolean.'),
        N_("Return the answer to this question: is `word` `in` the list `THROWS`?"),
    ],
    mistakes=[
        Mistake(
            N_(
                "This says no to everything. `==` asks whether the word is the whole list, and "
                '`"word"` in quotes is just four letters. Ask whether `word` is `in` the list.'
            ),
            Edit("word in THROWS", "word == THROWS"),
        ),
        Mistake(
            N_(
                "This says yes to everything. If you used `or`, each side has to be a whole "
                "comparison. With `in` you need only one."
            ),
            "def is_throw(word):\n    if word == 'rock' or 'paper':\n        return True",
        ),
    ],
)

RANDOM_THROW = Exercise(
    name="rps-random-throw",
    title=N_("A throw that nobody can guess"),
    answers=("random_throw",),
    starter=f"import random\n\n{from_reference('THROWS')}\n\n\ndef random_throw():\n    ...",
    model="import random\n\n" + from_reference("THROWS", "random_throw"),
    also_right=[
        """
        from random import randint


        def random_throw():
            return ["scissors", "rock", "paper"][randint(0, 2)]
        """
    ],
    judge=_judge_random_throw,
    on_pass=N_("`check` asked for 900 throws, and got about 300 of each."),
    hints=[
        N_("Tossing the coin above is almost the same job. Only the list is different."),
        N_("`random.choice` needs a list in its brackets, and the cell has one ready."),
        N_("Hand `THROWS` to `random.choice`, and `return` what it gives you."),
    ],
    mistakes=[
        Mistake(
            N_(
                "The choice has to be made inside the function, so that every call makes it "
                "again. Outside, it is made once and then repeated."
            ),
            "import random\nthrow = random.choice(['rock'])\ndef random_throw():\n    return throw",
            because("never-varies"),
        ),
        Mistake(
            N_("That is one letter, picked from a string. Give `choice` the list, with no quotes."),
            Edit("choice(THROWS)", 'choice("THROWS")'),
            lambda wrong: isinstance(wrong.got, str) and len(wrong.got) == 1,
        ),
        Mistake(
            N_("`THROWS` is a list already. More square brackets make a list with one list in it."),
            Edit("choice(THROWS)", "choice([THROWS])"),
            gives(THROWS),
        ),
        Mistake(
            N_("`choice` takes one list, and not three separate strings."),
            Edit("choice(THROWS)", 'choice("rock", "paper", "scissors")'),
            raises(TypeError, "choice() takes"),
        ),
    ],
)

COUNT_WINS = Exercise(
    name="rps-count-wins",
    title=N_("Count the wins"),
    answers=("count_wins",),
    starter="""
        def count_wins(results):
            ...  # return a number
        """,
    model="""
        def count_wins(results):
            wins = 0
            for result in results:
                if result == "win":
                    wins += 1
            return wins
        """,
    also_right=['def count_wins(results):\n    return results.count("win")'],
    judge=returns(
        lambda results: results.count("win"), one_each(*lists_of(RESULTS, 3), LONG_MATCH)
    ),
    on_pass=N_("Start at 0, loop, add, return: you will use that pattern in every game."),
    hints=[
        N_("The loop that counted rocks does nearly this. It has a start, a loop and an end."),
        N_('Set `wins = 0` before the loop. Inside the loop, add 1 only for a `"win"`.'),
        N_("`return wins` comes after the loop, so it lines up with the `for`, and not under it."),
    ],
    mistakes=[
        Mistake(
            N_(
                "Only the first result is counted. Your `return` is inside the loop, so the "
                "function ends on the first lap. Line it up with the `for`."
            ),
            Edit("    return wins", "        return wins"),
        ),
        Mistake(
            N_("`return` is under the `if`, so the first win ends it. Line it up with the `for`."),
            Edit("    return wins", "            return wins"),
        ),
        Mistake(
            N_("The count goes back to 0 on every lap. Set it to 0 once, before the loop."),
            Edit(
                "    wins = 0\n    for result in results:",
                "    for result in results:\n        wins = 0",
            ),
        ),
        Mistake(
            N_("The count never gets past 1. To add to it, write `+= 1`, with the plus first."),
            Edit("+= 1", "= +1"),
        ),
        Mistake(
            N_(
                "The count stays at 0. Check three things: that you compare the one "
                'result with `"win"`, and not the whole '
                "list, the spelling of that word, and the `+=`."
            ),
            Edit("if result ==", "if results =="),
        ),
        Mistake(
            N_("Every round is being counted. Add 1 only `if` the result is a win."),
            "def count_wins(results):\n    return len(results)",
        ),
    ],
)

REPLAY = Exercise(
    name="rps-replay",
    title=N_("What if I had stuck to rock?"),
    answers=("replay",),
    kind=Kind.REORDER,
    starter="""
        def replay(mine, their_throws):
            return results
            for theirs in their_throws:
                results.append(result)
                result = ready.outcome(mine, theirs)
            results = []
        """,
    model="""
        def replay(mine, their_throws):
            results = []
            for theirs in their_throws:
                result = ready.outcome(mine, theirs)
                results.append(result)
            return results
        """,
    also_right=["def replay(m, throws):\n    return [ready.outcome(m, t) for t in throws]"],
    judge=returns(
        lambda mine, throws: [ready.outcome(mine, theirs) for theirs in throws],
        [(mine, throws) for throws in lists_of(THROWS, 3) for mine in THROWS],
    ),
    on_pass=N_("An empty list, a loop that fills it, then `return`: the same shape as counting."),
    hints=[
        N_(
            "A name has to be given a value before any line can use it. Which line makes `results`?"
        ),
        N_("`return` ends the function, so it cannot come before the work."),
        N_("Inside the loop, work out `result` first, and append it second."),
    ],
    mistakes=[
        Mistake(
            N_("The loop appends `result` before it has worked it out. Swap those two lines."),
            Edit(
                "result = ready.outcome(mine, theirs)\n        results.append(result)",
                "results.append(result)\n        result = ready.outcome(mine, theirs)",
            ),
            raises(UnboundLocalError, "'result'"),
        ),
        Mistake(
            N_("`results` is used before it exists. The empty list has to be made first of all."),
            Edit("    results = []\n", "    return results\n    results = []\n"),
            raises(UnboundLocalError, "'results'"),
        ),
        Mistake(
            N_("The list comes back still empty. `return` has to wait until after the loop."),
            Edit("    results = []\n", "    results = []\n    return results\n"),
        ),
    ],
)

STREAK = Exercise(
    name="rps-streak",
    title=N_("The longest winning streak"),
    answers=("longest_streak",),
    stretch=True,
    starter="""
        def longest_streak(results):
            ...
        """,
    model="""
        def longest_streak(results):
            streak = 0
            best = 0
            for result in results:
                if result == "win":
                    streak += 1
                else:
                    streak = 0
                if streak > best:
                    best = streak
            return best
        """,
    also_right=[
        """
        def longest_streak(results):
            wins = 0
            while "win" * (wins + 1) in "".join(results):
                wins += 1
            return wins
        """
    ],
    judge=returns(_longest_streak, one_each(*lists_of(RESULTS, 4), LONG_MATCH)),
    on_pass=N_(
        "Two variables, one for now and one for the record, and a single trip down the list."
    ),
    hints=[
        N_("Go through a list by hand. You will find that you keep two numbers in your head."),
        N_("`streak` goes up after a win, and back to 0 after anything else. `best` never falls."),
        N_("At the end of each lap, ask `if streak > best:` and, if so, store it in `best`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "That is the streak at the end of the match. "
                "Keep the best one in a second variable."
            ),
            Edit("return best", "return streak"),
        ),
        Mistake(
            N_("That counts all the wins. A streak goes back to 0 when it is broken."),
            Edit("        else:\n            streak = 0\n", ""),
        ),
        Mistake(
            N_("A tie breaks a streak too."),
            Edit("else:", 'elif result == "lose":'),
        ),
        Mistake(
            N_("A streak that lasts to the very end is missed. Compare with `best` on every lap."),
            Edit(
                "            streak = 0\n        if streak > best:\n            best = streak",
                "            best = max(best, streak)\n            streak = 0",
            ),
        ),
    ],
)

LESSON = Lesson(
    stem="03_the_computer_throws",
    title=N_("The computer throws"),
    unit=UNIT,
    imports=READY,
    exercises=[PREDICT, IS_THROW, RANDOM_THROW, COUNT_WINS, REPLAY, STREAK],
)
