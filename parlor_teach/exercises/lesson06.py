"""Opponents with a plan: tuples, unpacking, negative indexes and `%`."""

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, every, gives, predicts, raises
from parlor_teach.exercises.rps_unit import (
    READY_AND_RANDOM,
    THROWS,
    UNIT,
    from_reference,
    histories,
    opening_then,
    throws_like,
)
from parlor_teach.exercises.trial import Trial
from parlor_teach.procedural import rps as ready
from parlor_teach.rps.history import History
from parlor_teach.text.translation import N_, _

ANY_HISTORY = histories()
ONE_THROW_HISTORIES = [each for each in ANY_HISTORY if len({mine for mine, _theirs in each}) < 2]


def _judge_cycle(trial: Trial, cycle: object) -> None:
    def judge_one(theirs: list[str]) -> None:
        rounds: list[tuple[str, str]] = []
        for their_throw in theirs:
            attempt = trial.call(cycle, History(rounds))
            want = ready.cycle(rounds)
            if not rounds and attempt.run.value in THROWS and attempt.run.value != want:
                problem = _("In a new match, `{call}` gave `{got}`, but it should give `{want}`.")
                raise attempt.wrong(problem, "carried-over", want)
            attempt.must_give(want)
            rounds.append((want, their_throw))

    # Matches of every length, so that no count kept between them can stay in step.
    every([["rock"], ["paper", "rock"], THROWS, THROWS[::-1] * 2 + ["paper"]], judge_one)


