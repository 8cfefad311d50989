"""Take up to half: `//`, `range`, `int`, `try`, and the whole game of Nim."""

import re

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.endings import praises
from parlor_teach.exercises.judges import (
    because,
    every,
    must_be_text,
    must_choose,
    must_converse,
    one_each,
    predicts,
    raises,
    returns,
    stopped_by,
)
from parlor_teach.exercises.nim_unit import READY, UNIT, from_reference, named
from parlor_teach.exercises.trial import Attempt, Trial
from parlor_teach.guard.stoppages import Cause
from parlor_teach.procedural import nim as ready
from parlor_teach.text.message import show
from parlor_teach.text.translation import N_, _

PILES = one_each(7, 8, 1, 2, 3, 4, 5, 6, 9, 20, 21)
CONVERSATIONS = [
    (10, ["3"], 3),
    (10, ["5"], 5),
    (10, ["1"], 1),
    (10, ["6", "2"], 2),
    (10, ["0", "2"], 2),
    (10, ["lots", "4"], 4),
    (1, ["1"], 1),
    (7, ["", "-1", "2.5", "4", " 3 "], 3),
    (100, ["50"], 50),
]
# The pile, who starts, and every take in order.
GAMES = [
    (2, "you", [1, 1]),
    (1, "you", [1]),
    (2, "computer", [1, 1]),
    (9, "you", [2, 3, 2, 1, 1]),
    (60, "computer", [27, 11, 8, 6, 4, 2, 1, 1]),
]


def _judge_random_take(trial: Trial, random_take: object) -> None:
    def judge_one(pile: int) -> None:
        must_choose(trial, random_take, (pile,), ready.legal_takes(pile), evenly=pile < 8)

    every([7, 4, 1, 2, 3, 6, 100], judge_one)


def _judge_ask_take(trial: Trial, ask_take: object) -> None:
    every(CONVERSATIONS, lambda each: must_converse(trial, ask_take, each[:1], *each[1:]))
    attempt = trial.call(ask_take, 75, replies=["99", "1"])
    if "37" not in attempt.run.screen:
        raise attempt.wrong(
            _("`{call}` should tell the player the most that they may take."), "untold"
        )


def _judge_play(trial: Trial, play_nim: object) -> None:
    def judge_one(game: tuple[int, str, list[int]]) -> None:
        pile, starter, takes = game
        turns = [(pile - sum(takes[:n]), take) for n, take in enumerate(takes)]
        yours = turns[starter != "you" :: 2]
        computers = dict(turns[starter == "you" :: 2])
        shown: list[int] = []

        def strategy(seen: int) -> int:
            shown.append(seen)
            return computers.get(seen, 1)

        replies = [str(take) for _pile, take in yours]
        attempt = trial.call(play_nim, pile, starter, named("strategy", strategy), replies=replies)
        if len(attempt.run.typed) + len(shown) < len(takes):
            raise attempt.wrong(
                _("`{call}` should last {turns} turns, with the computer's from `strategy`."),
                "cut-short",
                turns=len(takes),
            )
        if len(shown) > len(computers):
            raise attempt.wrong(
                _("`{call}` should call `strategy` once a turn, and keep the take.")
            )
        if shown != list(computers):
            problem = _(
                "`{call}` should hand the strategy the piles `{want}`, but it handed `{seen}`."
            )
            raise attempt.wrong(problem, "piles", list(computers), seen=show(shown))
        attempt.must_give(ready.OTHER[starter] if len(takes) % 2 else starter)
        numbers = re.findall(r"\d+", attempt.run.printed)
        if any(str(take) not in numbers for take in computers.values()):
            raise attempt.wrong(_("`{call}` should print how many the computer takes."), "silent")
        if pile == 1 and starter == "you":  # nothing but the ending is printed in this game
            _must_name_the_computer(attempt)

    every(GAMES, judge_one)


def _must_name_the_computer(attempt: Attempt) -> None:
    ending = attempt.run.printed[attempt.run.typed_at[-1] :].casefold()
    if not ending.strip():
        raise attempt.wrong(_("`{call}` should print who won."), "no-winner")
    if praises(ending):
        raise attempt.wrong(_("`{call}` returns the right winner, but prints the wrong one."))


def _judge_stones(trial: Trial, stones: object) -> None:
    def judge_one(pile: int) -> None:
        attempt = trial.call(stones, pile)
        groups = ["o" * min(5, pile - start) for start in range(0, pile, 5)]
        if must_be_text(attempt).split() != groups:
            attempt.must_give(" ".join(groups))

    every([3, 7, 12, 5, 1, 10, 24], judge_one)


