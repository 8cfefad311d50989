"""Three fair levels: weighted choice, simulation, default arguments and comprehensions."""

import inspect
from typing import Any

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    every,
    must_be_near,
    one_each,
    predicts,
    raises,
    returns,
)
from parlor_teach.exercises.nim_unit import (
    UNIT,
    WITH_CHART,
    exact_win_rate,
    from_reference,
    must_be_legal,
)
from parlor_teach.exercises.trial import Attempt, Script, Trial, Wrong
from parlor_teach.game import fresh
from parlor_teach.nim import LEVELS
from parlor_teach.nim.rules import is_losing
from parlor_teach.procedural import nim as ready
from parlor_teach.text.message import Message, say, show
from parlor_teach.text.translation import N_, _

TAKES, STARTS, GAMES, SPARRING_GAMES = 2000, 600, 500, 20
# A strategy, how often it is clever, and the level that it meets.
PAIRINGS = [
    (ready.clever_take, 1, "hard"),
    (ready.random_take, 0, "hard"),
    (ready.random_take, 0, "naive"),
]


def _judge_level_take(trial: Trial, level_take: object) -> None:
    pile, best = 1000, 489

    def judge_one(level: str) -> None:
        attempt = trial.call(level_take, pile, level)
        must_be_legal(attempt, pile)
        takes = trial.sample(level_take, pile, level, times=TAKES)
        for take in takes:
            must_be_legal(attempt.giving(take), pile)
        chance = LEVELS[level].chance
        want = chance + (1 - chance) / (pile // 2)  # a random take can be the clever one
        must_be_near(attempt, takes.count(best) / TAKES, want, TAKES, _("made the clever take"))
        if len(set(takes)) < 10:
            raise attempt.wrong(_("When `{call}` is not clever, its take should be random."))

    every(["hard", "easy", "naive"], judge_one)


def _judge_new_game(trial: Trial, new_game: object) -> None:
    def judge_one(name: str) -> None:
        attempt, level = trial.call(new_game, name), LEVELS[name]
        games = trial.sample(new_game, name, times=STARTS)
        for game in games:
            match game:
                case (int(pile), "you" | "computer") if level.smallest <= pile <= level.largest:
                    continue
            problem = _(
                "`{call}` gave `{got}`, but it should give a pile for that level, and a player."
            )
            raise attempt.giving(game).wrong(problem)
        yours = sum(player == "you" for _pile, player in games)
        must_be_near(attempt, yours / STARTS, 0.5, STARTS, _("let you start"))

    every(LEVELS, judge_one)


def _judge_simulate(trial: Trial, simulate: object) -> None:
    for strategy, chance, level in PAIRINGS:
        attempt = trial.call(simulate, strategy, level)
        results = trial.sample(simulate, strategy, level, times=GAMES)
        for result in results:
            if not isinstance(result, bool):
                raise attempt.giving(result).wrong(
                    _("`{call}` gave `{got}`, but it should give `True` or `False`.")
                )
        must_be_near(attempt, sum(results) / GAMES, exact_win_rate(chance, level), GAMES, _("won"))


def _rate_of(attempt: Attempt) -> float:
    rate = attempt.run.value
    if isinstance(rate, bool) or not isinstance(rate, int | float) or not 0 <= rate <= 1:
        raise attempt.wrong(_("`{call}` gave `{got}`, but a rate is from 0 to 1."), "not-a-rate")
    return rate


def _judge_win_rate(trial: Trial, win_rate: Any) -> None:
    script = Script(
        trial, win_rate=win_rate, clever_take=ready.clever_take, random_take=ready.random_take
    )
    for call, chance, level, games in (
        ('win_rate(random_take, "naive", 400)', 0, "naive", 400),
        ('win_rate(random_take, level="hard", games=400)', 0, "hard", 400),
        ("win_rate(clever_take)", 1, "hard", 1000),
    ):
        attempt = script.ask(call)
        must_be_near(attempt, _rate_of(attempt), exact_win_rate(chance, level), games, _("won"))
    if (default := inspect.signature(win_rate).parameters["games"].default) != 1000:
        problem = _("The default for `games` is `{default}`, but it should be `1000`.")
        raise Wrong(say(problem, default=show(default)))
    rates = set()
    for _each in range(40):
        attempt = script.ask('win_rate(random_take, "naive", games=1)')
        rates.add(_rate_of(attempt))
    if rates != {0, 1}:
        problem = _("`{call}` plays one game, so it should give sometimes 0 and sometimes 1.")
        raise attempt.wrong(problem, "games")


def _judge_own(trial: Trial, strategy: object) -> Message:
    player = trial.call(fresh, strategy).run.value
    for pile in range(1, 33):
        must_be_legal(trial.call(player, pile), pile)
    record = []
    for name, level in LEVELS.items():
        wins = 0
        for _game in range(SPARRING_GAMES):
            game, player = level.new_game(), trial.call(fresh, strategy).run.value
            while not game.is_over:
                if game.turn == 0:
                    attempt = trial.call(player, game.pile)
                    must_be_legal(attempt, game.pile)
                game.play(level.strategy(game.pile) if game.turn else attempt.run.value)
            wins += game.winners == [0]
        record.append(f"{name} {wins}")
    remark = _("Its wins in {games} games against each level: {record}.")
    return say(remark, games=SPARRING_GAMES, record=", ".join(record))


def _traps_in(name: str) -> list[int]:
    return list(filter(is_losing, range(LEVELS[name].smallest, LEVELS[name].largest + 1)))


LEVEL_TAKE = Exercise(
    name="nim-level-take",
    title=N_("Clever, some of the time"),
    answers=("level_take",),
    starter="""
        def level_take(pile, level):
            smallest, largest, chance = ready.LEVELS[level]
            ...
        """,
    model=from_reference("level_take"),
    also_right=[Edit("random.random() < chance", "random.randint(1, 100) <= chance * 100")],
    judge=_judge_level_take,
    on_pass=N_("One number now turns a perfect player into a beginner, or anything between."),
    hints=[
        N_("It is like the cell about rain, with `chance` in place of 0.3."),
        N_(
            "One branch returns `ready.clever_take(pile)`, and the other `ready.random_take(pile)`."
        ),
        N_("The clever branch is the one under `if random.random() < chance:`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "The hard level is hardly ever clever. "
                "The random number has to be below the chance."
            ),
            Edit("< chance", "> chance"),
            lambda wrong: wrong.reason == "too-seldom" and '"hard"' in wrong.call,
        ),
        Mistake(
            N_(
                "It is clever too often. Draw one random number, and compare it with this `chance`."
            ),
            Edit("< chance", "< 0.92"),
            because("too-often"),
        ),
        Mistake(
            N_("`random.random` needs its brackets, to give a number."),
            Edit("random.random()", "random.random"),
            raises(TypeError, "not supported between"),
        ),
    ],
)

