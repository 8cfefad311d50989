"""The quiz after lesson 19."""

import json

from parlor_teach.exercises.cards_unit import NAMES, UNIT
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson
from parlor_teach.exercises.judges import must_leave_alone, predicts_unaided, returns
from parlor_teach.exercises.trial import Script, Trial
from parlor_teach.text.translation import N_, _


def _judge_worst(trial: Trial, worst: object) -> None:
    cases = [([-9, -30, -4, -17], 2), ([-5, -6], 1), ([-8, -20], 2), ([-3], 0)]
    returns(lambda cards, count: sorted(cards)[:count], cases)(trial, worst)
    must_leave_alone(trial, worst, "cards", *cases[0])


def _judge_tax(trial: Trial, tax: object) -> None:
    for before, after in (([9, 3], [8, 2]), ([0, 5, 1], [0, 4, 0])):
        script = Script(trial, tax=tax)
        seated = zip(NAMES, before, strict=False)
        players = [{"name": name, "cards": [], "passes": count} for name, count in seated]
        script.do(f'table = {{"pot": 4, "players": {json.dumps(players)}}}')
        script.do("tax(table)")
        script.ask('[player["passes"] for player in table["players"]]').must_give(after)
        script.ask('table["pot"]').must_give(6)


def _judge_pile(trial: Trial, pile: object) -> None:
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


PREDICT = Exercise(
    name="quiz-cards-trace",
    title=N_("What is in the hand?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a list",
    model="prediction = [-5, -9]",
    also_right=["prediction = [-5] + [-9]"],
    judge=predicts_unaided([-5, -9]),
    on_pass=N_("The first `append` reached the real list. After the `=`, the name meant another."),
)

WORST = Exercise(
    name="quiz-cards-worst",
    title=N_("The worst cards"),
    answers=("worst",),
    kind=Kind.BUG_HUNT,
    starter="def worst(cards, count):\n    cards.sort()\n    return cards[1:count]",
    model="def worst(cards, count):\n    return sorted(cards)[:count]",
    also_right=[Edit("[:count]", "[0:count]")],
    judge=_judge_worst,
    on_pass=N_("The slice starts at the start, and the hand is left as it was."),
)

TAX = Exercise(
    name="quiz-cards-tax",
    title=N_("A tax on everybody"),
    answers=("tax",),
    starter="def tax(table):\n    ...",
    model="""
        def tax(table):
            for player in table["players"]:
                if player["passes"] > 0:
                    player["passes"] -= 1
                    table["pot"] += 1
        """,
    also_right=[Edit("> 0", "!= 0"), Edit("+= 1", '+= 1\n            print(player["name"])')],
    judge=_judge_tax,
    on_pass=N_("The pot gains just what the players lose."),
)

DISCARDS = Exercise(
    name="quiz-cards-discards",
    title=N_("The discard pile"),
    answers=("Discards",),
    starter="class Discards:\n    ...",
    model="""
        class Discards:
            def __init__(self):
                self.cards = []

            def throw(self, card):
                self.cards.append(card)

            @property
            def top(self):
                if self.cards == []:
                    return None
                return self.cards[-1]
        """,
    also_right=[Edit("self.cards == []", "len(self.cards) == 0")],
    judge=_judge_pile,
    on_pass=N_("Each pile has its own cards, and its top is always up to date."),
)

LESSON = Lesson(
    stem="quizzes/cards_quiz",
    title=N_("Pass the Negatives quiz"),
    unit=UNIT,
    after="19",
    imports="from dataclasses import dataclass, field",
    exercises=[PREDICT, WORST, TAX, DISCARDS],
)
