"""The judges of lesson 08 that are programs."""

from parlor_teach.judging.judges import every
from parlor_teach.judging.trial import Script, Trial
from parlor_teach.procedural import rps as ready
from parlor_teach.text.message import show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.rps import ROUNDS, scoreboard
from ..common.rps_matches import (
    must_be_first_to_five,
    must_consult_once_a_round,
    must_keep_player_posted,
    must_show_round_once,
    scripted_matches,
)

_ = Phrasebook.beside(__file__)


def judge_init(trial: Trial, match_class: object) -> None:
    script = Script(trial, Match=match_class)
    script.do("short = Match(3)")
    script.ask("short.target").must_give(3)
    script.ask("short.scores").must_give(scoreboard([]))
    script.ask("short.history").must_give([])
    script.do('short.scores["win"] += 1')
    script.do('short.history.append(("rock", "paper"))')
    script.do("long = Match(10)")
    script.ask("long.target").must_give(10)
    script.ask("short.target").must_give(3)
    for attribute, want in (("scores", scoreboard([])), ("history", [])):
        attempt = script.ask(f"long.{attribute}")
        if attempt.run.value != want:
            problem = _("`{call}` gave `{got}`, but a new match should have `{want}`.")
            raise attempt.wrong(problem, "shared", want)


def judge_is_over(trial: Trial, match_class: object) -> None:
    def judge_one(case: tuple[int, list[str]]) -> None:
        target, results = case
        scores = scoreboard(results)
        script = Script(trial, Match=match_class)
        script.do(f"match = Match({target})")
        if results:
            script.do(f"match.scores = {show(scores)}")
        script.ask("match.is_over()").must_give(target in (scores["win"], scores["lose"]))

    kinds = ("win", "lose", "tie")
    cases = [(n, [kind] * count) for n in (2, 6) for count in range(n + 1) for kind in kinds]
    every([*cases, (2, ["win", "lose"]), (2, ["win", "lose", "lose"])], judge_one)
    judge_init(trial, match_class)


def judge_play(trial: Trial, match_class: object) -> None:
    def judge_one(rounds: list[tuple[str, str]]) -> None:
        script = Script(trial, Match=match_class)
        script.do("match = Match(5)")
        for yours, computers in rounds:
            attempt = script.do(f"match.play({show(yours)}, {show(computers)})")
            if not all(each in attempt.run.printed.casefold() for each in (yours, computers)):
                raise attempt.wrong(_("`{call}` should show both throws."), "no-throws")
            must_show_round_once(attempt, attempt.run.printed, yours, computers)
        script.ask("match.scores").must_give(scoreboard([ready.outcome(*each) for each in rounds]))
        script.ask("match.history").must_give([each[::-1] for each in rounds])

    single = sorted(ROUNDS, key=lambda each: each[0] == each[1])
    every([*([each] for each in single), ROUNDS[1:3], ROUNDS], judge_one)


def judge_run(trial: Trial, match_class: object) -> None:
    for rival, replies in scripted_matches():
        script = Script(trial, Match=match_class, strategy=rival.strategy)
        script.do("match = Match(5)")
        attempt = script.do("match.run(strategy)", replies)
        must_consult_once_a_round(attempt, rival)
        must_be_first_to_five(attempt, script.ask("match.scores").run.value, rival.thrown)
        must_keep_player_posted(attempt, rival.thrown)
    rival, replies = scripted_matches()[0]
    script = Script(trial, Match=match_class, strategy=rival.strategy)
    script.do("match = Match(2)")
    attempt = script.do("match.run(strategy)", replies)
    if (rounds := len(attempt.run.typed)) != 3:
        problem = _("`{call}` played {rounds} rounds, but the target was reached in 3.")
        raise attempt.wrong(problem, "own-target", rounds=rounds)


def judge_cabinet(trial: Trial, cabinet_class: object) -> None:
    script = Script(trial, Cabinet=cabinet_class)
    script.do("cabinet = Cabinet()")
    script.ask("cabinet.easiest()").must_give("nobody")
    script.ask('cabinet.wins_against("cycle")').must_give(0)
    script.do('cabinet.add("cycle")')
    script.ask('cabinet.wins_against("cycle")').must_give(1)
    script.ask("cabinet.easiest()").must_give("cycle")
    for name in ("beat_last", "beat_last", "statistical"):
        script.do(f'cabinet.add("{name}")')
    script.ask('cabinet.wins_against("beat_last")').must_give(2)
    script.ask("cabinet.easiest()").must_give("beat_last")
    script.do("another = Cabinet()")
    script.ask('another.wins_against("cycle")').must_give(0)
    script.ask('cabinet.wins_against("cycle")').must_give(1)
