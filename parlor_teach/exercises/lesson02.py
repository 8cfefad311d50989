"""Who wins? Comparisons, `if`, and `and`, `or` and `not`."""

from itertools import product

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import gives, one_each, predicts, returns
from parlor_teach.exercises.rps_unit import BOARD, ROUNDS, UNIT
from parlor_teach.procedural import rps as ready
from parlor_teach.text.translation import N_

SCORES = sorted(product(range(6), repeat=2), key=lambda pair: (sum(pair), -pair[0]))
SCORES.remove((5, 5))


def _leader(wins: int, losses: int) -> str:
    if wins == losses:
        return "nobody"
    return "you" if wins > losses else "computer"


IS_TIE = Exercise(
    name="rps-is-tie",
    title=N_("Is it a tie?"),
    answers=("is_tie",),
    starter="""
        def is_tie(mine, theirs):
            ...  # return True or False
        """,
    model="""
        def is_tie(mine, theirs):
            return mine == theirs
        """,
    also_right=["def is_tie(a, b):\n    if a != b:\n        return False\n    return True"],
    judge=returns(lambda mine, theirs: mine == theirs, ROUNDS),
    on_pass=N_("It can be done with one comparison, without naming a single throw."),
    hints=[
        N_("You do not need to know which throws they are. What makes any round a tie?"),
        N_("A comparison is already `True` or `False`, so you can return it, as `has_won` does."),
        N_("After `return`, compare `mine` with `theirs`. “Is the same as” is written `==`."),
    ],
    mistakes=[
        Mistake(
            N_(
                'This is `False` for every round. If you wrote `"mine"` or `"theirs"`, take '
                "the quotes off: you want the values, and not those two words."
            ),
            Edit("mine == theirs", '"mine" == "theirs"'),
        ),
        Mistake(
            N_("Every answer is the wrong way round. `!=` asks whether two things differ."),
            Edit("==", "!="),
        ),
    ],
)