MOST = Exercise(
    name="nim-most",
    title=N_("The most that you may take"),
    answers=("most_you_may_take",),
    starter="def most_you_may_take(pile):\n    ...",
    model=from_reference("most_you_may_take"),
    also_right=["def most_you_may_take(pile):\n    return max(1, int(pile / 2))"],
    judge=returns(ready.most_you_may_take, [*PILES, (1500,)]),
    on_pass=N_("The smallest case is the odd one out, as it often is. Always try it."),
    hints=[
        N_("For nearly every pile, one `//` gives the answer."),
        N_("Work out `1 // 2`. Is that what the rules say?"),
        N_("Deal with `pile == 1` in an `if` of its own, before the division."),
    ],
    mistakes=[
        Mistake(
            N_("Half of one rounds down to nought, but the last stone has to be taken."),
            "def most_you_may_take(pile):\n    return pile // 2",
        ),
        Mistake(
            N_("Nobody can take half a stone. Two slashes, `//`, round down."),
            Edit("//", "/"),
            lambda wrong: isinstance(wrong.got, float),
        ),
        Mistake(N_("`%` gives what is left over. You want the other part: `//`."), Edit("//", "%")),
    ],
)

PREDICT = Exercise(
    name="nim-predict-range",
    title=N_("Where does the range end?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a list of numbers",
    model="prediction = [2, 3, 4]",
    also_right=["prediction = [2] + [3, 4]"],
    judge=predicts([2, 3, 4]),
    on_pass=N_("`11 // 2` is 5, and a range stops just before its second number."),
    hints=[
        N_("Do the division first. It rounds down."),
        N_("That leaves `range(2, 5)`. Where does it start?"),
        N_("It starts at 2, and never reaches 5. Write your answer in square brackets."),
    ],
    mistakes=[
        Mistake(N_("A range leaves out the number that it stops at."), "prediction = [2, 3, 4, 5]"),
        Mistake(
            N_(
                "Those are the two ends. A range is the numbers from the first, to "
                "just before the second."
            ),
            "prediction = [2, 5]",
        ),
    ],
)

LEGAL = Exercise(
    name="nim-legal-takes",
    title=N_("One at each end"),
    answers=("legal_takes",),
    kind=Kind.BUG_HUNT,
    starter="def legal_takes(pile):\n    return list(range(ready.most_you_may_take(pile)))",
    model=from_reference("legal_takes"),
    also_right=[
        "def legal_takes(p):\n    return [n + 1 for n in range(ready.most_you_may_take(p))]"
    ],
    judge=returns(ready.legal_takes, PILES),
    on_pass=N_("“From 1 to n” is `range(1, n + 1)`. You will type that many times."),
    hints=[
        N_("Compare the two lists in the clue. Look at how each starts, and how each ends."),
        N_("A range with one number starts at 0. Give it two."),
        N_("To include the biggest take, the range has to stop one past it."),
    ],
    mistakes=[
        Mistake(
            N_("A pile of 1 is special. Keep `ready.most_you_may_take`, which knows that."),
            Edit("ready.most_you_may_take(pile)", "pile // 2"),
        ),
        Mistake(
            N_("The start is right now. But the biggest take is still left out."), Edit(" + 1", "")
        ),
        Mistake(
            N_("The end is right now. But taking 0 is not a move."), Edit("range(1, ", "range(")
        ),
    ],
)

RANDOM_TAKE = Exercise(
    name="nim-random-take",
    title=N_("A computer that guesses"),
    answers=("random_take",),
    starter="def random_take(pile):\n    ...",
    model=from_reference("random_take"),
    also_right=["def random_take(pile):\n    return random.choice(ready.legal_takes(pile))"],
    judge=_judge_random_take,
    on_pass=N_("A strategy for Nim is a function from the pile to a take, and this is your first."),
    hints=[
        N_("`random.randint` needs the smallest and the biggest number that it may give."),
        N_("The smallest take is always the same. `ready.most_you_may_take(pile)` is the biggest."),
        N_("`randint` includes both of its ends, so there is no `+ 1` this time."),
    ],
    mistakes=[
        Mistake(
            N_(
                "From one stone, `pile // 2` is 0. "
                "Use `ready.most_you_may_take`, which knows better."
            ),
            Edit("ready.most_you_may_take(pile)", "pile // 2"),
            raises(ValueError, "empty range"),
        ),
        Mistake(
            N_("That take breaks the rules. Unlike `range`, `randint` can give both of its ends."),
            Edit("(pile))", "(pile) + 1)"),
            lambda wrong: wrong.reason == "not-a-choice" and type(wrong.got) is int,
        ),
    ],
)

ASK_TAKE = Exercise(
    name="nim-ask-take",
    title=N_("A take that is safe to use"),
    answers=("ask_take",),
    starter="""
        def ask_take(pile):
            most = ready.most_you_may_take(pile)
            ...  # ask until you get a number from 1 to most, and return it
        """,
    model=from_reference("ask_take"),
    also_right=[
        """
        def ask_take(pile):
            take = 0
            while take not in ready.legal_takes(pile):
                try:
                    take = int(input(f"1 to {ready.most_you_may_take(pile)}? "))
                except:
                    take = 0
            return take
        """
    ],
    judge=_judge_ask_take,
    on_pass=N_("Words, decimals and greedy numbers all bounce off it."),
    hints=[
        N_("Start from `ask_number` above. It already copes with words."),
        N_("Store what `int` gives in a variable, and do not return it straight away."),
        N_("Still inside the `try`, return the take only `if take >= 1 and take <= most:`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "Put `{most}` in an f-string: in the question, or in the message "
                "after a wrong take."
            ),
            Edit("You may take from 1 to {most}", "No"),
            because("untold"),
        ),
        Mistake(
            N_("A word crashes it. The line with `int` has to be inside a `try`."),
            Edit("except ValueError", "except KeyError"),
            raises(ValueError),
        ),
        Mistake(
            N_(
                "That number is against the rules. "
                "Test both ends: at least 1, `and` at most `most`."
            ),
            Edit(" and ", " or "),
            because("gave-up"),
        ),
        Mistake(N_("Exactly half is allowed. Use `<=`."), Edit("<= most", "< most")),
        Mistake(
            N_("`input` gives a string. Turn it into a number with `int` before you compare it."),
            Edit("int(input(", "(input("),
            raises(TypeError, "not supported between"),
        ),
    ],
)