PREDICT = Exercise(
    name="rps-predict-history",
    title=N_("Read the history"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a throw, in quotes",
    model='prediction = "rock"',
    also_right=["prediction = 'rock '"],
    judge=predicts("rock"),
    on_pass=N_("`history[-2]` is the last round but one, and `theirs` is the second of its pair."),
    hints=[
        N_("First find the round. Then split it in two."),
        N_("`-1` is the last round, so `-2` is the one before it."),
        N_('That round is `("paper", "rock")`. The names are handed out from left to right.'),
    ],
    mistakes=[
        Mistake(
            N_("That is what `mine` gets from that round. `theirs` is the second name."),
            'prediction = "paper"',
            gives("paper"),
        ),
        Mistake(
            N_("That comes from a different round. From the end, counting starts at -1."),
            'prediction = "scissors"',
            gives("scissors"),
        ),
    ],
)

RANDOM = Exercise(
    name="rps-random-strategy",
    title=N_("No plan at all"),
    answers=("random_strategy",),
    starter="""
        def random_strategy(history):
            ...
        """,
    model=from_reference("random_strategy"),
    also_right=["def random_strategy(h):\n    return random.choice(['paper', 'scissors', 'rock'])"],
    judge=throws_like(lambda history: THROWS, [*ANY_HISTORY[:3], *ANY_HISTORY[-3:]]),
    on_pass=N_("Over a long match nobody can beat this one, and it cannot beat anybody."),
    hints=[
        N_("You wrote a function in lesson 03 that does all the work."),
        N_(
            "Keep `history` in the brackets, although you never use it. "
            "The game always hands it in."
        ),
        N_("Return whatever `ready.random_throw` gives when you call it."),
    ],
    mistakes=[
        Mistake(
            N_("`random_throw` takes nothing in its brackets. It has no use for the history."),
            Edit("random_throw()", "random_throw(history)"),
            raises(TypeError, "random_throw"),
        ),
        Mistake(
            N_("That picks from the history, which starts empty. Pick from the three throws."),
            Edit("ready.random_throw()", "random.choice(history)"),
            raises(IndexError),
        ),
    ],
)

ALWAYS_SAME = Exercise(
    name="rps-always-same",
    title=N_("The stubborn one"),
    answers=("always_same",),
    starter="""
        def always_same(history):
            ...  # a random opening, and then that throw for ever
        """,
    model=from_reference("always_same"),
    also_right=[
        """
        def always_same(history):
            if history == []:
                return random.choice(ready.THROWS)
            else:
                return history[-1][0]
        """
    ],
    judge=throws_like(opening_then(ready.always_same), ONE_THROW_HISTORIES),
    on_pass=N_("It has no memory of its own, and needs none. The history remembers for it."),
    hints=[
        N_("Start as `copycat` does, with an `if` for the empty history."),
        N_(
            "In any later round, the opening throw is still there, in the first "
            "round of the history."
        ),
        N_("Unpack `history[0]` into `mine, theirs`. One of those is the strategy's own throw."),
    ],
    mistakes=[
        Mistake(
            N_(
                "In the first round the history is empty. Deal with that before you look inside it."
            ),
            "def always_same(history):\n    return history[0][0]",
            lambda wrong: raises(IndexError)(wrong) and "([])" in wrong.call,
        ),
        Mistake(
            N_("The opening has to be drawn inside the function, so each match gets a new one."),
            'def always_same(history):\n    return "rock"',
            because("never-varies"),
        ),
        Mistake(
            N_("That is the other player's throw. The strategy's own comes first in each round."),
            Edit("return mine", "return theirs"),
        ),
        Mistake(
            N_("That is a whole round. Unpack it, and return just one throw."),
            Edit("return mine", "return history[0]"),
            lambda wrong: isinstance(wrong.got, tuple),
        ),
    ],
)

COPY_OWN_LAST = Exercise(
    name="rps-copy-own-last",
    title=N_("Same again"),
    answers=("copy_own_last",),
    kind=Kind.REORDER,
    starter="""
        def copy_own_last(history):
            return mine
            mine, theirs = history[-1]
            if len(history) == 0:
                return ready.random_throw()
        """,
    model=from_reference("copy_own_last"),
    also_right=[
        "def copy_own_last(h):\n    return h[len(h) - 1][0] if h else ready.random_throw()"
    ],
    judge=throws_like(opening_then(ready.copy_own_last), ANY_HISTORY),
    on_pass=N_("Now play it on the board below. Does it remind you of anyone?"),
    hints=[
        N_("Which line would crash in the very first round? It needs something above it."),
        N_("The `if` and the line under it stay together, and go first."),
        N_("`mine` has to be unpacked before it can be returned."),
    ],
    mistakes=[
        Mistake(
            N_("It looks for the last round before it has asked whether there is one."),
            Edit("    if len", "    mine, theirs = history[-1]\n    if len"),
            raises(IndexError),
        ),
        Mistake(
            N_("`return mine` comes before the line that gives `mine` its value."),
            Edit("    mine, theirs", "    return mine\n    mine, theirs"),
            raises(UnboundLocalError),
        ),
    ],
)

BEAT_LAST = Exercise(
    name="rps-beat-last",
    title=N_("One step behind you"),
    answers=("beat_last",),
    starter="""
        def beat_last(history):
            ...
        """,
    model=from_reference("beat_last"),
    also_right=[
        """
        def beat_last(history):
            if not history:
                return random.choice(ready.THROWS)
            for throw in ready.THROWS:
                if ready.outcome(throw, history[-1][1]) == "win":
                    return throw
        """
    ],
    judge=throws_like(opening_then(ready.beat_last), ANY_HISTORY),
    on_pass=N_("This one punishes anybody who throws the same thing twice."),
    hints=[
        N_("Only the last line differs from `copycat`."),
        N_("You know `theirs`. You want the throw that `theirs` loses to."),
        N_("Look `theirs` up in `ready.LOSES_TO`, with square brackets, and return what you find."),
    ],
    mistakes=[
        Mistake(
            N_(
                "That throw would lose. `BEATS[theirs]` is what their throw beats: "
                "use the other table."
            ),
            Edit("LOSES_TO", "BEATS"),
        ),
        Mistake(
            N_("It is beating its own last throw. The other player's is second in the pair."),
            Edit("[theirs]", "[mine]"),
        ),
        Mistake(
            N_("It keeps answering the first round. The latest one is at index `-1`."),
            Edit("[-1]", "[0]"),
        ),
        Mistake(
            N_("There is no last round until one has been played. Open with a random throw."),
            Edit("== 0", "< 0"),
            raises(IndexError),
        ),
    ],
)

CYCLE = Exercise(
    name="rps-cycle",
    title=N_("The cycle that remembers too much"),
    answers=("cycle",),
    kind=Kind.BUG_HUNT,
    starter="""
        thrown = []


        def cycle(history):
            throw = ready.THROWS[len(thrown) % 3]
            thrown.append(throw)
            return throw
        """,
    model=from_reference("cycle"),
    also_right=[
        """
        def cycle(history):
            if len(history) == 0:
                return "rock"
            return ready.LOSES_TO[history[-1][0]]
        """,
        """
        thrown = []


        def cycle(history):
            throw = ready.THROWS[len(history) % 3]
            thrown.append(throw)
            return throw
        """,
    ],
    judge=_judge_cycle,
    on_pass=N_("Each match brings its own history, so each match now starts from rock."),
    hints=[
        N_("`thrown` is made once, outside the function. When does it ever go back to empty?"),
        N_("The function is handed another list, which does start empty in every match."),
        N_("Count the rounds with `len(history)`. Then you can delete `thrown` altogether."),
    ],
    mistakes=[
        Mistake(
            N_("It gets through three rounds, and then runs off the end. Keep the `% 3`."),
            Edit(" % 3", ""),
            raises(IndexError),
        ),
        Mistake(
            N_(
                "Now it forgets too much: a list made inside the function is empty at every call. "
                "Which list already knows how many rounds have been played?"
            ),
            "def cycle(history):\n    thrown = []\n    return ready.THROWS[len(thrown) % 3]",
        ),
    ],
)

OUTSMART = Exercise(
    name="rps-outsmart",
    title=N_("One step ahead"),
    answers=("outsmart",),
    stretch=True,
    starter="""
        def outsmart(history):
            ...
        """,
    model="""
        def outsmart(history):
            if len(history) == 0:
                return ready.random_throw()
            mine, theirs = history[-1]
            their_next = ready.LOSES_TO[mine]
            return ready.LOSES_TO[their_next]
        """,
    also_right=[
        "def outsmart(h):\n    return ready.BEATS[h[-1][0]] if h else ready.random_throw()"
    ],
    judge=throws_like(opening_then(lambda history: ready.BEATS[history[-1][0]]), ANY_HISTORY),
    on_pass=N_(
        "Any plan can be beaten by someone who knows it. That is why opponents keep secrets."
    ),
    hints=[
        N_("You threw rock last time. What will `beat_last` throw now? And what beats that?"),
        N_("`beat_last` is looking at your last throw, so its next one depends on `mine`."),
        N_("Look up `ready.LOSES_TO` twice: once for its next throw, and once for your reply."),
    ],
    mistakes=[
        Mistake(
            N_(
                "That is exactly what `beat_last` will throw, so you would tie. "
                "Go one step further."
            ),
            Edit("ready.LOSES_TO[their_next]", "their_next"),
        ),
        Mistake(
            N_("`beat_last` does not care what it threw itself. It answers your throw, `mine`."),
            Edit("LOSES_TO[mine]", "LOSES_TO[theirs]"),
        ),
    ],
)

LESSON = Lesson(
    stem="06_opponents_with_a_plan",
    title=N_("Opponents with a plan"),
    unit=UNIT,
    imports=READY_AND_RANDOM,
    exercises=[RANDOM, PREDICT, ALWAYS_SAME, COPY_OWN_LAST, BEAT_LAST, CYCLE, OUTSMART],
)
