"""The judges of lesson 16 that are programs."""

import copy
import re
from typing import Any

from parlor_teach.cards import STRATEGIES, CardGame, View
from parlor_teach.game import fresh
from parlor_teach.judging.judges import every, must_leave_alone, one_each, returns
from parlor_teach.judging.trial import Attempt, Script, Trial
from parlor_teach.procedural import cards as ready
from parlor_teach.text.message import Message, say, show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.card_deals import DEALS, tables_through, whole_deal
from ..common.cards import NAMES, must_crown_only, shows

_ = Phrasebook.beside(__file__)


GAMES = 6
RIVALS = ("random", "careful", "bold")


def legal_move(trial: Trial, player: object, view: View) -> str:
    attempt = trial.call(player, view)
    move = attempt.run.value
    if move not in ("take", "pass"):
        problem = _("`{call}` gave `{got}`, but it should give `{take}` or `{no}`.")
        raise attempt.wrong(problem, "not-a-move", take='"take"', no='"pass"')
    if move == "pass" and view.passes[view.seat] == 0:
        problem = _("`{call}` passed, in a view where it had no pass cards left.")
        raise attempt.wrong(problem, "broke")
    return str(move)


def judge_own(trial: Trial, strategy: object) -> Message:
    penniless = CardGame(3, [-35, -4])
    penniless.passes[1], penniless.turn = 0, 1
    for view in (CardGame(3, [-20, -4]).view(), penniless.view()):
        legal_move(trial, trial.call(fresh, strategy).run.value, view)
    record = []
    for rival in RIVALS:
        wins = 0
        for number in range(GAMES):
            game, seat = CardGame(3), number % 3
            player = trial.call(fresh, strategy).run.value
            while not game.is_over:
                view = game.view()
                mine = game.turn == seat
                game.play(legal_move(trial, player, view) if mine else STRATEGIES[rival](view))
            wins += seat in game.winners
        record.append(_("{wins} against `{rival}`").format(wins=wins, rival=rival))
    remark = _("It played {games} games against each of three opponents. Games won: {record}.")
    return say(remark.format(games=GAMES, record=_(", ").join(record)))


def _seated(*holdings: tuple[list[int], int]) -> list[dict[str, Any]]:
    return [
        {"name": name, "cards": cards, "passes": passes}
        for name, (cards, passes) in zip(("Zed", "Ann", "Bo"), holdings, strict=False)
    ]


ENDINGS = one_each(
    _seated(([-4], 9), ([-30], 9)),
    _seated(([-30], 0), ([-20], 1)),
    _seated(([-10], 5), ([-12], 7)),
    _seated(([-10], 0), ([-12], 7)),
    _seated(([-25], 3), ([-20, -21], 3), ([-23], 3)),
    _seated(([-35, -33, -31, -29, -27], 0), ([-34, -32, -30, -28, -26], 0)),
    _seated(([-9], 4), ([-30], 4), ([-5], 0)),
)


def _ranking(players: list[dict[str, Any]]) -> list[tuple[int, str]]:
    scores = [ready.player_score(each) for each in players]
    return [
        (1 + sum(other > ready.player_score(each) for other in scores), each["name"])
        for each in sorted(players, key=ready.player_score, reverse=True)
    ]


def judge_ranking(trial: Trial, ranking: object) -> None:
    returns(_ranking, ENDINGS)(trial, ranking)
    must_leave_alone(trial, ranking, "players", ENDINGS[1][0])


def judge_play_cards(trial: Trial, play_cards: object) -> None:
    def judge_one(deal: tuple[int, list[int], str]) -> None:
        players, deck, replies = deal
        tables, shown = tables_through(*deal), []

        def show_table(table: dict[str, Any]) -> None:
            shown.append(copy.deepcopy(table))

        attempt = trial.call(play_cards, NAMES[:players], deck, show_table, replies=replies)
        if not attempt.run.typed:
            raise attempt.wrong(_("`{call}` ended before anybody had a turn."), "no-turn")
        if not shown:
            raise attempt.wrong(_("`{call}` never called `show`."), "unshown")
        if shown[-1]["card"] is not None and len(shown) < len(tables) - 1:
            raise attempt.wrong(_("`{call}` did not show the game through to its end."), "early")
        if any(table not in shown for table in tables):
            problem = _("`{call}` should show the table at the start, and after every turn.")
            raise attempt.wrong(problem, "gaps")
        best = ready.winners(tables[-1]["players"])
        attempt.must_give(best)
        _must_announce(attempt, best)

    every([*DEALS, whole_deal(4)], judge_one)


def _must_announce(attempt: Attempt, winners: list[str]) -> None:
    """The last turn's own line names a player too, so it is left out."""
    ending = attempt.run.printed[attempt.run.typed_at[-1] :].partition("\n")[2]
    if not all(shows(ending, name) for name in winners):
        problem = _("`{call}` should end by printing every winner: `{names}`.")
        raise attempt.wrong(problem, "unannounced", names=show(winners))
    must_crown_only(attempt, ending, winners)


def judge_pot(trial: Trial, pay: object, collect: object) -> None:
    trial.call(collect)  # whatever the learner's own trials left in the pot
    script = Script(trial, pay=pay, collect=collect)
    for count in (2, 1):
        for _each in range(count):
            script.do("pay()")
        script.do("won = collect()")
        script.ask("won").must_give(count)


def judge_swapped(trial: Trial, one_turn: object) -> None:
    for card in (-20, -4):
        attempt = trial.call(one_turn, [card, -9])
        attempt.must_give([-7, -30, card])
        if re.findall(r"-\d+", attempt.run.printed) != ["-7", "-30"]:
            problem = _("`{call}` should show the two cards that you hold before the take.")
            raise attempt.wrong(problem, "unshown")


judge_winners = returns(ready.winners, ENDINGS)
