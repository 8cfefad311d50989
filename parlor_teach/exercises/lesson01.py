"""First functions: announcing a throw, and tidying typed text."""

import re

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    every,
    gives,
    gives_text_with,
    must_be_text,
    must_mention,
    one_each,
    predicts,
    returns,
)
from parlor_teach.exercises.rps_unit import BOARD, UNIT, from_reference
from parlor_teach.exercises.trial import Attempt, Trial
from parlor_teach.procedural import rps as ready
from parlor_teach.text.message import Message, say, show
from parlor_teach.text.translation import N_, _


def _judge_chant(trial: Trial, chant: object) -> None:
    attempt = trial.call(chant)
    if not must_be_text(attempt).strip():
        raise attempt.wrong(_("`{call}` gave `{got}`, but a chant needs some words."), "empty")


def _must_stand_apart(attempt: Attempt, *parts: object) -> None:
    for part in parts:
        if not re.search(rf"(?<![a-z\d]){part}(?![a-z\d])", attempt.run.value, re.I):
            problem = _("`{call}` gave `{got}`, where `{part}` runs into its neighbour.")
            raise attempt.wrong(problem, "squashed", part=part)


def _judge_announce(trial: Trial, announce: object) -> Message:
    def judge_one(args: tuple[str, str]) -> None:
        attempt = trial.call(announce, *args)
        name, throw = args
        must_mention(attempt, name)
        must_mention(attempt, throw)
        _must_stand_apart(attempt, name, throw)

    every([("Robot", "rock"), ("Owl", "paper"), ("The computer", "scissors")], judge_one)
    return say(_("For example: `{got}`."), got=show(trial.call(announce, "Owl", "paper").run.value))


def _judge_score_line(trial: Trial, score_line: object) -> None:
    def judge_one(scores: tuple[int, int]) -> None:
        attempt = trial.call(score_line, *scores)
        must_mention(attempt, *scores)
        _must_stand_apart(attempt, *scores)

    every([(3, 1), (0, 4), (2, 2), (17, 25)], judge_one)


def _judge_banner(trial: Trial, banner: object) -> None:
    def judge_one(args: tuple[str, int]) -> None:
        attempt = trial.call(banner, *args)
        name, points = args
        stars = "*" * points
        # Whether the stars stand apart from the name is a matter of taste.
        shape = rf"\s*{re.escape(stars)}\s*{name.upper()}\s*{re.escape(stars)}\s*"
        if not re.fullmatch(shape, must_be_text(attempt)):
            attempt.must_give(f"{stars} {name.upper()} {stars}")

    every([("Owl", 3), ("robot", 5), ("The computer", 1)], judge_one)


CHANT = Exercise(
    name="rps-chant",
    title=N_("The chant"),
    answers=("chant",),
    starter="""
        def chant():
            ...  # return your chant, as a string
        """,
    model="""
        def chant():
            return "Rock, paper, scissors, shoot!"
        """,
    also_right=["def chant():\n    words = '石头剪刀布'\n    return words"],
    judge=_judge_chant,
    on_pass=N_("`chant()` hands back a string, which the game can show before every round."),
    hints=[
        N_("The body needs one line. Keep the four spaces in front of it."),
        N_("Look at `target` above. It hands back a number, and yours hands back a string."),
        N_("Write the word `return`, then a space, then your chant between quotes."),
    ],
    mistakes=[
        Mistake(
            N_("There is nothing between your quotes. What do you shout before you throw?"),
            'def chant():\n    return ""',
            because("empty"),
        ),
        Mistake(
            N_("Nothing is handed back. The last line of the body has to start with `return`."),
            Edit("return ", ""),
            lambda wrong: wrong.got is None and not wrong.printed,
        ),
    ],
)

