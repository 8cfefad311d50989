"""Skill or luck? Seeds, fair duels, margins and a round robin."""

from collections.abc import Mapping
from functools import partial

from parlor_teach import nim, rps
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, every, one_each, predicts, raises, returns
from parlor_teach.exercises.thinking_unit import UNIT, imports
from parlor_teach.exercises.trial import Judge, Script, Trial
from parlor_teach.procedural import luck as ready
from parlor_teach.text.listing import model_answer
from parlor_teach.text.translation import N_, _

from_reference = partial(model_answer, ready)


def six_stones(players: int) -> nim.NimGame:
    return nim.NimGame(6)


def seven_stones(players: int) -> nim.NimGame:
    return nim.NimGame(7)


def only_rock(history: object) -> str:
    return "rock"


def only_paper(history: object) -> str:
    return "paper"


def _near(got: object, want: object) -> bool:
    if isinstance(want, dict) and isinstance(got, dict):
        return got.keys() == want.keys() and all(_near(got[key], want[key]) for key in want)
    return isinstance(got, int | float) and isinstance(want, int | float) and abs(got - want) < 1e-9


def _calls(name: str, wanted: Mapping[str, object]) -> Judge:
    """Each call's result is certain, so luck plays no part in the verdict."""

    def judge(trial: Trial, answer: object) -> None:
        known = {each.__name__: each for each in (six_stones, seven_stones, only_rock, only_paper)}
        script = Script(trial, rps=rps, nim=nim, **known, **{name: answer})

        def judge_one(arguments: str) -> None:
            attempt = script.ask(f"{name}({arguments})")
            if not _near(attempt.run.value, wanted[arguments]):
                attempt.must_give(wanted[arguments])

        every(wanted, judge_one)

    return judge


def _playing(games: tuple[int, ...], call: str, judge: Judge) -> Judge:
    """And `call` starts one of these numbers of games."""

    def judge_and_count(trial: Trial, answer: object) -> None:
        judge(trial, answer)
        started = []

        def new_game(players: int) -> nim.NimGame:
            started.append(players)
            return six_stones(players)

        names = {call.partition("(")[0]: answer, "new_game": new_game, "clever": nim.clever_take}
        attempt = Script(trial, **names).ask(call)
        if len(started) not in games:
            raise attempt.wrong(_("`{call}` played {count} games."), count=len(started))

    return judge_and_count


def _judge_experiment(trial: Trial, experiment: object) -> None:
    attempts = [trial.call(experiment, seed) for seed in (1, 1, 2, 2, 3, 4, 5, 6)]
    shares = [each.run.value for each in attempts]
    for attempt in attempts:
        if not isinstance(attempt.run.value, int | float) or not 0.2 < attempt.run.value < 0.8:
            problem = _("`{call}` gave `{got}`. Two equal players should win about half each.")
            raise attempt.wrong(problem, "lopsided")
    if shares[0] != shares[1] or shares[2] != shares[3]:
        raise attempt.wrong(_("The same seed gave two different results."), "unrepeatable")
    if len(set(shares)) == 1:
        raise attempt.wrong(_("Six different seeds all gave the same result."), "one-seed")


def _games_needed(gap: float) -> int:
    return next(games for games in range(1, 10_000) if ready.margin(games) <= gap)


POINTS = Exercise(
    name="luck-points",
    title=N_("One game, one point"),
    answers=("points",),
    starter="""
        def points(new_game, first, second):
            game = play_game(new_game(2), [first, second])
            ...
        """,
    model=from_reference("points"),
    also_right=[
        """
        def points(new_game, first, second):
            game = play_game(new_game(2), [first, second])
            if game.winners == [0]:
                return 1
            elif game.winners == [1]:
                return 0.0
            return 0.5
        """
    ],
    judge=_calls(
        "points",
        {
            "rps.new_game, only_paper, only_rock": 1,
            "rps.new_game, only_rock, only_paper": 0,
            "rps.new_game, only_rock, only_rock": 0.5,
            "six_stones, nim.clever_take, nim.clever_take": 1,
        },
    ),
    on_pass=N_("Nothing in it knows which game is being played, so it works for all three."),
    hints=[
        N_("All that you need is in `game.winners`. It is a list, and it can be three things."),
        N_("`first` sits in seat 0. It has won alone when `game.winners == [0]`."),
        N_("`[1]` is worth 0, and `[0, 1]` is worth 0.5."),
    ],
    mistakes=[
        Mistake(
            N_("In a draw both seats are in `game.winners`, and they get half a point each."),
            Edit("1 / len(game.winners)", "1"),
        ),
        Mistake(
            N_("`game.winners` is a list, even with one winner. It can be `[0]`, but never `0`."),
            Edit("0 in game.winners", "game.winners == 0"),
        ),
    ],
)

