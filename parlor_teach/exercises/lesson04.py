"""A table of rules: dictionaries."""

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    gives,
    lists_of,
    one_each,
    predicts,
    raises,
    returns,
)
from parlor_teach.exercises.rps_unit import (
    READY,
    RESULTS,
    ROUNDS,
    THROWS,
    UNIT,
    from_reference,
    scoreboard,
)
from parlor_teach.exercises.trial import Trial, Wrong
from parlor_teach.procedural import rps as ready
from parlor_teach.text.message import say, show
from parlor_teach.text.translation import N_, _

FIVE = ["rock", "spock", "paper", "lizard", "scissors"]  # each beats the two before it
FIVE_ROUNDS = [*ROUNDS, *((a, b) for a in FIVE for b in FIVE if (a, b) not in ROUNDS)]


def _judge_beats(trial: Trial, table: object) -> None:
    if not isinstance(table, dict):
        problem = _("`BEATS` is `{got}`, but it should be a dictionary.")
        raise Wrong(say(problem, got=show(table)), "not-a-dict", table)
    for throw in THROWS:
        if throw not in table:
            problem = _("`BEATS` has no key `{key}`. It needs one for each throw.")
            raise Wrong(say(problem, key=show(throw)), "missing")
        got, want = table[throw], ready.BEATS[throw]
        if got != want:
            problem = _("`BEATS[{key}]` is `{got}`, but it should be `{want}`.")
            summary = say(problem, key=show(throw), got=show(got), want=show(want))
            raise Wrong(summary, "reversed" if table == ready.LOSES_TO else "", got, want)
    if extra := [key for key in table if key not in THROWS]:
        raise Wrong(say(_("`BEATS` has a key that is not a throw: `{key}`."), key=show(extra[0])))


def _five_outcome(mine: str, theirs: str) -> str:
    return ["tie", "win", "win", "lose", "lose"][FIVE.index(mine) - FIVE.index(theirs)]


FULL_NAME = Exercise(
    name="rps-full-name",
    title=N_("From r to rock"),
    answers=("full_name",),
    starter=from_reference("FULL_NAMES") + "\n\n\ndef full_name(word):\n    ...",
    model=from_reference("FULL_NAMES", "full_name"),
    also_right=[
        """
        def full_name(word):
            return {"r": "rock", "p": "paper", "s": "scissors"}.get(word, word)
        """
    ],
    judge=returns(ready.full_name, one_each("r", "p", "s", *THROWS, "x", "rabbit", "")),
    on_pass=N_(
        "To add another short name, you would change the table and leave the function alone."
    ),
    hints=[
        N_("There are two cases: the word is one of the table's keys, or it is not."),
        N_("`word in FULL_NAMES` tells you which. `FULL_NAMES[word]` looks it up."),
        N_("`if` it is in the table, return what you look up. Otherwise return `word` itself."),
    ],
    mistakes=[
        Mistake(
            N_('`"word"` in quotes is those four letters. Look up the variable, with no quotes.'),
            Edit("FULL_NAMES[word]", 'FULL_NAMES["word"]'),
            raises(KeyError, "'word'"),
        ),
        Mistake(
            N_("That word is not a key, so looking it up fails. Ask with `in` before you look."),
            Edit("if word in FULL_NAMES:", "if True:"),
            raises(KeyError),
        ),
        Mistake(
            N_("The short names work. A word that is not in the table should come back as it is."),
            Edit("\n    return word", ""),
        ),
    ],
)

BEATS = Exercise(
    name="rps-beats-table",
    title=N_("What beats what"),
    answers=("BEATS",),
    starter="BEATS = ...  # a dictionary with three keys",
    model=from_reference("BEATS"),
    also_right=[
        """
        BEATS = {}
        BEATS["paper"] = "rock"
        BEATS["scissors"] = "paper"
        BEATS["rock"] = "scissors"
        """
    ],
    judge=_judge_beats,
    on_pass=N_("Every rule of the game now fits on one line."),
    hints=[
        N_("It has the same shape as `FULL_NAMES`: three pairs between curly brackets."),
        N_("In each pair the winner is the key, and the throw that it beats is the value."),
        N_('It starts `{"rock": "scissors",` and needs two more pairs and a closing bracket.'),
    ],
    mistakes=[
        Mistake(
            N_("Every pair is back to front. Read each one as “key beats value”."),
            'BEATS = {"scissors": "rock", "rock": "paper", "paper": "scissors"}',
            because("reversed"),
        ),
        Mistake(
            N_("A dictionary has curly brackets, and a colon between each key and its value."),
            'BEATS = {"rock", "scissors"}',
            because("not-a-dict"),
        ),
        Mistake(
            N_("Check the spelling of each key, and that no key is there twice."),
            Edit('"scissors": ', '"scissor": '),
            because("missing"),
        ),
    ],
)

