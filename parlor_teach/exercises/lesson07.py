"""Reading the player: `max`, `key=`, and functions as values."""

from collections.abc import Sequence
from itertools import product

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, gives, one_each, predicts, raises, returns
from parlor_teach.exercises.rps_rivals import judge_own_strategy, judge_play_against, judge_secret
from parlor_teach.exercises.rps_unit import (
    READY_AND_RANDOM,
    THROWS,
    UNIT,
    from_reference,
    histories,
    opening_then,
    throws_like,
)
from parlor_teach.procedural import rps as ready
from parlor_teach.rps.history import History, Round
from parlor_teach.text.translation import N_

ANY_HISTORY = histories()
THREE_ROUNDS = [History(("rock", each) for each in three) for three in product(THROWS, repeat=3)]
PLAYED = sorted([*ANY_HISTORY[1:], *THREE_ROUNDS], key=len)


def _psychological(history: Sequence[Round]) -> list[str]:
    if not history:
        return THROWS
    if ready.outcome(*history[-1]) == "win":
        return [throw for throw in THROWS if throw != history[-1][0]]
    return [ready.psychological(list(history))]


PREDICT = Exercise(
    name="rps-predict-max",
    title=N_("A dead heat"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...",
    model='prediction = "paper"',
    also_right=["prediction = 'Paper'"],
    judge=predicts("paper"),
    on_pass=N_("Paper and rock both score 2, and `max` keeps the one that it met first."),
    hints=[
        N_("Write each item's score under it. The score is how often it is in the list."),
        N_("Two different throws share the top score."),
        N_("When scores are equal, `max` returns whichever of them comes first in the list."),
    ],
    mistakes=[
        Mistake(
            N_("Scissors would win by the alphabet, but `key=` makes `max` go by the counts."),
            'prediction = "scissors"',
            gives("scissors"),
        ),
        Mistake(
            N_("Rock has the top score, but so does another throw. Which does `max` meet first?"),
            'prediction = "rock"',
            gives("rock"),
        ),
        Mistake(N_("That is the top score. `max` returns the item that has it."), "prediction = 2"),
    ],
)

FAVOURITE = Exercise(
    name="rps-favourite",
    title=N_("Their favourite throw"),
    answers=("favourite",),
    starter="""
        def favourite(history):
            ...  # the throw that the other player has used most
        """,
    model=from_reference("favourite"),
    also_right=[
        """
        def favourite(history):
            counts = {}
            for each in history:
                counts[each[1]] = counts.get(each[1], 0) + 1
            return max(counts, key=counts.get)
        """
    ],
    judge=returns(ready.favourite, one_each(*PLAYED)),
    on_pass=N_("Most people do have a favourite, and most do not know it."),
    hints=[
        N_("It takes two steps: make a list of only their throws, then find the commonest in it."),
        N_("Start with `their_throws = []`. Loop with `for mine, theirs in history:`, and append."),
        N_("After the loop, give the list to `max`, with `key=their_throws.count`."),
    ],
    mistakes=[
        Mistake(
            N_("With no `key=`, `max` picks the word that is last in the alphabet."),
            Edit(", key=their_throws.count", ""),
        ),
        Mistake(
            N_("That is the strategy's own favourite. Collect the second throw of each round."),
            Edit("append(theirs)", "append(mine)"),
        ),
        Mistake(
            N_(
                "`key=` needs the method itself, so that `max` can call it. Leave off its brackets."
            ),
            Edit(".count)", ".count())"),
            raises(TypeError, "count()"),
        ),
        Mistake(
            N_("Write `key=` in front of the measure, or `max` takes it for one more item."),
            Edit("key=", ""),
            raises(TypeError, "'>' not supported"),
        ),
        Mistake(
            N_("That is a whole round. Make a list of only their throws, and look in that."),
            "def favourite(history):\n    return max(history, key=history.count)",
            lambda wrong: isinstance(wrong.got, tuple),
        ),
        Mistake(
            N_(
                "When counts are equal, the answer is the one that they threw first. "
                "Give `max` the list of their throws, and that happens by itself."
            ),
            Edit("max(their_throws", "max(ready.THROWS"),
        ),
    ],
)

STATISTICAL = Exercise(
    name="rps-statistical",
    title=N_("Too clever to win"),
    answers=("statistical",),
    kind=Kind.BUG_HUNT,
    starter=from_reference("statistical").replace("LOSES_TO", "BEATS"),
    model=from_reference("statistical"),
    also_right=[
        Edit("LOSES_TO[ready.favourite(history)]", "BEATS[ready.BEATS[ready.favourite(history)]]")
    ],
    judge=throws_like(opening_then(ready.statistical), [History(), *PLAYED]),
    on_pass=N_("That bug gave no error and always made a legal throw. Only playing could show it."),
    hints=[
        N_('`ready.favourite` is fine. Suppose that it gives `"rock"`, and go on by hand.'),
        N_('Read `BEATS["rock"]` as “rock beats …”. Would you throw that against rock?'),
        N_("There are two tables, and this line looks in the wrong one."),
    ],
    mistakes=[
        Mistake(
            N_("Throwing their favourite only ties with it. Throw what it loses to."),
            Edit("ready.LOSES_TO[ready.favourite(history)]", "ready.favourite(history)"),
        ),
        Mistake(
            N_("That answers only their last throw. Keep `favourite`, which sees the whole match."),
            Edit("ready.favourite(history)", "history[-1][1]"),
        ),
    ],
)

PLAY_AGAINST = Exercise(
    name="rps-play-against",
    title=N_("A game for any opponent"),
    answers=("play_against",),
    starter=from_reference("play_against")
    .replace("= strategy(history)", "= ...  # ask the strategy")
    .replace(
        "history.append((computer_throw, your_throw))", "...  # add this round to the history"
    ),
    model=from_reference("play_against"),
    also_right=[
        Edit(
            "history.append((computer_throw, your_throw))",
            "history += [[computer_throw, your_throw]]",
        )
    ],
    judge=judge_play_against,
    on_pass=N_("This game will play strategies that nobody has thought of yet."),
    hints=[
        N_(
            "`strategy` holds a function. "
            "Call it as `first_throw` above does, but with this history."
        ),
        N_("The history is for the strategy to read, so its own throw goes first in the pair."),
        N_("`append` takes one item. To append a tuple, you need two pairs of round brackets."),
    ],
    mistakes=[
        Mistake(
            N_("The pair is back to front. To the strategy, “mine” is the computer's throw."),
            Edit("((computer_throw, your_throw))", "((your_throw, computer_throw))"),
            because("flipped"),
        ),
        Mistake(
            N_("The strategy always sees an empty list. Append each round, and hand it `history`."),
            Edit("strategy(history)", "strategy([])"),
            because("no-history"),
        ),
        Mistake(
            N_("`append` takes one item, so wrap the two throws in brackets of their own."),
            Edit("((computer_throw, your_throw))", "(computer_throw, your_throw)"),
            raises(TypeError, "append"),
        ),
        Mistake(
            N_("The computer's throw has to come from calling the parameter: `strategy(history)`."),
            Edit("strategy(history)", "ready.random_throw()"),
            because("calls"),
        ),
    ],
)

SECRET = Exercise(
    name="rps-secret",
    title=N_("The secret opponent"),
    answers=("play_secret",),
    starter="""
        def play_secret(strategies):
            ...  # draw a name, play its strategy, then print the name
        """,
    model=from_reference("play_secret"),
    also_right=[
        """
        def play_secret(strategies):
            names = []
            for name in strategies:
                names.append(name)
            print("It is one of", names)
            secret = random.choice(names)
            scores = ready.play_against(strategies[secret])
            print(secret.upper())
            return scores
        """
    ],
    judge=judge_secret,
    on_pass=N_(
        "That is the game that you played in lesson 00, and every piece of it is now yours."
    ),
    hints=[
        N_("It takes three lines. Draw the name once, and keep it, since you need it twice."),
        N_("`random.choice` needs a list, and `list(strategies)` is a list of the names."),
        N_("`strategies[name]` is the function. Hand that to `ready.play_against`, then print."),
    ],
    mistakes=[
        Mistake(
            N_("`random.choice` cannot pick from a dictionary. Give it `list(strategies)`."),
            Edit("list(strategies)", "strategies"),
            lambda wrong: isinstance(wrong.error, KeyError) and type(wrong.error.args[0]) is int,
        ),
        Mistake(
            N_("A name is only a string. Look it up in `strategies` to get its function."),
            Edit("strategies[name]", "name"),
            raises(TypeError, "not callable"),
        ),
        Mistake(
            N_("Print the name after the match, or it is no secret."),
            Edit("    ready.play", "    print(name)\n    ready.play"),
            because("told-early"),
        ),
        Mistake(
            N_("Draw only once. The name that you reveal must be the one that you looked up."),
            Edit("{name}", "{random.choice(list(strategies))}"),
            because("wrong-name"),
        ),
    ],
)

MY_STRATEGY = Exercise(
    name="rps-my-strategy",
    title=N_("An opponent of your own"),
    answers=("my_strategy",),
    starter="""
        def my_strategy(history):
            ...  # any plan that you like; return a throw
        """,
    model="""
        def my_strategy(history):
            if len(history) < 2:
                return ready.random_throw()
            # People often go back to what they threw two rounds ago.
            mine, theirs = history[-2]
            return ready.LOSES_TO[theirs]
        """,
    also_right=[
        'def my_strategy(history):\n    return "rock"',
        """
        class my_strategy:
            def __init__(self):
                self.turn = 0

            def __call__(self, history):
                self.turn += 1
                return ready.THROWS[self.turn % 2]
        """,
    ],
    judge=judge_own_strategy,
    on_pass=N_(
        "It always makes a proper throw. Change it and run this again, as often as you like."
    ),
    hints=[
        N_('Get anything working first, even `return "paper"`. Then make it cleverer.'),
        N_("Before you look back two rounds, ask whether there are two: `if len(history) < 2:`."),
        N_(
            "A strategy can call others. Try `ready.beat_last(history)` after a win, "
            "and `ready.statistical(history)` otherwise."
        ),
    ],
    mistakes=[
        Mistake(
            N_(
                "It looked for a round that has not been played yet. "
                "Check `len(history)` first, and have an opening ready for when it is too short."
            ),
            Edit("< 2", "< 1"),
            raises(IndexError),
        ),
        Mistake(
            N_("An empty history has no favourite. Have an opening ready for the first round."),
            "def my_strategy(history):\n    return ready.favourite(history)",
            raises(ValueError, "empty"),
        ),
        Mistake(
            N_("Short names are only for people typing. A strategy returns the whole word."),
            'def my_strategy(history):\n    return "r"',
            lambda wrong: wrong.got in ("r", "p", "s"),
        ),
    ],
)

PSYCHOLOGICAL = Exercise(
    name="rps-psychological",
    title=N_("The mind reader"),
    answers=("psychological",),
    stretch=True,
    starter="""
        def psychological(history):
            ...
        """,
    model=from_reference("psychological"),
    also_right=[
        """
        def psychological(history):
            throw = ready.random_throw()
            if history:
                mine, theirs = history[-1]
                if mine == theirs:
                    return ready.BEATS[theirs]
                if ready.BEATS[theirs] == mine:
                    return mine
                while throw == mine:
                    throw = ready.random_throw()
            return throw
        """
    ],
    judge=throws_like(_psychological, ANY_HISTORY),
    on_pass=N_("That is the seventh opponent, and the hardest to read from the other side."),
    hints=[
        N_("After the opening, unpack the last round and ask `ready.outcome` how it went."),
        N_("Each row of the table is one branch. For a tie you need `ready.BEATS`."),
        N_("The other two throws are `ready.BEATS[mine]` and `ready.LOSES_TO[mine]`. Choose one."),
    ],
    mistakes=[
        Mistake(
            N_(
                "After a tie it throws what the tied throw beats, so this time "
                "`BEATS` is the table."
            ),
            Edit("return ready.BEATS[mine]", "return ready.LOSES_TO[mine]"),
        ),
        Mistake(
            N_("After a win it must not repeat itself. Choose from a list of only the other two."),
            Edit("[ready.BEATS[mine], ready.LOSES_TO[mine]]", "ready.THROWS"),
            lambda wrong: wrong.reason == "not-a-choice" and wrong.want != THROWS,
        ),
        Mistake(
            N_("It lost that round, so it repeats its own throw. Is `mine` first in `outcome`?"),
            Edit("outcome(mine, theirs)", "outcome(theirs, mine)"),
            lambda wrong: wrong.got in THROWS and wrong.want == "rock",
        ),
    ],
)

LESSON = Lesson(
    stem="07_reading_the_player",
    title=N_("Reading the player"),
    unit=UNIT,
    imports=READY_AND_RANDOM,
    exercises=[PREDICT, FAVOURITE, STATISTICAL, PLAY_AGAINST, SECRET, MY_STRATEGY, PSYCHOLOGICAL],
)