PREDICT = Exercise(
    name="luck-predict-seed",
    title=N_("Seen it before"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter='prediction = ...  # "a", "b" or "neither"',
    model='prediction = "b"',
    also_right=['prediction = " B"'],
    judge=predicts("b"),
    on_pass=N_("A seed fixes the whole stream. The second number after it is always the same one."),
    hints=[
        N_("Think of the seed as opening a long list of numbers at a certain page."),
        N_("`a` is the first number on page 7, and `b` is the second."),
        N_("After the page is opened again, one number is thrown away before `c` is drawn."),
    ],
    mistakes=[
        Mistake(N_("The unnamed call uses up a number too."), 'prediction = "a"'),
        Mistake(
            N_("A seed fixes every number that follows it, and not only the first."),
            'prediction = "neither"',
        ),
    ],
)

EXPERIMENT = Exercise(
    name="luck-same-game",
    title=N_("A hundred games, or one?"),
    answers=("experiment",),
    kind=Kind.BUG_HUNT,
    starter="""
        def experiment(seed):
            results = []
            for game in range(100):
                random.seed(seed)
                results.append(ready.points(nim.new_game, nim.random_take, nim.random_take))
            return sum(results) / len(results)
        """,
    model="""
        def experiment(seed):
            results = []
            random.seed(seed)
            for game in range(100):
                results.append(ready.points(nim.new_game, nim.random_take, nim.random_take))
            return sum(results) / len(results)
        """,
    also_right=[
        Edit(
            "        results.append",
            "        random.seed(seed * 100 + game)\n        results.append",
        )
    ],
    judge=_judge_experiment,
    on_pass=N_("Seed once, at the start. The games differ, and the experiment can be repeated."),
    hints=[
        N_("Print `results`, just before the `return`. What is odd about it?"),
        N_("Each lap goes back to the same page of numbers, and so plays the same game."),
        N_("Move the `random.seed` line above the loop."),
    ],
    mistakes=[
        Mistake(
            N_("The games differ now, but nobody can repeat the experiment. Seed it once."),
            Edit("    random.seed(seed)\n", ""),
            because("unrepeatable"),
        ),
        Mistake(
            N_("Use the parameter, so that the caller can choose the seed."),
            Edit("random.seed(seed)", "random.seed(1)"),
            because("one-seed"),
        ),
    ],
)

DUEL = Exercise(
    name="luck-duel",
    title=N_("Change seats"),
    answers=("duel",),
    starter="""
        def duel(new_game, mine, theirs, games):
            total = 0
            ...
        """,
    model=from_reference("duel"),
    also_right=[
        """
        def duel(new_game, mine, theirs, games):
            first = [ready.points(new_game, mine, theirs) for n in range(games // 2)]
            second = [1 - ready.points(new_game, theirs, mine) for n in range(games // 2)]
            return sum(first + second) / games
        """
    ],
    judge=_playing(
        (6,),
        "duel(new_game, clever, clever, 6)",
        _calls(
            "duel",
            {
                "rps.new_game, only_paper, only_rock, 2": 1,
                "rps.new_game, only_rock, only_paper, 4": 0,
                "six_stones, nim.clever_take, nim.clever_take, 4": 0.5,
                "seven_stones, nim.clever_take, nim.clever_take, 10": 0.5,
                "rps.new_game, only_rock, only_rock, 6": 0.5,
            },
        ),
    ),
    on_pass=N_("Whatever the first seat is worth, each side now gets it equally often."),
    hints=[
        N_("Loop over `range(games)`, and use `% 2` to tell the even games from the odd ones."),
        N_(
            "In an odd game, `theirs` sits first, so `ready.points` gives their "
            "points and not yours."
        ),
        N_(
            "Yours are what is left: `1 - ready.points(new_game, theirs, mine)`. Divide at the end."
        ),
    ],
    mistakes=[
        Mistake(
            N_("When they sit first, those are their points. You get 1 minus that."),
            Edit("1 - ready", "ready"),
        ),
        Mistake(
            N_("The same player sits first in every game. Swap them in half of the games."),
            Edit("number % 2 == 0", "True"),
        ),
        Mistake(
            N_("That is the total. A share is the total divided by the number of games."),
            Edit(" / games", ""),
        ),
    ],
)

JUDGEMENT = Exercise(
    name="luck-judgement",
    title=N_("Is it really better?"),
    answers=("judgement",),
    starter="""
        def judgement(share, games):
            margin = 1 / games**0.5
            ...
        """,
    model="""
        def judgement(share, games):
            margin = 1 / games**0.5
            if abs(share - 0.5) <= margin:
                return "too close"
            if share > 0.5:
                return "better"
            return "worse"
        """,
    also_right=[
        """
        def judgement(share, games):
            if share - ready.margin(games) > 0.5:
                return "better"
            if share + ready.margin(games) < 0.5:
                return "worse"
            return "too close"
        """
    ],
    judge=returns(
        ready.judgement,
        [
            (0.7, 100),
            (0.7, 10),
            (0.3, 100),
            (0.45, 100),
            (0.55, 1000),
            (0.5, 4),
            (0.75, 16),
            (0.25, 16),
        ],
    ),
    on_pass=N_("“Too close” does not mean that they are equal. It means that you need more games."),
    hints=[
        N_("Deal with the middle case first. How far is the share from 0.5?"),
        N_("That distance is `abs(share - 0.5)`. Compare it with `margin`."),
        N_("If it is outside the margin, then `share > 0.5` decides between the other two."),
    ],
    mistakes=[
        Mistake(
            N_("A share below 0.5 gives a negative difference, which looks small. Use `abs`."),
            Edit("abs(share - 0.5)", "share - 0.5"),
        ),
        Mistake(
            N_("A share that is exactly on the edge of the margin is still too close."),
            Edit("<=", "<"),
        ),
    ],
)

ROBIN = Exercise(
    name="luck-round-robin",
    title=N_("Everybody plays everybody"),
    answers=("round_robin",),
    starter="""
        def round_robin(new_game, players, games):
            shares = {}
            for name, mine in players.items():
                ...
            return shares
        """,
    model=from_reference("round_robin"),
    also_right=[
        """
        def round_robin(new_game, players, games):
            shares = {}
            for name in players:
                shares[name] = 0
                for other in players:
                    if other != name:
                        share = ready.duel(new_game, players[name], players[other], games)
                        shares[name] += share / (len(players) - 1)
            return shares
        """
    ],
    judge=_playing(
        (4, 8),
        'round_robin(new_game, {"A": clever, "B": clever}, 4)',
        _calls(
            "round_robin",
            {
                'rps.new_game, {"R": only_rock, "P": only_paper}, 2': {"R": 0, "P": 1},
                'rps.new_game, {"R": only_rock, "P": only_paper, "Q": only_paper}, 2': {
                    "R": 0,
                    "P": 0.75,
                    "Q": 0.75,
                },
                'six_stones, {"A": nim.clever_take, "B": nim.clever_take}, 2': {"A": 0.5, "B": 0.5},
            },
        ),
    ),
    on_pass=N_("That is a whole tournament, for any game and any number of strategies."),
    hints=[
        N_("Inside the loop, go through `players.items()` a second time, for the rivals."),
        N_("Skip the rival whose name is `name`. Collect the other duels' results in a list."),
        N_("Then `shares[name] = sum(results) / len(results)`."),
    ],
    mistakes=[
        Mistake(
            N_("Nobody plays against themselves. Those draws drag every share towards a half."),
            Edit(" if other != name", ""),
        ),
        Mistake(
            N_("Two entries may use one function. Tell them apart by their names."),
            Edit("other != name", "theirs != mine"),
        ),
        Mistake(
            N_("`ready.duel` needs the strategies themselves, and these are their names."),
            Edit("new_game, mine, theirs", "new_game, name, theirs"),
            raises(TypeError, "'str' object is not callable"),
        ),
    ],
)

NEEDED = Exercise(
    name="luck-games-needed",
    title=N_("How long will it take?"),
    answers=("games_needed",),
    stretch=True,
    starter="""
        def games_needed(gap):
            ...
        """,
    model="""
        def games_needed(gap):
            games = 1
            while ready.margin(games) > gap:
                games += 1
            return games
        """,
    also_right=["def games_needed(gap):\n    return -(-1 // gap**2)"],
    judge=returns(_games_needed, one_each(0.3, 0.15, 0.5, 0.07, 0.03, 1)),
    on_pass=N_("Try a gap of 0.01. To be ten times as exact takes a hundred times the games."),
    hints=[
        N_("You need no algebra. Let Python try 1 game, then 2, then 3."),
        N_("Keep going while `ready.margin(games)` is still bigger than `gap`."),
        N_("The loop's body is `games += 1`. Return `games` after it."),
    ],
    mistakes=[
        Mistake(
            N_("Nearly: that is not a whole number of games. It has to be rounded up."),
            "def games_needed(gap):\n    return 1 / gap**2",
            lambda wrong: isinstance(wrong.got, float),
        ),
        Mistake(
            N_("The margin of no games at all cannot be worked out. Start from 1."),
            Edit("games = 1", "games = 0"),
            raises(ZeroDivisionError),
        ),
    ],
)

LESSON = Lesson(
    stem="20_skill_or_luck",
    title=N_("Skill or luck?"),
    unit=UNIT,
    imports=imports(
        "luck",
        "from parlor_teach import cards, nim, rps",
        "from parlor_teach.arena import ladder, rate_chart, tournament",
        "from parlor_teach.game import play_game",
    ),
    exercises=[POINTS, PREDICT, EXPERIMENT, DUEL, JUDGEMENT, ROBIN, NEEDED],
)
