"""Judges the learner's card classes, against the procedural game on the same deal."""

from itertools import pairwise
from typing import Any

from parlor_teach.cards import classes as finished
from parlor_teach.cards import score
from parlor_teach.guard.sameness import same
from parlor_teach.judging.judges import every
from parlor_teach.judging.trial import Script, Trial
from parlor_teach.text.message import show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.card_deals import DEALS, tables_through, whole_deal
from ..common.cards import NAMES, must_agree
from .planted_bugs import GAME_BUGS, SCORE_BUGS, catches

_ = Phrasebook.beside(__file__)


def judge_player(trial: Trial, player: object) -> None:
    names = {"Player": player}, {"Player": finished.Player}
    made = ['ann = Player("Ann")', 'bo = Player("Bo", passes=11)']
    must_agree(trial, *names, made, ["ann.name", "ann.passes", "ann.cards", "bo.passes"])
    must_agree(trial, *names, [*made, "ann.cards.append(-5)"], ["bo.cards"])
    must_agree(trial, *names, ['cy = Player("Cy", 4, [-6])'], ["cy.passes", "cy.cards"])


def judge_live_score(trial: Trial, player: object) -> None:
    lines = ['ann = Player("Ann")', "ann.cards.append(-20)", "ann.passes -= 1"]
    lines.append("ann.cards.append(-21)")
    for count in range(1, len(lines) + 1):
        names = {"Player": player}, {"Player": finished.Player}
        must_agree(trial, *names, lines[:count], ["ann.score"])


def _facts(table: dict[str, Any]) -> dict[str, object]:
    facts = {}
    for seat, player in enumerate(table["players"]):
        facts[f"sorted(game.players[{seat}].cards)"] = sorted(player["cards"])
        facts[f"game.players[{seat}].passes"] = player["passes"]
    facts |= {f"game.{key}": table[key] for key in ("pot", "card", "turn")}
    return facts | {"game.is_over": table["card"] is None}


def _must_match(script: Script, table: dict[str, Any]) -> None:
    for question, want in _facts(table).items():
        attempt = script.ask(question)
        if not same(attempt.run.value, want):
            problem = _("`{call}` is `{got}`. On the same deal, the dictionary game has `{want}`.")
            raise attempt.wrong(problem, want=want)


def _must_refuse(script: Script, line: str, table: dict[str, Any]) -> None:
    attempt = script.attempt(line)
    if not attempt.refuses_with(ValueError):
        raise attempt.wrong(_("`{call}` should raise `ValueError`."), "lax")
    _must_match(script, table)


def judge_game(trial: Trial, game_class: object, **rules: object) -> None:
    def judge_one(deal: tuple[int, list[int], str]) -> None:
        script, tables = Script(trial, CardGame=game_class, **rules), tables_through(*deal)
        script.do(f"game = CardGame({show(NAMES[: deal[0]])}, {deal[1]}{', Rules()' * len(rules)})")
        _must_match(script, tables[0])
        for before, after in pairwise(tables):
            if before["players"][before["turn"]]["passes"] == 0:
                _must_refuse(script, "game.pass_on()", before)
            script.do("game.pass_on()" if after["pot"] else "game.take()")
            _must_match(script, after)

    every([*DEALS, whole_deal(3)], judge_one)


def judge_house_rules(trial: Trial, game_class: object, rules: object) -> None:
    def started(options: str) -> Script:
        script = Script(trial, CardGame=game_class, Rules=rules)
        script.do(f'game = CardGame(["Ann", "Bo", "Cy"], [-3, -9, -15, -21], Rules({options}))')
        return script

    for options, passes in (("", 9), ("passes=11", 11)):
        started(options).ask("[each.passes for each in game.players]").must_give([passes] * 3)
    for options, turn in (("", 2), ("taker_draws=True", 1)):
        script = started(options)
        script.do("game.pass_on()")
        script.do("game.take()")
        script.ask("game.turn").must_give(turn)
        script.ask("game.players[1].score").must_give(7)
        script.ask("game.pot").must_give(0)
    for options, cards in (("", [-3, -9, -15, -21]), ("removed=1", [-9, -15, -21])):
        started(options).ask("[game.card] + game.deck").must_give(cards)
    started("removed=3").ask("[game.card] + game.deck").must_give([-21])
    judge_game(trial, game_class, Rules=rules)


judge_test_score = catches(score, SCORE_BUGS)
judge_test_game = catches(finished.CardGame, GAME_BUGS)