PREDICT = Exercise(
    name="rps-predict-branch",
    title=N_("Which branch?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a word, in quotes",
    model='prediction = "bronze"',
    also_right=["prediction = ' Bronze '"],
    judge=predicts("bronze"),
    on_pass=N_(
        "The first question is already true, so the others are never asked. Nobody can win gold "
        "here! To mend that, ask the hardest question first."
    ),
    hints=[
        N_("Python does not look for the best answer. It goes down from the top."),
        N_("Start with the first question. Is `5 >= 1` true?"),
        N_("Once one branch has run, the `elif` lines under it are skipped."),
    ],
    mistakes=[
        Mistake(
            N_(
                "That is what the programmer meant, and `5 >= 5` is true. "
                "But does Python ever get as far as that question?"
            ),
            'prediction = "gold"',
            gives("gold"),
        ),
        Mistake(
            N_("`5 >= 3` is true, but another question is asked before it."),
            'prediction = "silver"',
            gives("silver"),
        ),
    ],
)

LEADER = Exercise(
    name="rps-leader",
    title=N_("Who is ahead?"),
    answers=("leader",),
    starter="""
        def leader(wins, losses):
            ...  # return "you", "computer" or "nobody"
        """,
    model="""
        def leader(wins, losses):
            if wins > losses:
                return "you"
            elif wins < losses:
                return "computer"
            else:
                return "nobody"
        """,
    also_right=[
        """
        def leader(wins, losses):
            name = "nobody"
            if wins - losses >= 1:
                name = "you"
            if losses > wins:
                name = "computer"
            return name
        """
    ],
    judge=returns(_leader, SCORES),
    on_pass=N_("That is the right answer for every score that a match can reach."),
    hints=[
        N_("There are three possible answers, so you need three branches, like `mood` above."),
        N_("You are ahead when `wins > losses`. When is the computer ahead?"),
        N_(
            'Begin with `if wins > losses:` and, indented under it, `return "you"`. '
            "Then an `elif`, and an `else` for level scores."
        ),
    ],
    mistakes=[
        Mistake(
            N_(
                "Level scores count as a lead for you. `>=` includes “equal”; "
                "to be ahead you need more than that."
            ),
            Edit(">", ">="),
        ),
        Mistake(
            N_("Level scores go to the computer here. They need a branch of their own."),
            Edit("<", "<="),
        ),
        Mistake(
            N_("The two leaders are swapped. `a > b` asks whether `a` is the bigger one."),
            Edit("wins, losses", "losses, wins"),
        ),
    ],
)

REMATCH = Exercise(
    name="rps-is-yes",
    title=N_("It won't take no for an answer"),
    answers=("is_yes",),
    kind=Kind.BUG_HUNT,
    starter="""
        def is_yes(answer):
            if answer == "y" or "yes":
                return True
            else:
                return False
        """,
    model="""
        def is_yes(answer):
            if answer == "y" or answer == "yes":
                return True
            else:
                return False
        """,
    also_right=['def is_yes(answer):\n    return answer.lower() == "yes" or "y" == answer.lower()'],
    judge=returns(
        lambda answer: answer in ("y", "yes"), one_each("no", "y", "yes", "n", "", "maybe", "es")
    ),
    on_pass=N_(
        'A lone `"yes"` is no question at all, and Python counts any string with something in it '
        "as true. Each side of an `or` has to be a whole comparison."
    ),
    hints=[
        N_("The line reads well in English. Python cuts it in two at the `or`. Read each half."),
        N_('The left half is `answer == "y"`. The right half is just `"yes"`. What does that ask?'),
        N_("The right half needs its own `answer ==`."),
    ],
    mistakes=[
        Mistake(
            N_("Now nothing counts as yes. One answer cannot be both words at once: keep `or`."),
            Edit(" or ", " and "),
        ),
        Mistake(
            N_(
                'Now `"y"` works and `"yes"` does not. Brackets cannot share out a comparison, '
                "so write `answer ==` on both sides of the `or`."
            ),
            Edit('"y" or answer == "yes"', '("y" or "yes")'),
        ),
    ],
)

OUTCOME = Exercise(
    name="rps-outcome",
    title=N_("The referee"),
    answers=("outcome",),
    starter="""
        def outcome(mine, theirs):
            ...  # return "win", "lose" or "tie"
        """,
    model="""
        def outcome(mine, theirs):
            if mine == theirs:
                return "tie"
            elif mine == "rock" and theirs == "scissors":
                return "win"
            elif mine == "scissors" and theirs == "paper":
                return "win"
            elif mine == "paper" and theirs == "rock":
                return "win"
            else:
                return "lose"
        """,
    also_right=[
        """
        def outcome(a, b):
            both = a + " " + b
            if both == "rock paper" or both == "paper scissors" or both == "scissors rock":
                return "lose"
            if a != b:
                return "win"
            return "tie"
        """
    ],
    judge=returns(ready.outcome, ROUNDS),
    on_pass=N_("There are only nine possible rounds, and your referee gets all nine right."),
    hints=[
        N_("You do not need nine branches. Deal with all the ties first, in one."),
        N_(
            "Each arrow in the picture is one way to win, and needs an `and`: my throw, and theirs."
        ),
        N_(
            'One winning branch is `elif mine == "rock" and theirs == "scissors":`. '
            "Write two more like it. Whatever is left is a loss, so finish with `else`."
        ),
    ],
    mistakes=[
        Mistake(
            N_("Wins and losses are swapped. The answer is for the player who threw `mine`."),
            Edit("mine, theirs", "theirs, mine"),
        ),
        Mistake(
            N_("Wins and losses are right, but a tie needs a branch of its own."),
            Edit('"tie"', '"lose"'),
        ),
        Mistake(
            N_(
                "Every round that is not a tie comes out as a win. A win needs the right throw "
                "from me `and` the right throw from them, each in a whole comparison."
            ),
            Edit('return "lose"', 'return "win"'),
        ),
        Mistake(
            N_("Nothing comes back when you lose. Add an `else` for the rounds that are left."),
            Edit('\n    else:\n        return "lose"', ""),
        ),
        Mistake(
            N_('The game will look for exactly `"lose"`, with one o and an e at the end.'),
            Edit('"lose"', '"loss"'),
            lambda wrong: wrong.got in ("loss", "loose", "lost"),
        ),
        Mistake(
            N_(
                'Only rounds with scissors in them go wrong. Check each spelling of `"scissors"`: '
                "it has an s at the end."
            ),
            """
            def outcome(mine, theirs):
                if mine == theirs:
                    return "tie"
                if mine + theirs == "rockscissor" or mine + theirs == "scissorpaper":
                    return "win"
                if mine == "paper" and theirs == "rock":
                    return "win"
                return "lose"
            """,
        ),
    ],
)

MATCH_POINT = Exercise(
    name="rps-match-point",
    title=N_("Match point"),
    answers=("is_match_point",),
    stretch=True,
    starter="""
        def is_match_point(wins, losses):
            ...  # return True or False
        """,
    model="""
        def is_match_point(wins, losses):
            one_away = wins == 4 or losses == 4
            finished = wins == 5 or losses == 5
            return one_away and not finished
        """,
    also_right=[
        """
        def is_match_point(wins, losses):
            return (wins == 4 and losses < 5) or (losses == 4 and wins < 5)
        """
    ],
    judge=returns(lambda wins, losses: max(wins, losses) == 4, SCORES),
    on_pass=N_("Now your game knows when to play the drum roll."),
    hints=[
        N_("Two things have to be true at once. Say each of them in English first."),
        N_("A boolean can be stored: `one_away = wins == 4 or losses == 4`."),
        N_("Make a second variable, `finished`, in the same way. Join them with `and not`."),
    ],
    mistakes=[
        Mistake(
            N_("At 5 to 4 somebody does have four points, but the match is already over."),
            Edit(" and not finished", ""),
        ),
        Mistake(
            N_("The computer can be one point away too."),
            Edit(" or losses == 4", ""),
        ),
        Mistake(
            N_(
                "Python does `and` before `or`, as it does `*` before `+`. "
                "Put round brackets round the part with the `or`."
            ),
            Edit("one_away and", "wins == 4 or losses == 4 and"),
        ),
    ],
)

LESSON = Lesson(
    stem="02_who_wins",
    title=N_("Who wins?"),
    unit=UNIT,
    imports=BOARD,
    exercises=[IS_TIE, PREDICT, LEADER, REMATCH, OUTCOME, MATCH_POINT],
)