WHO_STARTS = Exercise(
    name="nim-who-starts",
    title=N_("The level that nobody could beat"),
    answers=("new_game",),
    kind=Kind.BUG_HUNT,
    starter="""
        def new_game(level):
            smallest, largest, chance = ready.LEVELS[level]
            pile = random.randint(smallest, largest)
            player = random.choice(["you", "computer"])
            if chance > 0.5:
                player = "computer"
            return (pile, player)
        """,
    model=from_reference("new_game"),
    also_right=[
        Edit('random.choice(["you", "computer"])', '["you", "computer"][random.randint(0, 1)]')
    ],
    judge=_judge_new_game,
    on_pass=N_(
        "Nearly every pile is won, so whoever starts has a great advantage. Now it is shared."
    ),
    hints=[
        N_("The clue names the level that is unfair. What is special about its numbers?"),
        N_("The starter is drawn fairly. Read on from that line: what happens next?"),
        N_("This bug is mended by deleting two lines."),
    ],
    mistakes=[
        Mistake(
            N_("Kind, but no fairer. Each side should start half of the games."),
            Edit("    return", '    if chance > 0.5:\n        player = "you"\n    return'),
            because("too-often"),
        ),
    ],
)

SIMULATE = Exercise(
    name="nim-simulate",
    title=N_("A game with nobody watching"),
    answers=("simulate",),
    starter="""
        def simulate(strategy, level):
            pile, player = ready.new_game(level)
            ...  # play to the end; return True if the strategy won
        """,
    model=from_reference("simulate"),
    also_right=[
        """
        def simulate(strategy, level):
            pile, player = ready.new_game(level)
            mine = player == "you"
            while True:
                pile = pile - (strategy(pile) if mine else ready.level_take(pile, level))
                if pile == 0:
                    return not mine
                mine = not mine
        """
    ],
    judge=_judge_simulate,
    on_pass=N_("`check` ran 1,500 of your games, and they agree with the exact figures."),
    hints=[
        N_("It is the loop of `play_nim` from lesson 09, with the printing taken out."),
        N_("In place of asking, call `strategy(pile)`. Swap players with `ready.OTHER[player]`."),
        N_('After the loop, `player` is the winner. Return whether that is `"you"`.'),
    ],
    mistakes=[
        Mistake(
            N_(
                "The perfect player should do better. Check that you swap players on every lap, "
                "that the computer plays `ready.level_take`, and that the last stone loses."
            ),
            Edit('return player == "you"', 'return player != "you"'),
            because("too-seldom"),
        ),
        Mistake(
            N_(
                "It wins too often. The computer has to play `ready.level_take`, and "
                "sometimes start."
            ),
            Edit("ready.level_take(pile, level)", "ready.random_take(pile)"),
            because("too-often"),
        ),
        Mistake(
            N_('That is the winner\'s name. Compare it with `"you"`, to get a boolean.'),
            Edit('return player == "you"', "return player"),
            lambda wrong: wrong.got in ("you", "computer"),
        ),
    ],
)