PLAY = Exercise(
    name="nim-play",
    title=N_("The whole game of Nim"),
    answers=("play_nim",),
    starter=from_reference("OTHER")
    + "\n\n\ndef play_nim(pile, player, strategy):\n    ...  # take turns, then return the winner",
    model=from_reference("OTHER", "play_nim"),
    also_right=[
        """
        def play_nim(pile, player, strategy):
            while True:
                if player == "computer":
                    take = strategy(pile)
                    print("I take", take)
                    player = "you"
                else:
                    take = ready.ask_take(pile)
                    player = "computer"
                pile = pile - take
                if pile == 0:
                    print("Well played,", player)
                    return player
        """
    ],
    judge=_judge_play,
    on_pass=N_("That is your second whole game, and it took one lesson where the first took five."),
    hints=[
        N_(
            "The loop runs `while pile > 0:`. It starts with an `if` and an `else` that set `take`."
        ),
        N_(
            "After the two branches come two lines for either player: one for "
            "`pile`, one for `player`."
        ),
        N_("Whoever took the last stone has just handed over the turn. So `player` is the winner."),
    ],
    mistakes=[
        Mistake(
            N_("That is the player who took the last stone. In this game, they lose."),
            Edit("return player", "return OTHER[player]"),
        ),
        Mistake(
            N_(
                "Play the last stone too, so go on while there are more than 0. "
                "And is it the parameter `strategy` that you call?"
            ),
            Edit("pile > 0", "pile > 1"),
            because("cut-short"),
        ),
        Mistake(
            N_(
                "You were asked out of turn. Each lap has to shrink the pile and change the player."
            ),
            Edit("        player = OTHER[player]\n", ""),
            stopped_by(Cause.MORE_INPUT),
        ),
    ],
)

STONES = Exercise(
    name="nim-stones",
    title=N_("Draw the pile"),
    answers=("stones",),
    stretch=True,
    starter="def stones(pile):\n    ...",
    model="""
        def stones(pile):
            fives = "ooooo " * (pile // 5)
            rest = "o" * (pile % 5)
            return (fives + rest).strip()
        """,
    also_right=[
        """
        def stones(pile):
            text = ""
            for number in range(1, pile + 1):
                text += "o"
                if number % 5 == 0:
                    text += " "
            return text
        """
    ],
    judge=_judge_stones,
    on_pass=N_("`//` counts the full groups, and `%` counts what is left. They make a pair."),
    hints=[
        N_("How many full groups does 12 make? How many stones are left over?"),
        N_("`pile // 5` and `pile % 5` answer those two questions, and `*` repeats a string."),
        N_('The full groups are `"ooooo " * (pile // 5)`. Join the left-over stones on with `+`.'),
    ],
    mistakes=[
        Mistake(
            N_(
                "Python repeats the string first, and then tries to divide it. "
                "Bracket the division."
            ),
            Edit("(pile // 5)", "pile // 5"),
            raises(TypeError, "for //"),
        ),
        Mistake(
            N_("The groups run together. Each needs a space after it."), Edit('"ooooo "', '"ooooo"')
        ),
    ],
)

LESSON = Lesson(
    stem="09_take_up_to_half",
    title=N_("Take up to half"),
    unit=UNIT,
    imports=READY,
    exercises=[MOST, PREDICT, LEGAL, RANDOM_TAKE, ASK_TAKE, PLAY, STONES],
)