PREDICT = Exercise(
    name="rps-predict-lookup",
    title=N_("Look it up twice"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a throw, in quotes",
    model='prediction = "paper"',
    also_right=['prediction = "PAPER"'],
    judge=predicts("paper"),
    on_pass=N_("Rock beats scissors, and scissors beat paper. Two steps on is also one step back."),
    hints=[
        N_("Start from the inside, as you would with brackets in a sum."),
        N_('The inside is `BEATS["rock"]`. Cross it out, and write its value in its place.'),
        N_('That leaves `BEATS["scissors"]`. What do scissors beat?'),
    ],
    mistakes=[
        Mistake(
            N_("That is the first look-up. Its answer is then used as the key for a second."),
            'prediction = "scissors"',
            gives("scissors"),
        ),
        Mistake(
            N_("The second look-up does not undo the first. Both go from a key to its value."),
            'prediction = "rock"',
            gives("rock"),
        ),
    ],
)

TABLE_OUTCOME = Exercise(
    name="rps-table-outcome",
    title=N_("A referee who never lets you win"),
    answers=("outcome",),
    kind=Kind.BUG_HUNT,
    starter=from_reference("outcome").replace("[mine] == theirs", "[mine] == mine"),
    model=from_reference("outcome"),
    also_right=[Edit("[mine] == theirs", "[theirs] != mine")],
    judge=returns(ready.outcome, ROUNDS),
    on_pass=N_("One look-up does the work of the three winning branches in lesson 02."),
    hints=[
        N_("Ties are right, so the bug is further down. Follow the clue's two throws by hand."),
        N_(
            "`ready.BEATS[mine]` is the throw that mine beats. Who has to throw that for me to win?"
        ),
        N_("The second `if` compares the look-up with the wrong player's throw."),
    ],
    mistakes=[
        Mistake(
            N_("Now it asks whether their throw beats mine, and calls that a win for me."),
            Edit("[mine] == theirs", "[theirs] == mine"),
        ),
        Mistake(
            N_("Now the referee never lets you lose. The look-up has to meet their throw."),
            Edit("[mine] == theirs", "[mine] != mine"),
        ),
    ],
)

TALLY = Exercise(
    name="rps-tally",
    title=N_("The scoreboard"),
    answers=("tally",),
    starter="""
        def tally(results):
            scores = {"win": 0, "lose": 0, "tie": 0}
            ...  # count each result, then return the scores
        """,
    model="""
        def tally(results):
            scores = {"win": 0, "lose": 0, "tie": 0}
            for result in results:
                scores[result] += 1
            return scores
        """,
    also_right=[
        """
        def tally(results):
            return {kind: results.count(kind) for kind in ["tie", "lose", "win"]}
        """
    ],
    judge=returns(scoreboard, one_each(*lists_of(RESULTS, 3), RESULTS * 3 + ["tie"])),
    on_pass=N_("Each result is its own key, so three counts need only one line."),
    hints=[
        N_("Loop over the results, as you did to count wins. This time every result counts."),
        N_("You need no `if`. Each result is already one of the keys of `scores`."),
        N_("Inside the loop, add 1 to `scores[result]`. After the loop, return `scores`."),
    ],
    mistakes=[
        Mistake(
            N_("No count gets past 1. `= 1` replaces the count, and `+= 1` adds to it."),
            Edit("+= 1", "= 1"),
        ),
        Mistake(
            N_("It stops after one result. Move `return` out of the loop, level with the `for`."),
            Edit("    return", "        return"),
        ),
        Mistake(
            N_(
                'There is no key called `"result"`. Without the quotes it is your loop\'s variable.'
            ),
            Edit("[result]", '["result"]'),
            raises(KeyError, "'result'"),
        ),
        Mistake(
            N_("The key should be one result, and not the whole list of them."),
            Edit("[result]", "[results]"),
            raises(TypeError, "unhashable"),
        ),
    ],
)

REVERSE = Exercise(
    name="rps-reverse",
    title=N_("Turn the table round"),
    answers=("reverse",),
    starter="""
        def reverse(table):
            ...  # return a new dictionary
        """,
    model="""
        def reverse(table):
            backwards = {}
            for key in table:
                value = table[key]
                backwards[value] = key
            return backwards
        """,
    also_right=["def reverse(table):\n    return {b: a for a, b in table.items()}"],
    judge=returns(
        lambda table: {value: key for key, value in table.items()},
        one_each({"rock": "scissors"}, ready.BEATS, ready.FULL_NAMES, {}),
    ),
    on_pass=N_("It works on any table whose values all differ, and not only on `BEATS`."),
    hints=[
        N_("Start with an empty dictionary, and put one pair into it on each lap of a loop."),
        N_("`for key in table:` gives you each key. Under it, write `value = table[key]`."),
        N_("In the new dictionary they change places: `backwards[value] = key`."),
    ],
    mistakes=[
        Mistake(
            N_("That is the same table again. The old value has to become the new key."),
            Edit("backwards[value] = key", "backwards[key] = value"),
        ),
        Mistake(
            N_(
                "This adds to the table while the loop is still going through it. "
                "Put the pairs in a new, empty dictionary."
            ),
            Edit("backwards = {}", "backwards = table"),
            raises(RuntimeError, "changed size"),
        ),
        Mistake(
            N_(
                "This gives the same answer whatever it is handed. "
                "Work from the parameter, `table`."
            ),
            Edit("    backwards = {}", "    table = ready.BEATS\n    backwards = {}"),
        ),
    ],
)

LIZARD = Exercise(
    name="rps-five-throws",
    title=N_("Lizard and Spock"),
    answers=("five_outcome",),
    stretch=True,
    starter="""
        FIVE_BEATS = {
            "rock": ["scissors", "lizard"],
            # four more lines go here
        }


        def five_outcome(mine, theirs):
            ...  # return "win", "lose" or "tie"
        """,
    model="""
        FIVE_BEATS = {
            "rock": ["scissors", "lizard"],
            "paper": ["rock", "spock"],
            "scissors": ["paper", "lizard"],
            "lizard": ["paper", "spock"],
            "spock": ["rock", "scissors"],
        }


        def five_outcome(mine, theirs):
            if mine == theirs:
                return "tie"
            if theirs in FIVE_BEATS[mine]:
                return "win"
            return "lose"
        """,
    also_right=[Edit("theirs in FIVE_BEATS[mine]", "mine not in FIVE_BEATS[theirs]")],
    judge=returns(_five_outcome, FIVE_ROUNDS),
    on_pass=N_("That is 25 possible rounds, and the referee is no longer than it was for nine."),
    hints=[
        N_("Finish the table first. Every line is a key, a colon, a list of two, and a comma."),
        N_("The referee is nearly the one from the bug hunt, but the look-up now gives a list."),
        N_("It is a win when `theirs` is `in` the list `FIVE_BEATS[mine]`."),
    ],
    mistakes=[
        Mistake(
            N_("Nobody ever wins. The look-up gives a list, and a list is never `==` to one word."),
            Edit("theirs in", "theirs =="),
        ),
        Mistake(
            N_("That throw has no line in your table yet. Keys are all in small letters."),
            Edit('    "spock": ["rock", "scissors"],\n', ""),
            raises(KeyError),
        ),
    ],
)

LESSON = Lesson(
    stem="04_a_table_of_rules",
    title=N_("A table of rules"),
    unit=UNIT,
    imports=READY,
    exercises=[FULL_NAME, BEATS, PREDICT, TABLE_OUTCOME, TALLY, REVERSE, LIZARD],
)
