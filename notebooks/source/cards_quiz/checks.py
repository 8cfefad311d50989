"""The judges of the Pass the Negatives quiz that are programs."""

import json

from parlor_teach.judging.judges import must_leave_alone, returns
from parlor_teach.judging.trial import Script, Trial
from parlor_teach.text.phrasebook import Phrasebook

from ..common.cards import NAMES

_ = Phrasebook.beside(__file__)


def judge_worst(trial: Trial, worst: object) -> None:
    cases = [([-9, -30, -4, -17], 2), ([-5, -6], 1), ([-8, -20], 2), ([-3], 0)]
    returns(lambda cards, count: sorted(cards)[:count], cases)(trial, worst)
    must_leave_alone(trial, worst, "cards", *cases[0])


def judge_tax(trial: Trial, tax: object) -> None:
    for before, after in (([9, 3], [8, 2]), ([0, 5, 1], [0, 4, 0])):
        script = Script(trial, tax=tax)
        seated = zip(NAMES, before, strict=False)
        players = [{"name": name, "cards": [], "passes": count} for name, count in seated]
        script.do(f'table = {{"pot": 4, "players": {json.dumps(players)}}}')
        script.do("tax(table)")
        script.ask('[player["passes"] for player in table["players"]]').must_give(after)
        script.ask('table["pot"]').must_give(6)


def judge_pile(trial: Trial, pile: object) -> None:
    script = Script(trial, Discards=pile)
    script.do("left, right = Discards(), Discards()")
    top = script.ask("left.top")
    if callable(top.run.value):
        raise top.wrong(_("`{call}` is still a method. It should give a value, with no brackets."))
    top.must_give(None)
    for card in (-7, -20, -3):
        script.do(f"left.throw({card})")
        script.ask("left.top").must_give(card)
    script.ask("left.cards").must_give([-7, -20, -3])
    script.ask("right.cards").must_give([])
