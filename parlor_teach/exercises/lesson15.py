"""Take it or pass: lists of dictionaries, and functions that change what they are handed."""

from parlor_teach.exercises import cards_turns
from parlor_teach.exercises.cards_unit import READY, UNIT, from_reference
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    gives,
    predicts,
    raises,
    returns,
    stopped_by,
    wrong_about,
)
from parlor_teach.guard.stoppages import Cause
from parlor_teach.procedural import cards as ready
from parlor_teach.text.translation import N_

SEATED = [
    {"name": "Ann", "cards": [-5, -20], "passes": 9},
    {"name": "Bo", "cards": [-6], "passes": 9},
]

PLAYERS = Exercise(
    name="cards-new-players",
    title=N_("Everybody's card"),
    answers=("new_players",),
    kind=Kind.BUG_HUNT,
    starter="""
        def new_players(names):
            players = []
            no_cards = []
            for name in names:
                players.append({"name": name, "cards": no_cards, "passes": 9})
            return players
        """,
    model="""
        def new_players(names):
            players = []
            for name in names:
                players.append({"name": name, "cards": [], "passes": 9})
            return players
        """,
    also_right=[from_reference("new_players")],
    judge=cards_turns.judge_players,
    on_pass=N_("Each lap makes a new empty list, so each player has a hand of their own."),
    hints=[
        N_(
            "The clue gives a card to Ann, and then finds it in Bo's hand. "
            "How many hands are there?"
        ),
        N_("`no_cards = []` runs once, and every player gets a label for that one list."),
        N_("Make the empty list inside the loop, or write `[]` straight into the dictionary."),
    ],
    mistakes=[
        Mistake(
            N_("The players still share one list. A `[]` has to run once for each of them."),
            """
            def new_players(names):
                empty = []
                return [{"name": name, "cards": empty, "passes": 9} for name in names]
            """,
            wrong_about("players[1]"),
        ),
    ],
)

TABLE = Exercise(
    name="cards-new-table",
    title=N_("Lay the table"),
    answers=("new_table",),
    starter="""
        def new_table(names, deck):
            players = ready.new_players(names)
            ...  # return the dictionary
        """,
    model=from_reference("new_table"),
    also_right=[
        """
        def new_table(names, deck):
            table = {"pot": 0, "turn": 0, "deck": list(deck)}
            table["card"] = table["deck"].pop(0)
            table["players"] = ready.new_players(names)
            return table
        """
    ],
    judge=cards_turns.judge_table,
    on_pass=N_("One value now holds a whole game. Anything that is handed the table has it all."),
    hints=[
        N_("Return one dictionary, with the five keys from the table above."),
        N_("The top card is `deck[0]`. The rest of the deck is a slice."),
        N_('It starts `{"players": players, "turn": 0, "card": deck[0], "deck": deck[1:]`.'),
    ],
    mistakes=[
        Mistake(
            N_("The top card is on the table now, so it must not be in the deck as well."),
            Edit("deck[1:]", "deck"),
        ),
        Mistake(
            N_(
                "`pop` has changed the caller's deck. "
                "Leave it whole, so a deal can be played again."
            ),
            Edit('deck[0], "deck": deck[1:]', 'deck.pop(0), "deck": deck'),
            wrong_about("deck"),
        ),
        Mistake(N_("The first player's index is 0."), Edit('"turn": 0', '"turn": 1')),
        Mistake(
            N_("That slice is a list with one card in it. The card itself needs no colon."),
            Edit("deck[0]", "deck[:1]"),
            gives([-10]),
        ),
    ],
)

