"""Your own record: files, JSON, and the statistics of a player's games."""

import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, gives, one_each, predicts, raises, returns
from parlor_teach.exercises.thinking_unit import UNIT, imports
from parlor_teach.exercises.trial import Script, Trial
from parlor_teach.procedural import record as ready
from parlor_teach.text.listing import model_answer
from parlor_teach.text.message import show
from parlor_teach.text.translation import N_, _

from_reference = partial(model_answer, ready)

FILE = Path("try.jsonl")
TWO_GAMES = [{"result": "win"}, {"result": "lose"}]
WORDS = {"r": "rock", "p": "paper", "s": "scissors"}


def _games(*played: str) -> list[dict[str, str]]:
    return [dict(zip(("opponent", "result"), each.split(), strict=True)) for each in played]


def _matches(*matches: str) -> list[dict[str, Any]]:
    return [
        {"result": "win", "rounds": [[WORDS[a], WORDS[b]] for a, b in map(tuple, each.split())]}
        for each in matches
    ]


def _results(*results: str) -> list[dict[str, str]]:
    return [{"result": each} for each in results]


def _longest_streak(games: list[dict[str, str]]) -> int:
    runs = groupby(each["result"] for each in games)
    return max((len(list(run)) for result, run in runs if result == "win"), default=0)