PREDICT = Exercise(
    name="rps-predict-print",
    title=N_("What came back?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # the value of total",
    model="prediction = None",
    also_right=["nothing = None\nprediction = nothing"],
    judge=predicts(None),
    on_pass=N_("`add_point` shows 5 on the screen and returns nothing, so `total` gets `None`."),
    hints=[
        N_("`total` gets whatever `add_point` hands back, and not whatever it shows."),
        N_("Look for the word `return` in the function."),
        N_("Python has a special value for “nothing came back”. It has a capital and no quotes."),
    ],
    mistakes=[
        Mistake(
            N_(
                "A 5 does appear on the screen. But `print` sends it only to you, and `total` "
                "can only get what is returned."
            ),
            "prediction = 5",
            gives(5),
        ),
        Mistake(
            N_("4 is what goes into the function. `total` gets what comes out."),
            "prediction = 4",
        ),
    ],
)

ANNOUNCE = Exercise(
    name="rps-announce",
    title=N_("Announce a throw"),
    answers=("announce",),
    starter="""
        def announce(name, throw):
            ...  # return a sentence with both in it
        """,
    model=from_reference("announce"),
    also_right=['def announce(who, what):\n    return what.upper() + ", says " + who'],
    judge=_judge_announce,
    on_pass=N_("One function can now announce any throw by any player."),
    hints=[
        N_("`greet` put one parameter into a sentence. This needs the same thing, with two."),
        N_("Start with `return f` and a pair of quotes. The sentence goes between them."),
        N_("Write `{name}` where the name belongs and `{throw}` where the throw belongs."),
    ],
    mistakes=[
        Mistake(
            N_("The curly brackets came out as they were typed. Put `f` before the first quote."),
            Edit('f"', '"'),
            gives_text_with("{"),
        ),
        Mistake(
            N_(
                "Your sentence has a parameter's name in it, and not its value. "
                "In an f-string, put curly brackets round it: `{name}`, `{throw}`."
            ),
            Edit("{name}", "name"),
            gives_text_with("name", "throw"),
        ),
        Mistake(
            N_("Here Python adds no spaces of its own. Type them inside your quotes."),
            Edit("{name} threw ", "{name}threw"),
            because("squashed"),
        ),
        Mistake(
            N_(
                "Your function still talks about Robot or rock when it is given something else. "
                "Use the parameters in place of the example's words."
            ),
            Edit("{name} threw {throw}", "Robot threw rock"),
            lambda wrong: gives_text_with("Robot", "rock")(wrong) and "Owl" in wrong.call,
        ),
    ],
)

SCORE_LINE = Exercise(
    name="rps-score-line",
    title=N_("The missing score"),
    answers=("score_line",),
    kind=Kind.BUG_HUNT,
    starter="""
        def score_line(wins, losses):
            print("You {wins}, computer {losses}")
        """,
    model="""
        def score_line(wins, losses):
            return f"You {wins}, computer {losses}"
        """,
    also_right=['def score_line(wins, losses):\n    line = f"{wins}:{losses}"\n    return(line)'],
    judge=_judge_score_line,
    on_pass=N_("Two bugs gone. Fix one, run, read, fix the next: that is how it is always done."),
    hints=[
        N_("The clue shows two things: what came back, and what was printed. Both are wrong."),
        N_("`None` came back. Which word hands a value back?"),
        N_("Swap `print` for `return`. Then see which letter belongs before the opening quote."),
    ],
    mistakes=[
        Mistake(
            N_("One bug down: a string comes back. But its curly brackets are not filled in."),
            Edit('f"', '"'),
            gives_text_with("{"),
        ),
        Mistake(
            N_("One bug down: the numbers are there. But the line is printed, and not returned."),
            'def score_line(wins, losses):\n    print(f"You {wins}, computer {losses}")',
            lambda wrong: wrong.got is None and "3" in wrong.printed,
        ),
        Mistake(
            N_("The scores have changed places. Your wins come first."),
            Edit("{wins}, computer {losses}", "{losses}, computer {wins}"),
            because("order"),
        ),
    ],
)

TIDY = Exercise(
    name="rps-tidy",
    title=N_("Tidy what was typed"),
    answers=("tidy",),
    starter="""
        def tidy(text):
            ...  # no spaces at the ends, and no capitals
        """,
    model=from_reference("tidy"),
    also_right=["def tidy(typed):\n    small = typed.lower()\n    return small.strip()"],
    judge=returns(
        ready.tidy, one_each("Rock", " rock", "paper ", "  SCISSORS  ", "r", "", " Big Rock ")
    ),
    on_pass=N_("However a player types a throw, your game will see it one way."),
    hints=[
        N_("There are two jobs here, and you have just met a method for each."),
        N_(
            "`text.strip()` gives a new string. "
            "Store it in a variable, and do the next job on that."
        ),
        N_("Start with `trimmed = text.strip()`. Then return `trimmed` in small letters."),
    ],
    mistakes=[
        Mistake(
            N_(
                "The text came back just as it went in. A method gives a new string and leaves "
                "the old one alone, so store what it gives: `text = text.strip()`."
            ),
            "def tidy(text):\n    text.strip()\n    text.lower()\n    return text",
        ),
        Mistake(
            N_("The capitals are gone, but the spaces are not. Use `lower` on what `strip` gives."),
            Edit(".strip()", ""),
        ),
        Mistake(
            N_(
                "The spaces are dealt with, but the capitals are not. Do both jobs before you "
                "`return`, because `return` ends the function."
            ),
            Edit(".lower()", ""),
        ),
    ],
)

BANNER = Exercise(
    name="rps-banner",
    title=N_("The winner's banner"),
    answers=("banner",),
    stretch=True,
    starter="""
        def banner(name, points):
            ...
        """,
    model="""
        def banner(name, points):
            stars = "*" * points
            return f"{stars} {name.upper()} {stars}"
        """,
    also_right=['def banner(name, points):\n    return points * "*" + name.upper() + points * "*"'],
    judge=_judge_banner,
    on_pass=N_('Try `print(banner("me", 30))` in a cell of your own.'),
    hints=[
        N_('In lesson 00, `"ha" * 3` repeated a string. A star in quotes is a string too.'),
        N_("Make the row of stars first and store it in a variable, since you need it twice."),
        N_('After `stars = "*" * points`, return an f-string with three pairs of curly brackets.'),
    ],
    mistakes=[
        Mistake(
            N_("The stars are right. A winner's name should be in capitals."),
            Edit("name.upper()", "name"),
        ),
        Mistake(
            N_("That is always three stars. Let `points` decide how many."),
            Edit('"*" * points', '"***"'),
        ),
        Mistake(
            N_("`upper` was named but never called. A method needs its brackets: `upper()`."),
            Edit("upper()", "upper"),
            gives_text_with("built-in method"),
        ),
    ],
)

LESSON = Lesson(
    stem="01_first_functions",
    title=N_("First functions"),
    unit=UNIT,
    imports=BOARD,
    exercises=[CHANT, PREDICT, ANNOUNCE, SCORE_LINE, TIDY, BANNER],
)