PREDICT = Exercise(
    name="cards-predict-handed",
    title=N_("Did it change?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 8",
    also_right=["prediction = 9 - 1"],
    judge=predicts(8),
    on_pass=N_(
        "To change what is in a dictionary, the line has to name the dictionary and the key."
    ),
    hints=[
        N_("`player` and `ann` are two names for one dictionary. Which lines store into it?"),
        N_("`left` starts as 9. Does `left -= 5` have any square brackets on its left?"),
        N_(
            "`left -= 5` only points the name `left` at another number. The last line is different."
        ),
    ],
    mistakes=[
        Mistake(
            N_(
                "`left` is a variable of its own. "
                "Giving it a new value does not touch the dictionary."
            ),
            "prediction = 3",
        ),
        Mistake(
            N_("The function was handed Ann's own dictionary, and not a copy of it."),
            "prediction = 9",
        ),
    ],
)

NEXT = Exercise(
    name="cards-next-turn",
    title=N_("Round the table"),
    answers=("next_turn",),
    starter="""
        def next_turn(table):
            ...
        """,
    model=from_reference("next_turn"),
    also_right=[
        """
        def next_turn(table):
            table["turn"] += 1
            if table["turn"] == len(table["players"]):
                table["turn"] = 0
        """
    ],
    judge=cards_turns.changes_table("next_turn"),
    on_pass=N_("It works for two players or for eight, because it counts them every time."),
    hints=[
        N_('Add 1 to `table["turn"]`. What has to happen after the last player?'),
        N_("`cycle` went round three throws with `% 3`. Here you go round the players."),
        N_('Store `(table["turn"] + 1) % len(table["players"])` back into `table["turn"]`.'),
    ],
    mistakes=[
        Mistake(
            N_(
                "There is no player at that index. After the last one, go back to 0. "
                "If you used `%`, remember that Python does it before `+`."
            ),
            'def next_turn(table):\n    table["turn"] += 1',
        ),
        Mistake(
            N_("That works for three players only. Count how many there are at this table."),
            Edit('len(table["players"])', "3"),
        ),
        Mistake(
            N_('The table has not changed. Store the new number in `table["turn"]`.'),
            Edit('table["turn"] =', "return"),
        ),
    ],
)

PASS = Exercise(
    name="cards-pass",
    title=N_("No, thank you"),
    answers=("pass_card",),
    starter="""
        def pass_card(table):
            player = ready.current_player(table)
            ...
        """,
    model=from_reference("pass_card"),
    also_right=[
        """
        def pass_card(table):
            table["pot"] = table["pot"] + 1
            table["players"][table["turn"]]["passes"] -= 1
            ready.next_turn(table)
            return table
        """
    ],
    judge=cards_turns.changes_table("pass_card"),
    on_pass=N_("One pass card leaves a hand and one joins the pot, so none is ever made or lost."),
    hints=[
        N_("Three things change, so you need three more lines."),
        N_("The pass cards are in `player`, and the pot is in `table`."),
        N_('Start with `player["passes"] -= 1`, and end with `ready.next_turn(table)`.'),
    ],
    mistakes=[
        Mistake(
            N_('Passing has to cost the player one from `player["passes"]`.'),
            Edit('    player["passes"] -= 1\n', ""),
            wrong_about('["passes"]'),
        ),
        Mistake(
            N_("The pot grows by one with every pass, whatever was in it already."),
            Edit('["pot"] += 1', '["pot"] = 1'),
            wrong_about('["pot"]'),
        ),
        Mistake(
            N_("The card has to move on to the next player, once. Call `ready.next_turn(table)`."),
            Edit("    ready.next_turn(table)", ""),
            wrong_about('["turn"]'),
        ),
    ],
)

TAKE = Exercise(
    name="cards-take",
    title=N_("Oh, all right then"),
    answers=("take_card",),
    starter="""
        def take_card(table):
            player = ready.current_player(table)
            ...
        """,
    model=from_reference("take_card"),
    also_right=[
        """
        def take_card(table):
            player = ready.current_player(table)
            ready.next_turn(table)
            player["cards"] = sorted(player["cards"] + [table["card"]])
            player["passes"], table["pot"] = player["passes"] + table["pot"], 0
            ready.draw_card(table)
        """
    ],
    judge=cards_turns.changes_table("take_card"),
    on_pass=N_("Those are both of the game's moves. Keep them: lesson 18 will want them again."),
    hints=[
        N_("Write one line for each of the five steps, in the order that they are listed."),
        N_('The hand is a list, `player["cards"]`, and what you append is `table["card"]`.'),
        N_('Add `table["pot"]` to `player["passes"]` first, and only then set the pot to 0.'),
    ],
    mistakes=[
        Mistake(
            N_("Append the card on the table to the hand, before the next card is drawn over it."),
            Edit('    player["cards"]', '    ready.draw_card(table)\n    player["cards"]'),
            wrong_about('["cards"]'),
        ),
        Mistake(
            N_(
                "The taker gets the pot on top of their own pass cards. Add it before you empty it."
            ),
            Edit('    player["passes"]', '    table["pot"] = 0\n    player["passes"]'),
            wrong_about('["passes"]'),
        ),
        Mistake(
            N_("The pot has been paid out, and it is still full. Set it back to 0."),
            Edit('    table["pot"] = 0\n', ""),
            wrong_about('["pot"]'),
        ),
        Mistake(
            N_(
                "`ready.draw_card(table)` changes the table itself, and returns nothing. "
                "Call it once."
            ),
            Edit("ready.draw_card(table)", 'table["card"] = ready.draw_card(table)'),
            wrong_about('["card"]'),
        ),
        Mistake(
            N_("After a take, it is the next player who decides about the new card."),
            Edit("    ready.next_turn(table)", ""),
            wrong_about('["turn"]'),
        ),
    ],
)

TURN = Exercise(
    name="cards-play-turn",
    title=N_("One whole turn"),
    answers=("play_turn",),
    starter="""
        def play_turn(table):
            player = ready.current_player(table)
            name, card = player["name"], table["card"]
            ...
        """,
    model=from_reference("play_turn"),
    also_right=[
        """
        def play_turn(table):
            player = ready.current_player(table)
            print(player["name"], "looks at", table["card"])
            if player["passes"] == 0:
                print("No choice.")
            if player["passes"] > 0 and input("Take? ") == "n":
                ready.pass_card(table)
            else:
                ready.take_card(table)
        """
    ],
    judge=cards_turns.judge_turn,
    on_pass=N_("Nobody is asked a question that has only one answer."),
    hints=[
        N_("There are three ways for a turn to go, so use `if`, `elif` and `else`."),
        N_('The forced take comes first: `if player["passes"] == 0:`.'),
        N_('The second branch is `elif ready.ask_yes(f"{name}, take {card}?"):`.'),
    ],
    mistakes=[
        Mistake(
            N_("Ask once at most, and not at all when the player has no pass cards."),
            Edit('player["passes"] == 0', "False"),
            stopped_by(Cause.MORE_INPUT),
        ),
        Mistake(
            N_(
                "Yes means take. Ask with `ready.ask_yes`, which gives `True` or "
                '`False`, and never `"y"`.'
            ),
            Edit('take {card}?"):', 'take {card}?") == "y":'),
        ),
        Mistake(
            N_(
                "Put the name and the card into the question, and into what you "
                "print for a forced take."
            ),
            Edit('f"{name} has no pass cards, and has to take {card}."', '"You must take it."'),
            because("untold"),
        ),
        Mistake(
            N_(
                "Taking with no question looks like a bug. Print that there are no pass cards left."
            ),
            """
            def play_turn(table):
                player = ready.current_player(table)
                print(player["name"], "looks at", table["card"])
                if player["passes"] == 0 or ready.ask_yes("Take it?"):
                    ready.take_card(table)
                else:
                    ready.pass_card(table)
            """,
            because("unexplained"),
        ),
        Mistake(
            N_("`ready.ask_yes` needs the question to ask, as one string."),
            Edit('f"{name}, take {card}?"', ""),
            raises(TypeError, "ask_yes"),
        ),
    ],
)

OWNER = Exercise(
    name="cards-owner",
    title=N_("Who has it?"),
    answers=("owner_of",),
    stretch=True,
    starter="""
        def owner_of(card, players):
            ...
        """,
    model="""
        def owner_of(card, players):
            for player in players:
                if card in player["cards"]:
                    return player["name"]
            return ""
        """,
    also_right=[
        """
        def owner_of(card, players):
            names = [player["name"] for player in players if card in player["cards"]]
            return (names + [""])[0]
        """
    ],
    judge=returns(ready.owner_of, [(card, SEATED) for card in (-5, -6, -20, -7)]),
    on_pass=N_("In lesson 17, this puts a name beside every card on the screen."),
    hints=[
        N_("Look at each player in turn, and stop as soon as you find the card."),
        N_('The question for one player is `card in player["cards"]`.'),
        N_('Return the name from inside the loop. `return ""` goes after the loop has ended.'),
    ],
    mistakes=[
        Mistake(
            N_(
                "It gives up after the first player. "
                'Only say `""` when all of them have been asked.'
            ),
            Edit('    return ""', '        return ""'),
        ),
        Mistake(
            N_("`in` on a dictionary looks at its keys. Look in the player's list of cards."),
            Edit('in player["cards"]', "in player"),
        ),
    ],
)

LESSON = Lesson(
    stem="15_take_it_or_pass",
    title=N_("Take it or pass"),
    unit=UNIT,
    imports=READY,
    exercises=[PLAYERS, TABLE, PREDICT, NEXT, PASS, TAKE, TURN, OWNER],
)
