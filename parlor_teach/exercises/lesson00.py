"""Start here: strings, numbers and variables."""

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, gives, predicts
from parlor_teach.exercises.trial import Trial, Wrong
from parlor_teach.guard.sameness import same
from parlor_teach.text.message import say, show
from parlor_teach.text.translation import N_, _


def _judge_name(trial: Trial, name: object) -> None:
    if not isinstance(name, str) or not name.strip():
        problem = _("`player_name` holds `{got}`, but it should hold your name, as a string.")
        reason = "empty" if isinstance(name, str) else "not-text"
        raise Wrong(say(problem, got=show(name)), reason, name)


def _judge_rounds(trial: Trial, rounds: object) -> None:
    if not same(rounds, 10):
        problem = _("`rounds_played` holds `{got}`, but it should hold `10`.")
        raise Wrong(say(problem, got=show(rounds)), got=rounds, want=10)


NAME = Exercise(
    name="start-name",
    title=N_("Sign in"),
    answers=("player_name",),
    starter="player_name = ...  # your name, as a string",
    model='player_name = "Captain Scissors"',
    also_right=["player_name = '小明'", 'player_name = "Rock" + "y"'],
    judge=_judge_name,
    on_pass=N_("`player_name` holds a string. Every later cell in this notebook can use it."),
    hints=[
        N_("Change only the first line. Delete the three dots, and keep `player_name =`."),
        N_("A name is text, and in Python text goes between quotes."),
        N_('If your name were Paperclip, the line would end with `= "Paperclip"`.'),
    ],
    mistakes=[
        Mistake(
            N_("`print` shows the name but does not store it. Put the string straight after `=`."),
            'player_name = print("Rocky")',
            gives(None),
        ),
        Mistake(
            N_("The quotes are right, but there is nothing between them. Type your name there."),
            'player_name = ""',
            because("empty"),
        ),
        Mistake(
            N_("A string has a quote at each end, even when it is made of digits."),
            "player_name = 7",
            because("not-text"),
        ),
    ],
)

PREDICT = Exercise(
    name="start-predict",
    title=N_("Count the stars"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 20",
    also_right=["prediction = 2 * 10"],
    judge=predicts(20),
    on_pass=N_(
        "Line 2 stored the answer, 20, and not the sum that made it. "
        "Changing `wins` afterwards does not change `stars`."
    ),
    hints=[
        N_("Take a scrap of paper. After each line, write down what `wins` and `stars` hold."),
        N_("When Python is on line 2, it has not seen line 3 yet."),
        N_("On line 2, `wins` is 2. Does any later line store something new in `stars`?"),
    ],
    mistakes=[
        Mistake(
            N_(
                "That would be right if `stars` kept up with `wins`. It does not: Python works "
                "out line 2 once, with what `wins` holds at that moment."
            ),
            "prediction = 30",
        ),
        Mistake(N_("That is what `wins` holds at the end. What about `stars`?"), "prediction = 3"),
    ],
)

ROUNDS = Exercise(
    name="start-rounds",
    title=N_("A very long match"),
    answers=("rounds_played",),
    kind=Kind.BUG_HUNT,
    starter="""
        wins = "5"
        losses = "3"
        ties = "2"
        rounds_played = wins + losses + ties
        """,
    model="""
        wins = 5
        losses = 3
        ties = 2
        rounds_played = wins + losses + ties
        """,
    also_right=["rounds_played = 5 + 3 + 2"],
    judge=_judge_rounds,
    on_pass=N_("With the quotes gone these are numbers, so `+` adds them."),
    hints=[
        N_("Look at the digits of 532, and then at the first three lines."),
        N_("`+` adds numbers, but it joins strings. Which are these?"),
        N_('`"5"` is a string and `5` is a number. Three lines need the same small change.'),
    ],
    mistakes=[
        Mistake(
            N_("A tie scores nothing, but it is still a round. Add all three."),
            Edit(" + ties", ""),
        ),
        Mistake(
            N_("Inside quotes, names are only letters. Take the quotes off the sum."),
            Edit("wins + losses + ties", '"wins + losses + ties"'),
        ),
    ],
)

LESSON = Lesson(
    stem="00_start_here",
    title=N_("Start here"),
    unit=N_("Before the games"),
    imports="from parlor_teach.boards import CardsBoard, NimBoard, RpsBoard",
    exercises=[NAME, PREDICT, ROUNDS],
)
