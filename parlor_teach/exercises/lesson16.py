"""The whole card game: its loop and its winners, scope, and what `global` costs."""

import re
from typing import Any

from parlor_teach.exercises import cards_strategy, cards_turns
from parlor_teach.exercises.cards_unit import READY, UNIT, from_reference
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    gives,
    must_leave_alone,
    one_each,
    predicts,
    raises,
    returns,
    stopped_by,
)
from parlor_teach.exercises.trial import Script, Trial
from parlor_teach.guard.stoppages import Cause
from parlor_teach.procedural import cards as ready
from parlor_teach.text.translation import N_, _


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


def _judge_ranking(trial: Trial, ranking: object) -> None:
    returns(_ranking, ENDINGS)(trial, ranking)
    must_leave_alone(trial, ranking, "players", ENDINGS[1][0])


def _judge_pot(trial: Trial, pay: object, collect: object) -> None:
    trial.call(collect)  # whatever the learner's own trials left in the pot
    script = Script(trial, pay=pay, collect=collect)
    for count in (2, 1):
        for _each in range(count):
            script.do("pay()")
        script.do("won = collect()")
        script.ask("won").must_give(count)


def _judge_swapped(trial: Trial, one_turn: object) -> None:
    for card in (-20, -4):
        attempt = trial.call(one_turn, [card, -9])
        attempt.must_give([-7, -30, card])
        if re.findall(r"-\d+", attempt.run.printed) != ["-7", "-30"]:
            problem = _("`{call}` should show the two cards that you hold before the take.")
            raise attempt.wrong(problem, "unshown")


WINNERS = Exercise(
    name="cards-winners",
    title=N_("Who won?"),
    answers=("winners",),
    starter="""
        def winners(players):
            ...  # a list of names
        """,
    model=from_reference("winners"),
    also_right=[
        """
        def winners(players):
            top = max(players, key=ready.player_score)
            names = []
            for player in players:
                if ready.player_score(player) >= ready.player_score(top):
                    names.append(player["name"])
            return names
        """
    ],
    judge=returns(ready.winners, ENDINGS),
    on_pass=N_("Your game will do something that the original never did: say who won."),
    hints=[
        N_("Do it in two steps. First find the best score, and then find everybody who has it."),
        N_("Make a list of all the scores. The best is the `max` of that list."),
        N_('Then collect `player["name"]` for each player whose score `== best`.'),
    ],
    mistakes=[
        Mistake(
            N_("Two players can have the same top score, and then both names belong in the list."),
            'def winners(players):\n    return [max(players, key=ready.player_score)["name"]]',
        ),
        Mistake(
            N_("Every score may be below zero, so a best that starts at 0 is never beaten."),
            Edit("for player in players])", "for player in players] + [0])"),
            gives([]),
        ),
        Mistake(
            N_("Those are the whole dictionaries. The list should have just the names."),
            Edit('[player["name"] for', "[player for"),
        ),
        Mistake(
            N_("The highest score wins, even among negatives: -19 beats -30."), Edit("max", "min")
        ),
    ],
)