@contextmanager
def _empty_folder() -> Iterator[None]:
    """So that no file of the learner's can be touched."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        yield


@_empty_folder()
def _judge_save(trial: Trial, save_game: object) -> None:
    script = Script(trial, save_game=save_game)
    for game in TWO_GAMES:
        attempt = script.do(f'save_game("{FILE}", {show(game)})')
    text = FILE.read_text(encoding="utf-8", errors="replace") if FILE.exists() else ""
    try:
        saved = [json.loads(line) for line in text.splitlines() if line]
    except ValueError:
        saved = []
    if saved != TWO_GAMES:
        problem = _("After `{call}`, the file holds `{text}`. It should have two lines of JSON.")
        reason = "forgot" if "win" not in text else "one-line" if re.search("}(/n)?{", text) else ""
        raise attempt.wrong(problem, reason, text=text.replace("\n", "\\n"))


@_empty_folder()
def _judge_load(trial: Trial, load_games: object) -> None:
    first, second = map(json.dumps, TWO_GAMES)
    for lines in ([first, second], [first, '{"resu', "", second], []):
        FILE.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        attempt = trial.attempt(load_games, str(FILE))
        attempt.lead_up = "\n".join(["# " + _("the file holds these lines:"), *lines])
        attempt.must_finish().must_give(TWO_GAMES if lines else [])


PREDICT = Exercise(
    name="record-predict-mode",
    title=N_("What is left?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a string",
    model='prediction = "bc"',
    also_right=['prediction = "b" + "c"'],
    judge=predicts("bc"),
    on_pass=N_('`"w"` wiped the file as it opened. Be careful which file you point it at.'),
    hints=[
        N_("Write down what the file holds after each of the three blocks."),
        N_('The second block opens it with `"w"`. What does that do to the `a`?'),
        N_("`write` adds no spaces and no new lines of its own."),
    ],
    mistakes=[
        Mistake(N_("One of those blocks starts the file afresh."), 'prediction = "abc"'),
        Mistake(N_('The last block uses `"a"`, which keeps what is there.'), 'prediction = "c"'),
    ],
)

SAVE = Exercise(
    name="record-save",
    title=N_("The diary with one page"),
    answers=("save_game",),
    kind=Kind.BUG_HUNT,
    starter="""
        def save_game(filename, game):
            with open(filename, "w", encoding="utf-8") as file:
                file.write(json.dumps(game))
        """,
    model=from_reference("save_game"),
    also_right=[Edit('file.write(json.dumps(game) + "\\n")', "print(json.dumps(game), file=file)")],
    judge=_judge_save,
    on_pass=N_(
        "Adding one line never puts the earlier ones at risk. Our boards save games this way."
    ),
    hints=[
        N_("Two games were saved. Where did the first one go?"),
        N_('Open the file with `"a"`. Then look at what the check finds in it.'),
        N_('Each game needs its own line, so add `"\\n"` to what you write.'),
    ],
    mistakes=[
        Mistake(
            N_("Both games are there now, stuck together. End each one with `\\n`, a new line."),
            Edit(' + "\\n"', ""),
            because("one-line"),
        ),
        Mistake(
            N_("Each save still wipes out the one before. Look at the letter in `open`."),
            Edit('"a"', '"w"'),
            because("forgot"),
        ),
    ],
)

LOAD = Exercise(
    name="record-load",
    title=N_("Read them back"),
    answers=("load_games",),
    starter="""
        def load_games(filename):
            games = []
            with open(filename, encoding="utf-8") as file:
                ...
            return games
        """,
    model=from_reference("load_games"),
    also_right=[Edit("pass", 'print("Skipped a line.")')],
    judge=_judge_load,
    on_pass=N_("One damaged line now costs one game, and not all of them."),
    hints=[
        N_("Loop with `for line in file:`, and append what `json.loads` makes of each line."),
        N_("A damaged line raises a `ValueError`. Catch it, and carry on."),
        N_("The `try` goes inside the loop, round just the one `append` line."),
    ],
    mistakes=[
        Mistake(
            N_("That line is not whole JSON. Read one line at a time, inside a `try`."),
            Edit("except ValueError", "except KeyError"),
            raises(json.JSONDecodeError),
        ),
        Mistake(
            N_("It gave up at the damaged line. Keep the `try` inside the loop, and go on."),
            Edit("pass", "return games"),
            gives(TWO_GAMES[:1]),
        ),
        Mistake(
            N_("Those are still strings. `json.loads` turns each one back into a dictionary."),
            Edit("json.loads(line)", "line"),
            lambda wrong: isinstance(wrong.got, list) and str in map(type, wrong.got),
        ),
    ],
)

RATES = Exercise(
    name="record-win-rates",
    title=N_("Whom can you beat?"),
    answers=("win_rates",),
    starter="""
        def win_rates(games):
            ...
        """,
    model=from_reference("win_rates"),
    also_right=[
        """
        def win_rates(games):
            rates = {}
            for game in games:
                name = game["opponent"]
                won = [each["result"] == "win" for each in games if each["opponent"] == name]
                rates[name] = won.count(True) / len(won)
            return rates
        """
    ],
    judge=returns(
        ready.win_rates,
        one_each(
            _games("cycle win"),
            _games("cycle win", "cycle lose"),
            _games("cycle win", "bold lose", "cycle win"),
            _games("bold tie", "bold win", "cycle lose", "bold lose", "bold lose"),
            [],
        ),
    ),
    on_pass=N_("It finds the opponents' names in the games, so a new one needs no new code."),
    hints=[
        N_("First sort the results into piles: a dictionary from each opponent to a list."),
        N_("When you meet a new opponent, start their list as `[]`. Then append the result."),
        N_('A pile\'s rate is `pile.count("win") / len(pile)`. Make a second dictionary of those.'),
    ],
    mistakes=[
        Mistake(
            N_("Divide by the games against that opponent, and not by all the games."),
            Edit("len(each)", "len(games)"),
        ),
        Mistake(
            N_(
                "The first time that you meet an opponent, the dictionary has no "
                "entry for them yet."
            ),
            Edit('if game["opponent"] not in results', "if False"),
            lambda wrong: raises(KeyError, "cycle")(wrong),
        ),
    ],
)

SHARES = Exercise(
    name="record-throw-shares",
    title=N_("Your favourite throw"),
    answers=("throw_shares",),
    starter="""
        def throw_shares(games):
            throws = []
            ...
        """,
    model=from_reference("throw_shares"),
    also_right=[
        """
        def throw_shares(games):
            counts = {"rock": 0, "paper": 0, "scissors": 0}
            for game in games:
                for pair in game["rounds"]:
                    counts[pair[0]] += 1
            total = counts["rock"] + counts["paper"] + counts["scissors"]
            return {throw: count / total for throw, count in counts.items()}
        """
    ],
    judge=returns(
        ready.throw_shares, one_each(_matches("rp"), _matches("rs ps"), _matches("rp rp sp", "pr"))
    ),
    on_pass=N_("Any share that is well above a third is a gift to `statistical`."),
    hints=[
        N_("Collect all your throws in one list. That takes a loop inside a loop."),
        N_('The inner loop is `for mine, theirs in game["rounds"]:`.'),
        N_("For each throw in `rps.THROWS`, its share is `throws.count(throw) / len(throws)`."),
    ],
    mistakes=[
        Mistake(
            N_("Those are your opponent's throws. Yours comes first in each pair."),
            Edit("append(mine)", "append(theirs)"),
        ),
        Mistake(
            N_("A throw that you never made still needs its key, with a share of 0."),
            Edit("in rps.THROWS", "in throws"),
        ),
    ],
)

STAY = Exercise(
    name="record-stay-rate",
    title=N_("If it worked, do it again"),
    answers=("stay_rate",),
    starter="""
        def stay_rate(games, result):
            stayed = []
            for game in games:
                rounds = game["rounds"]
                ...  # append True or False for each round with that result
            if stayed == []:
                return 0
            return stayed.count(True) / len(stayed)
        """,
    model=from_reference("stay_rate"),
    also_right=[Edit("range(len(rounds) - 1)", "range(len(rounds[1:]))")],
    judge=returns(
        ready.stay_rate,
        [
            (_matches("rs rp"), "win"),
            (_matches("rs pr pp"), "win"),
            (_matches("rp rp sr ss pp"), "lose"),
            (_matches("rp ps", "ps ps"), "lose"),
            (_matches("pp rs", "rp pp"), "win"),
            (_matches("rr rs", "ss ps"), "tie"),
        ],
    ),
    on_pass=N_("A player with no habit would score about a third, whatever the result."),
    hints=[
        N_("Loop over the indexes, as the example does, and unpack `rounds[index]`."),
        N_("Only look further `if rps.outcome(mine, theirs) == result:`."),
        N_("Your next throw is `rounds[index + 1][0]`. Append whether it is equal to `mine`."),
    ],
    mistakes=[
        Mistake(
            N_("The last round has no next one. Stop the indexes at `len(rounds) - 1`."),
            Edit("len(rounds) - 1", "len(rounds)"),
            raises(IndexError),
        ),
        Mistake(
            N_(
                "Nothing ever counts as staying. "
                "Append the comparison `rounds[index + 1][0] == mine`."
            ),
            Edit("[index + 1][0]", "[index + 1]"),
        ),
    ],
)

STREAK = Exercise(
    name="record-streak",
    title=N_("Your best run"),
    answers=("longest_streak",),
    stretch=True,
    starter="""
        def longest_streak(games):
            ...
        """,
    model="""
        def longest_streak(games):
            best, streak = 0, 0
            for game in games:
                if game["result"] == "win":
                    streak += 1
                else:
                    streak = 0
                best = max([best, streak])
            return best
        """,
    also_right=[Edit("best = max([best, streak])", "if streak > best:\n            best = streak")],
    judge=returns(
        _longest_streak,
        one_each(
            _results("win", "win"),
            _results("win", "win", "lose", "win"),
            _results("lose", "win", "tie", "win", "win", "win"),
            _results("lose"),
            [],
        ),
    ),
    on_pass=N_("Before you boast: in 100 tosses, a coin usually has a run of five heads or more."),
    hints=[
        N_("Keep two numbers: the streak that you are on, and the best so far."),
        N_("A win adds 1 to the streak. Anything else sets it back to 0."),
        N_("After every game, if the streak is longer than the best, it is the new best."),
    ],
    mistakes=[
        Mistake(
            N_("That is the streak at the very end. An earlier one may have been longer."),
            Edit("return best", "return streak"),
        ),
    ],
)

LESSON = Lesson(
    stem="21_your_own_record",
    title=N_("Your own record"),
    unit=UNIT,
    imports=imports(
        "record",
        "import json",
        "from parlor_teach import rps",
        "from parlor_teach.arena import my_games, my_record, rate_chart",
        "from parlor_teach.boards import RpsBoard",
    ),
    exercises=[PREDICT, SAVE, LOAD, RATES, SHARES, STAY, STREAK],
)
