"""The judges of lesson 20 that are programs."""

from collections.abc import Mapping

from parlor_teach import nim, rps
from parlor_teach.judging.judges import every
from parlor_teach.judging.trial import Judge, Script, Trial
from parlor_teach.text.phrasebook import Phrasebook

_ = Phrasebook.beside(__file__)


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


def judge_experiment(trial: Trial, experiment: object) -> None:
    attempts = [trial.call(experiment, seed) for seed in (1, 1, 2, 2, 3, 4, 5, 6)]
    shares = [each.run.value for each in attempts]
    for attempt in attempts:
        if not isinstance(attempt.run.value, int | float) or not 0.2 < attempt.run.value < 0.8:
            problem = _("`{call}` gave `{got}`. Two equal players should win about half each.")
            raise attempt.wrong(problem, "lopsided")
        if not _near(attempt.run.value, round(attempt.run.value, 2)):
            problem = _("`{call}` gave `{got}`, which cannot be a share of exactly 100 games.")
            raise attempt.wrong(problem)
    if shares[0] != shares[1] or shares[2] != shares[3]:
        raise attempt.wrong(_("The same seed gave two different results."), "unrepeatable")
    if len(set(shares)) == 1:
        raise attempt.wrong(_("Six different seeds all gave the same result."), "one-seed")


judge_points = _calls(
    "points",
    {
        "rps.new_game, only_paper, only_rock": 1,
        "rps.new_game, only_rock, only_paper": 0,
        "rps.new_game, only_rock, only_rock": 0.5,
        "six_stones, nim.clever_take, nim.clever_take": 1,
    },
)
judge_duel = _playing(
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
)
judge_round_robin = _playing(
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
)
