"""Judges a learner's own card strategy, by playing it."""

from parlor_teach.cards import STRATEGIES, CardGame, View
from parlor_teach.exercises.trial import Trial
from parlor_teach.game import fresh
from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _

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
