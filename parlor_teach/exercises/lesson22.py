"""An opponent that learns: Counter, defaultdict, callable objects, and a vote."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    Recogniser,
    because,
    every,
    lists_of,
    must_choose,
    predicts,
    raises,
    wrong_about,
)
from parlor_teach.exercises.thinking_unit import UNIT, imports
from parlor_teach.exercises.trial import Script, Trial
from parlor_teach.procedural import learning as ready
from parlor_teach.rps import THROWS
from parlor_teach.text.listing import model_answer
from parlor_teach.text.message import show
from parlor_teach.text.translation import N_, _

from_reference = partial(model_answer, ready)
WORDS = {throw[0]: throw for throw in THROWS}


def _history(mine: str, theirs: str) -> list[tuple[str, str]]:
    return [(WORDS[a], WORDS[b]) for a, b in zip(mine, theirs, strict=True)]


def _always(throw: str) -> Callable[[object], str]:
    return lambda history: throw


ADVISERS = {f"only_{throw}": _always(throw) for throw in THROWS}


def _judge_answer(trial: Trial, answer_to: object) -> None:
    def judge_one(letters: str) -> None:
        counts = Counter(WORDS[each] for each in letters)
        must_choose(trial, answer_to, (counts,), [ready.answer_to(counts)] if letters else THROWS)

    every(["r", "rpp", "ssp", "prsrr", ""], judge_one)


def _judge_followers(trial: Trial, followers: object) -> None:
    def judge_one(throws: list[str]) -> None:
        attempt = trial.call(followers, throws)
        got = attempt.run.value
        if isinstance(got, dict) and all(isinstance(each, dict) for each in got.values()):
            got = {
                key: {k: n for k, n in row.items() if n}
                for key, row in got.items()
                if any(row.values())
            }
        attempt.giving(got).must_give(
            {key: dict(row) for key, row in ready.followers(throws).items()}
        )

    every([["rock", "paper"], ["rock", "paper", "rock", "paper"], *lists_of(THROWS, 3)], judge_one)


def _judge_markov(trial: Trial, markov: object) -> None:
    def judge_one(case: tuple[str, str]) -> None:
        history = _history(*case)
        known = history and history[-1][1] in [theirs for _mine, theirs in history[:-1]]
        must_choose(trial, markov, (history,), [ready.markov(history)] if known else THROWS)

    cases = [("sss", "rpr"), ("rprs", "rpsr"), ("pppppp", "rrrsps"), ("rrrrrrr", "psprprp")]
    every([*cases, ("", ""), ("r", "s")], judge_one)


def _judge_reader(trial: Trial, reader_class: object) -> None:
    """After (rock, paper) the rival throws scissors in one match, and rock in the other."""
    for theirs in ("pspspspsp", "prprprprp", "prpspspsp"):
        script, ours = Script(trial, RoundReader=reader_class), ready.RoundReader()
        history = _history("r" * len(theirs), theirs)
        script.do(f"history = {show(history)}")
        script.do("reader = RoundReader()")
        for count in range(len(history) + 1):
            want, attempt = ours(history[:count]), script.ask(f"reader(history[:{count}])")
            if attempt.run.value not in THROWS:
                attempt.must_give(want)
            row = ours.table[history[count - 1]] if count else Counter()
            clear = list(row.values()).count(max(row.values(), default=0)) == 1
            if clear and attempt.run.value != want:
                problem = _(
                    "It was shown the match one round at a time. `{call}` gave `{got}`, "
                    "but it has seen what follows that round, and should give `{want}`."
                )
                raise attempt.wrong(problem, "forgot" if theirs[1] == "s" else "mixed", want)


def _judge_council(trial: Trial, council_class: object) -> None:
    script = Script(trial, Council=council_class, **ADVISERS)
    script.do("council = Council([only_rock, only_paper, only_scissors])")
    script.do("council([])")
    for theirs, points in (("rock", [0, 1, -1]), ("rock", [0, 2, -2]), ("paper", [-1, 2, -1])):
        script.do(f'council.reward("{theirs}")')
        script.ask("council.points").must_give(points)
    script.do('council.advice = ["rock", "paper", "rock"]')
    script.do('council.reward("scissors")')
    script.ask("council.points").must_give([0, 1, 0])
    polls = [
        (["rock", "paper", "scissors"], [1, 5, 2], "paper"),
        (["rock", "paper", "rock"], [3, 5, 3], "rock"),
        (["rock", "paper", "rock"], [1, 5, 1], "paper"),
        (["rock", "paper", "rock"], [4, 3, -9], "rock"),
        (["rock", "rock", "paper"], [0, -1, 1], "paper"),
        (["rock", "rock", "paper"], [3, -1, 2], "rock"),
        (["paper", "rock", "rock"], [2, 3, -1], "rock"),
    ]

    def judge_poll(poll: tuple[list[str], list[int], str]) -> None:
        advice, points, want = poll
        script = Script(trial, Council=council_class, **ADVISERS)
        script.do("council = Council([only_rock, only_paper, only_scissors])")
        script.do(f"council.advice = {show(advice)}")
        script.do(f"council.points = {points}")
        script.ask("council.vote()").must_give(want)

    every(polls, judge_poll)
    script.do("council = Council([only_rock, only_paper, only_scissors])")
    script.do("council([])")
    script.ask('council([("rock", "rock"), ("rock", "paper")])').must_give("scissors")


def _outvoted(points: str) -> Recogniser:
    return lambda wrong: bool(
        wrong.attempt and points in wrong.attempt.lead_up and wrong.got == "paper"
    )


def _judge_one_ahead(trial: Trial, one_ahead: object) -> None:
    script = Script(trial, OneAhead=one_ahead, ready=ready, **ADVISERS)
    for throw in THROWS:
        script.do(f"{throw}_beater = OneAhead(only_{throw})")
    for throw in THROWS:
        script.ask(f"{throw}_beater([])").must_give(ready.LOSES_TO[throw])
    asked: list[object] = []

    def adviser(history: object) -> str:
        asked.append(history)
        return "scissors"

    attempt = trial.call(trial.call(one_ahead, adviser).run.value, [])
    if len(asked) != 1:
        raise attempt.wrong(_("Ask the adviser just once for each throw. It may answer at random."))
    history = _history("sss", "rpr")
    script.ask(f"OneAhead(ready.markov)({show(history)})").must_give("rock")


ANSWER = Exercise(
    name="learn-answer",
    title=N_("Beat the likeliest"),
    answers=("answer_to",),
    starter="""
        def answer_to(counts):
            ...
        """,
    model=from_reference("answer_to"),
    also_right=[
        Edit(
            "favourite, times = counts.most_common(1)[0]", "favourite = max(counts, key=counts.get)"
        )
    ],
    judge=_judge_answer,
    on_pass=N_("Every learner in this lesson ends with that step. They differ in what they count."),
    hints=[
        N_("Start with the case where nothing has been counted: `len(counts) == 0`."),
        N_("`counts.most_common(1)` is a list with one pair in it. Take item 0, and unpack it."),
        N_("Return `ready.LOSES_TO[favourite]`, which is the throw that beats it."),
    ],
    mistakes=[
        Mistake(
            N_("That is what they are likely to throw. You want the throw that beats it."),
            Edit("ready.LOSES_TO[favourite]", "favourite"),
        ),
        Mistake(
            N_("An empty `Counter` has no commonest item. Test for one with `len(counts) == 0`."),
            Edit("len(counts) == 0", "False"),
            raises(IndexError),
        ),
    ],
)

PREDICT = Exercise(
    name="learn-predict-default",
    title=N_("Just looking"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 2",
    also_right=["prediction = 4 // 2"],
    judge=predicts(2),
    on_pass=N_("Merely looking up a missing key makes it. To ask without making it, use `in`."),
    hints=[
        N_("`len` counts the keys. Which lines use a key that is not there yet?"),
        N_("A `defaultdict` makes the value whenever square brackets ask for a missing key."),
        N_('That goes for `hands["Bo"]` too, although nothing is appended to it.'),
    ],
    mistakes=[
        Mistake(
            N_("Where did the empty list for Bo come from, and where is it now?"), "prediction = 1"
        ),
        Mistake(N_("The second `append` finds Ann's list already there."), "prediction = 3"),
    ],
)

FOLLOWERS = Exercise(
    name="learn-followers",
    title=N_("What follows what"),
    answers=("followers",),
    starter="""
        def followers(throws):
            table = defaultdict(Counter)
            ...
            return table
        """,
    model=from_reference("followers"),
    also_right=[
        """
        def followers(throws):
            table = {throw: Counter() for throw in ready.THROWS}
            for index in range(len(throws) - 1):
                table[throws[index]][throws[index + 1]] += 1
            return table
        """
    ],
    judge=_judge_followers,
    on_pass=N_("Your phone's keyboard can guess your next word from a table much like this one."),
    hints=[
        N_("Loop over the indexes, to get each throw together with the one after it."),
        N_("Call the two `before` and `after`. The `Counter` that you want is `table[before]`."),
        N_("The counting line is `table[before][after] += 1`."),
    ],
    mistakes=[
        Mistake(
            N_("The two have changed places. The earlier throw goes in the first brackets."),
            Edit("[throws[index - 1]][throws[index]]", "[throws[index]][throws[index - 1]]"),
        ),
        Mistake(
            N_("Index -1 is the last throw, so that counts the first as following the last."),
            Edit("range(1, ", "range("),
        ),
    ],
)

MARKOV = Exercise(
    name="learn-markov",
    title=N_("A Markov player"),
    answers=("markov",),
    starter="""
        def markov(history):
            throws = [theirs for mine, theirs in history]
            ...
        """,
    model=from_reference("markov"),
    also_right=[
        """
        def markov(history):
            counts = Counter()
            for index in range(len(history) - 1):
                if history[index][1] == history[-1][1]:
                    counts[history[index + 1][1]] += 1
            return ready.answer_to(counts)
        """
    ],
    judge=_judge_markov,
    on_pass=N_("Nobody told it about `cycle`, and it will learn to beat it in four rounds."),
    hints=[
        N_("In the first round there is no last throw, so return a random one."),
        N_("`ready.followers(throws)` is the table, and `throws[-1]` picks the row that matters."),
        N_("Hand that row to `ready.answer_to`, and return what it gives."),
    ],
    mistakes=[
        Mistake(
            N_(
                "A history can be empty, and so can a row. "
                "Deal with the first, and leave the second to `ready.answer_to`."
            ),
            Edit("len(history) == 0", "False"),
            raises(IndexError),
        ),
        Mistake(
            N_("`answer_to` wants one row of the table: the one for their last throw."),
            Edit("[throws[-1]]", ""),
            raises(AttributeError, "most_common"),
        ),
    ],
)

READER = from_reference("RoundReader")
TABLE_LINE = "        self.table = defaultdict(Counter)\n"

FORGETFUL = Exercise(
    name="learn-round-reader",
    title=N_("The goldfish"),
    answers=("RoundReader",),
    kind=Kind.BUG_HUNT,
    starter=READER.replace(f"    def __init__(self):\n{TABLE_LINE}\n", "").replace(
        "history):\n", f"history):\n{TABLE_LINE}"
    ),
    model=READER,
    also_right=[Edit("len(history) >= 2", "len(history) > 1")],
    judge=_judge_reader,
    on_pass=N_("It counts one new round each time, so round 1,000 is as quick as round 2."),
    hints=[
        N_("How many rounds has the table heard about, at the moment when it is used?"),
        N_("The table is made afresh in every call. It should be made once for each object."),
        N_("Write an `__init__(self)`, and move the line that makes the table into it."),
    ],
    mistakes=[
        Mistake(
            N_("As a class attribute, one table is shared by every match. Make it in `__init__`."),
            Edit(f"    def __init__(self):\n{TABLE_LINE}", "    table = defaultdict(Counter)\n"),
            because("mixed"),
        ),
        Mistake(
            N_("The object has no table yet. Set `self.table`, in a method spelled `__init__`."),
            Edit("self.table = ", "table = "),
            raises(AttributeError, "'table'"),
        ),
        Mistake(
            N_("The table is still being emptied at every call. Delete that line from `__call__`."),
            Edit("history):\n", f"history):\n{TABLE_LINE}"),
            because("forgot"),
        ),
    ],
)

COUNCIL = from_reference("Council")


def _with_gaps(code: str, *methods: str) -> str:
    for name in methods:
        first, *body = from_reference(f"Council.{name}").splitlines()
        code = code.replace(
            "\n".join(f"    {line}" for line in (first, *body)), f"    {first}\n        ..."
        )
    return code


VOTE = Exercise(
    name="learn-council",
    title=N_("The council"),
    answers=("Council",),
    starter=_with_gaps(COUNCIL, "reward", "vote"),
    model=COUNCIL,
    also_right=[
        Edit(
            "votes[self.advice[index]] += max(self.points[index], 0)",
            "votes[self.advice[index]] += 0.001\n            if self.points[index] > 0:\n"
            "                votes[self.advice[index]] += self.points[index]",
        )
    ],
    judge=_judge_council,
    on_pass=N_(
        "A bad adviser does no harm now, so you can afford to add every idea that you have."
    ),
    hints=[
        N_("Both methods loop over `range(len(self.advice))`, since the two lists line up."),
        N_("An adviser earns `ready.POINTS[rps.outcome(self.advice[index], theirs)]`."),
        N_(
            "In `vote`, add `max(self.points[index], 0)` to a `Counter`, under that "
            "adviser's throw."
        ),
    ],
    mistakes=[
        Mistake(
            N_("Add to each adviser's points. Its own throw goes first in `rps.outcome`."),
            Edit("self.advice[index], theirs", "theirs, self.advice[index]"),
            wrong_about("council.points"),
        ),
        Mistake(
            N_("An adviser below zero gets no say. It should not count against its own throw."),
            Edit("max(self.points[index], 0)", "self.points[index]"),
            _outvoted("-9"),
        ),
        Mistake(
            N_("Two advisers who agree add their points together. Use `+=`."),
            Edit("]] += max", "]] = max"),
            _outvoted("[3, 5, 3]"),
        ),
        Mistake(
            N_("At the start nobody has points. Add each adviser's votes even when they are 0."),
            Edit(
                "            votes[self",
                "            if self.points[index] > 0:\n                votes[self",
            ),
            raises(IndexError),
        ),
        Mistake(
            N_("That is a pair: the throw and its votes. Return just the throw."),
            Edit("[0][0]", "[0]"),
        ),
    ],
)

AHEAD = Exercise(
    name="learn-one-ahead",
    title=N_("They know that you know"),
    answers=("OneAhead",),
    stretch=True,
    starter="""
        class OneAhead:
            ...
        """,
    model="""
        class OneAhead:
            def __init__(self, adviser):
                self.adviser = adviser

            def __call__(self, history):
                return ready.LOSES_TO[self.adviser(history)]
        """,
    also_right=[
        """
        def OneAhead(adviser):
            def strategy(history):
                return ready.LOSES_TO[adviser(history)]

            return strategy
        """
    ],
    judge=_judge_one_ahead,
    on_pass=N_("`OneAhead(OneAhead(markov))` works too. Put all three on a council."),
    hints=[
        N_("It needs two methods: one to keep the adviser, and one to be called."),
        N_("In `__call__`, the advice is `self.adviser(history)`."),
        N_("Look that advice up in `ready.LOSES_TO`, and return the result."),
    ],
    mistakes=[
        Mistake(
            N_("That looks up the adviser itself. Call it with the history, to get its throw."),
            Edit("self.adviser(history)", "self.adviser"),
            raises(KeyError),
        ),
    ],
)

LESSON = Lesson(
    stem="22_an_opponent_that_learns",
    title=N_("An opponent that learns"),
    unit=UNIT,
    imports=imports(
        "learning",
        "from collections import Counter, defaultdict",
        "from parlor_teach import rps",
        "from parlor_teach.arena import ladder",
        "from parlor_teach.boards import RpsBoard",
    ),
    exercises=[ANSWER, PREDICT, FOLLOWERS, MARKOV, FORGETFUL, VOTE, AHEAD],
)