PREDICT = Exercise(
    name="nim-predict-default",
    title=N_("Which values are used?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 70",
    also_right=["prediction = 100 - 10 * 3"],
    judge=predicts(70),
    on_pass=N_("`turns` was named, so `take` was skipped over and kept its default."),
    hints=[
        N_("Write down what each of the three parameters holds in this call."),
        N_("100 has no name, so it goes to the first parameter. Where does the 3 go?"),
        N_("The call says nothing about `take`, so it is 10."),
    ],
    mistakes=[
        Mistake(N_("The 3 comes second, but its name sends it to `turns`."), "prediction = 94"),
        Mistake(N_("A default is used only when the call gives no value."), "prediction = 80"),
    ],
)

WIN_RATE = Exercise(
    name="nim-win-rate",
    title=N_("A thousand games"),
    answers=("win_rate",),
    starter="def win_rate(strategy, level, games):  # give the last two their defaults\n    ...",
    model=from_reference("win_rate"),
    also_right=[
        """
        def win_rate(strategy, level="hard", games=1000):
            wins = 0
            for game in range(games):
                if ready.simulate(strategy, level):
                    wins += 1
            return wins / games
        """
    ],
    judge=_judge_win_rate,
    on_pass=N_("You can now measure any strategy in less time than one real turn takes."),
    hints=[
        N_('In the `def` line, write `level="hard"` and `games=1000`.'),
        N_("A comprehension over `range(games)` can call `ready.simulate` once for each game."),
        N_("Count the `True`s in that list with `.count(True)`, and divide by `games` with `/`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "`check` left out two values, so `level` and `games` need defaults "
                "in the `def` line."
            ),
            Edit('level="hard", games=1000', "level, games"),
            raises(TypeError, "missing"),
        ),
        Mistake(
            N_("Divide the number of wins by the number of games, and do not multiply by 100."),
            Edit(" / games", ""),
            lambda wrong: wrong.reason == "not-a-rate" and isinstance(wrong.got, int | float),
        ),
        Mistake(
            N_(
                "All or nothing! Divide with `/`, since `//` rounds down, and "
                "simulate afresh for each game."
            ),
            Edit(" / ", " // "),
            lambda wrong: (
                wrong.reason.startswith("too-")
                and wrong.attempt is not None
                and wrong.attempt.run.value in (0, 1)
            ),
        ),
    ],
)

MY_STRATEGY = Exercise(
    name="nim-my-strategy",
    title=N_("A level of your own"),
    answers=("my_strategy",),
    starter="def my_strategy(pile):\n    ...  # return a legal take",
    model="""
        def my_strategy(pile):
            # Careless while the pile is big, and deadly near the end.
            if pile > 40:
                return ready.random_take(pile)
            return ready.clever_take(pile)
        """,
    also_right=["def my_strategy(pile):\n    return 1"],
    judge=_judge_own,
    on_pass=N_("Every take that it made was legal. Measure it properly with `win_rate`."),
    hints=[
        N_("Think of a personality: greedy, timid, or one that wakes up when the pile gets small."),
        N_("Build it from `ready.clever_take`, `ready.random_take` and `ready.most_you_may_take`."),
        N_("Whatever else it does, from a pile of 1, 2 or 3 it has to take exactly 1."),
    ],
    mistakes=[
        Mistake(
            N_(
                "From small piles only one take is legal. "
                "`ready.most_you_may_take` knows the limit."
            ),
            "def my_strategy(pile):\n    return pile // 2",
            lambda wrong: wrong.reason == "illegal" and type(wrong.got) is int,
        ),
    ],
)

UNLUCKY = Exercise(
    name="nim-unlucky-starts",
    title=N_("Beaten before you begin"),
    answers=("lost_starts",),
    stretch=True,
    starter="def lost_starts(level):\n    ...",
    model="""
        def lost_starts(level):
            smallest, largest, chance = ready.LEVELS[level]
            piles = range(smallest, largest + 1)
            return [pile for pile in piles if ready.biggest_trap(pile) == pile]
        """,
    also_right=[
        """
        def lost_starts(level):
            low, high, chance = ready.LEVELS[level]
            return [2**k - 1 for k in range(20) if low <= 2**k - 1 <= high]
        """
    ],
    judge=returns(_traps_in, one_each("easy", "hard", "naive")),
    on_pass=N_("At the hard level, that is 2 piles in 1,000. The starter nearly always has a win."),
    hints=[
        N_("Unpack the level to get its smallest and largest pile, and make a range of them."),
        N_("A pile is a trap when `ready.biggest_trap(pile)` is the pile itself."),
        N_("Put that question after the `if` of a comprehension over the range."),
    ],
    mistakes=[
        Mistake(
            N_("Some of those are too small for this level. Start at `smallest`."),
            Edit("range(smallest", "range(1"),
        ),
    ],
)

LESSON = Lesson(
    stem="12_three_fair_levels",
    title=N_("Three fair levels"),
    unit=UNIT,
    imports=WITH_CHART,
    exercises=[LEVEL_TAKE, WHO_STARTS, SIMULATE, PREDICT, WIN_RATE, MY_STRATEGY, UNLUCKY],
)