GAME = Exercise(
    name="cards-play",
    title=N_("From the first card to the last"),
    answers=("play_cards",),
    starter="""
        def play_cards(names, deck, show=ready.show_table):
            table = ready.new_table(names, deck)
            ...
        """,
    model=from_reference("play_cards"),
    also_right=[
        """
        def play_cards(names, deck, show=ready.show_table):
            table = ready.new_table(names, deck)
            while True:
                show(table)
                if table["card"] == None:
                    print("Well done,", ready.winners(table["players"]))
                    return ready.winners(table["players"])
                ready.play_turn(table)
        """
    ],
    judge=cards_turns.judge_game,
    on_pass=N_("That is your third whole game. `check` has just played it with all 33 cards."),
    hints=[
        N_("Show the table once, and then loop. The loop's body is only two lines."),
        N_('The game goes on `while table["card"] is not None`.'),
        N_('After the loop, `ready.winners(table["players"])` is the list to print and return.'),
    ],
    mistakes=[
        Mistake(
            N_(
                'Loop while `table["card"] is not None`. Watch the card, and not the deck, '
                "which is empty while the last card is still on the table."
            ),
            Edit('table["card"] is not None', 'table["deck"] != []'),
            lambda wrong: wrong.reason in ("no-turn", "early"),
        ),
        Mistake(
            N_("Call the parameter, `show(table)`, so that another screen can be passed in."),
            """
            def play_cards(names, deck, show=ready.show_table):
                table = ready.new_table(names, deck)
                while table["card"] is not None:
                    ready.show_table(table)
                    ready.play_turn(table)
                return ready.winners(table["players"])
            """,
            because("unshown"),
        ),
        Mistake(
            N_("One `show(table)` goes above the loop, and one goes inside it, after the turn."),
            Edit("    show(table)\n    while", "    while"),
            because("gaps"),
        ),
        Mistake(
            N_(
                "Either the loop goes on past the last card, or you ask a question of your own. "
                "Look at the table afresh on every lap, and leave the asking to `ready.play_turn`."
            ),
            Edit("        ready.play_turn", '        input("Ready?")\n        ready.play_turn'),
            stopped_by(Cause.MORE_INPUT),
        ),
        Mistake(
            N_('`ready.winners` wants the list of players, which is `table["players"]`.'),
            Edit('winners(table["players"])', "winners(table)"),
            raises(TypeError, "string indices"),
        ),
    ],
)

PREDICT = Exercise(
    name="cards-predict-scope",
    title=N_("Which pot?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 6",
    also_right=["prediction = 1 + 5"],
    judge=predicts(6),
    on_pass=N_(
        "`double` changed a local `pot` of its own. Only `add_five` reached the global one."
    ),
    hints=[
        N_("Keep two columns on paper: the global `pot`, and any local one."),
        N_("A parameter is a local variable, even when it has the same name as a global."),
        N_("`double(pot)` returns 2, and nothing stores that. Then `add_five()` runs."),
    ],
    mistakes=[
        Mistake(
            N_("Inside `double`, `pot` is a parameter. Does changing it change the global?"),
            "prediction = 7",
        ),
        Mistake(N_("One of the two functions says `global`. That one counts."), "prediction = 1"),
    ],
)

POT = """
    pot = 0


    def pay():
        global pot
        pot += 1


    def empty_pot():
        global pot
        pot = 0


    def collect():
        won = pot
        empty_pot()
        return won
    """

BOTTOMLESS = Exercise(
    name="cards-global-pot",
    title=N_("The bottomless pot"),
    answers=("pay", "collect"),
    kind=Kind.BUG_HUNT,
    starter=POT.replace("        global pot\n", ""),
    model=POT,
    also_right=[
        """
        table = {"pot": 0}


        def pay():
            table["pot"] += 1


        def collect():
            won = table["pot"]
            table["pot"] = 0
            return won
        """
    ],
    judge=_judge_pot,
    on_pass=N_("The second bug was the worse one, because Python saw nothing wrong with it."),
    hints=[
        N_("Look for every function that puts a value into `pot`, with `=` or `+=`."),
        N_("Each of those has made a local `pot`, and left the real one alone."),
        N_("Put `global pot` at the top of `pay`, and at the top of `empty_pot`."),
    ],
    mistakes=[
        Mistake(
            N_("One down! Now the pot pays out and stays full. Which `pot` is being emptied?"),
            Edit("    global pot\n    pot = 0", "    pot = 0"),
            gives(3),
        ),
        Mistake(
            N_("`global pot` counts only inside the function that it is in. `pay` needs its own."),
            Edit("    global pot\n    pot += 1", "    pot += 1"),
            raises(UnboundLocalError),
        ),
    ],
)

TURN = """
    card = None
    hand = []


    def draw(deck):
        global card
        card = deck.pop(0)


    def show_hand():
        for held in hand:
            print("You hold", held)


    def take():
        global hand
        hand = hand + [card]


    def one_turn(deck):
        global hand
        hand = [-7, -30]
        draw(deck)
        show_hand()
        take()
        return hand
    """
MEDDLING = TURN.replace("held", "card").replace(
    "        for", "        global card, hand\n        for"
)

SWAPPED = Exercise(
    name="cards-global-swap",
    title=N_("The card that changed in mid-air"),
    answers=("one_turn",),
    kind=Kind.BUG_HUNT,
    starter=MEDDLING,
    model=TURN,
    also_right=[TURN.replace("held", "card")],
    judge=_judge_swapped,
    on_pass=N_(
        "The culprit was `show_hand`, the one function that looked as if it changed nothing."
    ),
    hints=[
        N_("`draw` and `take` are both right. What runs between them?"),
        N_("A `for` loop stores each item under a name, just as `=` does. Which name, here?"),
        N_(
            "Give the loop in `show_hand` another variable, or delete that "
            "function's `global` line."
        ),
    ],
    mistakes=[
        Mistake(
            N_(
                "Leave `one_turn` as it was. "
                "Mend `show_hand`, so that it still prints each card in the hand."
            ),
            Edit("    show_hand()\n", ""),
            because("unshown"),
        ),
    ],
)

OWN = Exercise(
    name="cards-my-strategy",
    title=N_("A player of your own"),
    answers=("my_strategy",),
    starter="""
        def my_strategy(view):
            my_cards = list(view.hands[view.seat])
            my_passes = view.passes[view.seat]
            ...  # return "take" or "pass"
        """,
    model="""
        def my_strategy(view):
            my_cards = list(view.hands[view.seat])
            my_passes = view.passes[view.seat]
            if my_passes == 0 or ready.cost(view.card, my_cards) <= view.pot + my_passes:
                return "take"
            return "pass"
        """,
    also_right=[
        'def my_strategy(view):\n    return "take"',
        """
        def my_strategy(view):
            if view.passes[view.seat] > 0 and random.random() < 0.8:
                return "pass"
            return "take"
        """,
    ],
    judge=cards_strategy.judge_own,
    on_pass=N_(
        "All of its moves were legal. Keep it safe: it is your entry for a class tournament."
    ),
    hints=[
        N_('Deal with the forced take first: `if my_passes == 0:`, return `"take"`.'),
        N_("A card is a bargain when its cost is not much more than the pot."),
        N_('Try taking when `ready.cost(view.card, my_cards) - view.pot < 10`. End with `"pass"`.'),
    ],
    mistakes=[
        Mistake(
            N_("Look at `my_passes` before you pass. When it is 0, the only move is to take."),
            Edit("my_passes == 0 or ", ""),
            because("broke"),
        ),
        Mistake(
            N_('A view is an object, and not a dictionary. Write `view.card` for `view["card"]`.'),
            Edit("view.card", 'view["card"]'),
            raises(TypeError, "tuple indices"),
        ),
    ],
)

RANKING = Exercise(
    name="cards-ranking",
    title=N_("The results table"),
    answers=("ranking",),
    stretch=True,
    starter="""
        def ranking(players):
            ...
        """,
    model="""
        def ranking(players):
            scores = [ready.player_score(player) for player in players]
            places = []
            for player in sorted(players, key=ready.player_score, reverse=True):
                better = [score for score in scores if score > ready.player_score(player)]
                places.append((len(better) + 1, player["name"]))
            return places
        """,
    also_right=[
        """
        def ranking(players):
            left, places = list(players), []
            while left:
                place, best = len(places) + 1, ready.winners(left)
                places += [(place, name) for name in best]
                left = [player for player in left if player["name"] not in best]
            return places
        """
    ],
    judge=_judge_ranking,
    on_pass=N_("The Olympics count places this way too: two golds mean no silver."),
    hints=[
        N_("`sorted(players, key=ready.player_score, reverse=True)` puts the best first."),
        N_("Your place depends only on how many players did better than you."),
        N_("For each player, count the scores that are higher than theirs, and add 1."),
    ],
    mistakes=[
        Mistake(
            N_("Equal scores share a place, so counting 1, 2, 3 down the list is not enough."),
            Edit("len(better) + 1", "len(places) + 1"),
        ),
    ],
)

LESSON = Lesson(
    stem="16_the_whole_card_game",
    title=N_("The whole card game"),
    unit=UNIT,
    imports=READY,
    exercises=[WINNERS, GAME, PREDICT, BOTTOMLESS, SWAPPED, OWN, RANKING],
)
