"""Cards and runs: changing a list in place, two names for one list, sorting and slices."""

from parlor_teach.cards.rules import CARDS, runs
from parlor_teach.exercises.cards_unit import HANDS, READY, UNIT, from_reference
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    every,
    gives,
    must_leave_alone,
    one_each,
    predicts,
    raises,
    returns,
)
from parlor_teach.exercises.trial import Attempt, Script, Trial
from parlor_teach.procedural import cards as ready
from parlor_teach.text.message import show
from parlor_teach.text.translation import N_, _


def _numbers_from(attempt: Attempt) -> list[int]:
    got = attempt.run.value
    if not isinstance(got, list) or not all(type(each) is int for each in got):
        raise attempt.wrong(_("`{call}` gave `{got}`, but it should give a list of cards."), "kind")
    return got


def _judge_deck(trial: Trial, new_deck: object) -> None:
    attempt = trial.call(new_deck)
    deck = _numbers_from(attempt)
    if strays := [card for card in deck if card not in CARDS]:
        problem = _("`{call}` gave a deck with `{card}` in it. The cards are -3 to -35.")
        raise attempt.wrong(problem, "positive" if min(deck) > 0 else "ends", card=strays[0])
    if missing := [card for card in CARDS if card not in deck]:
        problem = _("`{call}` gave a deck with no `{card}` in it.")
        raise attempt.wrong(
            problem,
            "dice" if len(set(deck)) < len(deck) else "ends" if deck else "empty",
            card=missing[0],
        )
    if len(deck) != len(CARDS):
        problem = _("`{call}` gave {count} cards, but there are 33.")
        raise attempt.wrong(problem, count=len(deck))
    first = list(deck)
    again = trial.call(new_deck).run.value
    if again is deck:
        raise attempt.wrong(_("`{call}` hands out the very same list every time."), "shared")
    if again == first:
        raise attempt.wrong(_("`{call}` gives the cards in the same order every time."), "ordered")


def _judge_to_come(trial: Trial, still_to_come: object) -> None:
    for deck in ([-20, -5, -31], [-9, -30, -4, -10], []):
        script = Script(trial, still_to_come=still_to_come)
        script.do(f"deck = {deck}")
        script.do("shown = still_to_come(deck)")
        script.ask("shown").must_give(sorted(deck, reverse=True))
        script.ask("deck").must_give(deck)


def _judge_cut(trial: Trial, cut: object) -> None:
    def judge_one(case: tuple[list[int], int]) -> None:
        deck, place = case
        trial.call(cut, deck, place).must_give(deck[place:] + deck[:place])

    five = [-3, -4, -5, -6, -7]
    every([(five, 2), (five, 1), (five, 4), ([-30, -8, -19], 1), (five, 0)], judge_one)
    must_leave_alone(trial, cut, "deck", five, 2)


def _judge_counted(trial: Trial, counted: object) -> None:
    def judge_one(hand: list[int]) -> None:
        attempt, want = trial.call(counted, hand), ready.counted(hand)
        if sorted(_numbers_from(attempt)) != sorted(want):
            attempt.must_give(want)
        must_leave_alone(trial, counted, "cards", hand)

    every(HANDS, judge_one)


def _judge_cost(trial: Trial, cost: object) -> None:
    def judge_one(case: tuple[int, list[int]]) -> None:
        card, hand = case
        trial.call(cost, card, hand).must_give(ready.cost(card, hand))
        script = Script(trial, cost=cost)
        script.do(f"hand = {show(hand)}")
        script.do(f"cost({card}, hand)")
        script.ask("hand").must_give(hand)

    hands: tuple[list[int], ...] = (
        [],
        [-10],
        [-19],
        [-21],
        [-19, -21],
        [-22, -21, -5],
        [-17, -18, -19, -21, -22],
    )
    every([*((-20, hand) for hand in hands), (-3, [-4]), (-35, [-3])], judge_one)


DECK = Exercise(
    name="cards-new-deck",
    title=N_("A fresh deck"),
    answers=("new_deck",),
    starter="""
        def new_deck():
            ...  # make the 33 cards, shuffle them, and return them
        """,
    model=from_reference("new_deck"),
    also_right=[
        Edit("list(range(-35, -2))", "[-number for number in range(3, 36)]"),
        "def new_deck():\n    return random.sample(range(-35, -2), 33)",
    ],
    judge=_judge_deck,
    on_pass=N_("No two games will be alike: the number of orders for 33 cards is 37 digits long."),
    hints=[
        N_("Three lines will do: make a list, shuffle it, and return it."),
        N_("`range` counts upwards, from -35, and stops just before its second number."),
        N_("The list is `list(range(-35, -2))`. Give `random.shuffle(deck)` a line to itself."),
    ],
    mistakes=[
        Mistake(
            N_(
                "`random.shuffle` changes the list and gives back `None`. "
                "Call it on a line of its own, and then return the list."
            ),
            Edit("    random.shuffle(deck)", "    deck = random.shuffle(deck)"),
            gives(None),
        ),
        Mistake(
            N_(
                "Look at both ends of your `range`. It includes its first number, but not its last."
            ),
            Edit("-2", "-3"),
            because("ends"),
        ),
        Mistake(
            N_("The deck is empty. `range` counts upwards, so it has to start at -35, the lowest."),
            Edit("-35, -2", "-3, -36"),
            because("empty"),
        ),
        Mistake(
            N_("Picking at random gives some cards twice. Make one of each, and then shuffle."),
            "def new_deck():\n    return [random.randint(-35, -3) for each in range(33)]",
            because("dice"),
        ),
        Mistake(
            N_("Square brackets put the whole `range` in as one item. Use `list( )` to unroll it."),
            Edit("list(range(-35, -2))", "[range(-35, -2)]"),
            lambda wrong: wrong.reason == "kind" and "range" in str(wrong.got),
        ),
        Mistake(
            N_("Every card in this game is below zero."),
            Edit("-35, -2", "3, 36"),
            because("positive"),
        ),
        Mistake(
            N_("A `range` cannot be changed, so it cannot be shuffled. Put `list( )` round it."),
            Edit("list(range(-35, -2))", "range(-35, -2)"),
            raises(TypeError, "'range' object"),
        ),
        Mistake(
            N_("All the cards are there. Now mix them up, with `random.shuffle(deck)`."),
            Edit("    random.shuffle(deck)\n", ""),
            because("ordered"),
        ),
        Mistake(
            N_("Make the list inside the function, so that each game gets a deck of its own."),
            "DECK = list(range(-35, -2))\n\n\n"
            "def new_deck():\n    random.shuffle(DECK)\n    return DECK",
            because("shared"),
        ),
    ],
)

PREDICT = Exercise(
    name="cards-predict-alias",
    title=N_("Whose cards?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 3",
    also_right=["prediction = 2 + 1"],
    judge=predicts(3),
    on_pass=N_("`held` is the same list as `hand`, so its card counts. `spare` is another list."),
    hints=[
        N_("Draw it: a box for each list, and an arrow from each name. How many boxes are there?"),
        N_("Only `[ ]` and `list( )` made new lists. `held = hand` made a second arrow."),
        N_("`hand` starts with two cards. Which of the `append` lines reach its box?"),
    ],
    mistakes=[
        Mistake(
            N_("`held = hand` does not copy. What does `held.append` change?"), "prediction = 2"
        ),
        Mistake(
            N_("`list(hand)` is a copy. What is added to a copy stays in the copy."),
            "prediction = 5",
        ),
    ],
)

TO_COME = Exercise(
    name="cards-still-to-come",
    title=N_("The deck that unshuffled itself"),
    answers=("still_to_come",),
    kind=Kind.BUG_HUNT,
    starter="""
        def still_to_come(deck):
            in_order = deck
            in_order.sort(reverse=True)
            return in_order
        """,
    model="""
        def still_to_come(deck):
            return sorted(deck, reverse=True)
        """,
    also_right=[
        Edit(
            "return sorted(deck, reverse=True)",
            "in_order = list(deck)\n    in_order.sort(reverse=True)\n    return in_order",
        )
    ],
    judge=_judge_to_come,
    on_pass=N_("The players see which cards are left, and the order stays a secret."),
    hints=[
        N_("The list that comes back is right. Look at what has happened to `deck`."),
        N_("After `in_order = deck`, how many lists are there?"),
        N_("Sort a copy, made with `list(deck)`. Or use `sorted`, which makes the copy for you."),
    ],
    mistakes=[
        Mistake(
            N_("That still sorts the real deck. A new name is not a new list."),
            "def still_to_come(deck):\n    deck.sort(reverse=True)\n    return deck",
            lambda wrong: wrong.call == "deck",
        ),
        Mistake(
            N_("`.sort` gives back `None`. It is `sorted` that gives back a list."),
            Edit("sorted(deck, reverse=True)", "list(deck).sort(reverse=True)"),
            gives(None),
        ),
        Mistake(
            N_("Nearest zero comes first, so keep `reverse=True`."), Edit(", reverse=True", "")
        ),
    ],
)

CUT = Exercise(
    name="cards-cut",
    title=N_("Cut the deck"),
    answers=("cut",),
    starter="""
        def cut(deck, count):
            ...  # the top `count` cards go to the bottom
        """,
    model="""
        def cut(deck, count):
            return deck[count:] + deck[:count]
        """,
    also_right=[
        """
        def cut(deck, count):
            cards = list(deck)
            for lap in range(count):
                cards.append(cards.pop(0))
            return cards
        """
    ],
    judge=_judge_cut,
    on_pass=N_("The same number in both slices means that no card is lost, and none is doubled."),
    hints=[
        N_("There are two packets: the top `count` cards, and all the rest. Each is a slice."),
        N_("The top packet is `deck[:count]`. Where does the colon go for the other one?"),
        N_("Join them with `+`, with `deck[count:]` in front."),
    ],
    mistakes=[
        Mistake(
            N_("You put the two packets back as they were. The top one goes underneath."),
            Edit("deck[count:] + deck[:count]", "deck[:count] + deck[count:]"),
        ),
        Mistake(
            N_("A card has gone missing. `deck[count:]` already starts where `deck[:count]` ends."),
            Edit("deck[count:]", "deck[count + 1:]"),
        ),
        Mistake(
            N_("With no colon, that is one card and not a slice. `+` needs a list on each side."),
            Edit("deck[:count]", "deck[count]"),
            raises(TypeError, "list"),
        ),
    ],
)

COUNTED = Exercise(
    name="cards-counted",
    title=N_("Which cards count?"),
    answers=("counted",),
    starter="""
        def counted(cards):
            ...  # return a new list
        """,
    model=from_reference("counted"),
    also_right=[
        """
        def counted(cards):
            kept = []
            before = 0
            for card in sorted(cards, reverse=True):
                if before - card != 1:
                    kept.append(card)
                before = card
            return kept
        """
    ],
    judge=_judge_counted,
    on_pass=N_("It copes with runs of any length, however the hand is jumbled."),
    hints=[
        N_("Ask one question of each card: is the card that would cancel it in this hand?"),
        N_("-16 is cancelled by -15, and -15 is `-16 + 1`."),
        N_("Loop over `cards`, and keep each one for which `card + 1 not in cards`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "That keeps the far end of each run. "
                "Below zero, `card + 1` is the nearer neighbour."
            ),
            Edit("card + 1", "card - 1"),
        ),
        Mistake(
            N_("Those are the cancelled cards. You want all the others."), Edit("not in", "in")
        ),
        Mistake(
            N_(
                "That is the player's real hand. "
                "Finding the score should not take it apart, or reorder it."
            ),
            """
            def counted(cards):
                for card in sorted(cards):
                    if card + 1 in cards:
                        cards.remove(card)
                return cards
            """,
            because("meddles"),
        ),
    ],
)

SCORE = Exercise(
    name="cards-score",
    title=N_("The score"),
    answers=("score",),
    starter="""
        def score(cards, passes):
            ...
        """,
    model=from_reference("score"),
    also_right=[
        """
        def score(cards, passes):
            for card in cards:
                if card + 1 not in cards:
                    passes += card
            return passes
        """
    ],
    judge=returns(ready.score, [(hand, passes) for passes in (0, 4, 18) for hand in HANDS]),
    on_pass=N_("Try it on a whole deck and 18 pass cards. Taking everything is not so bad!"),
    hints=[
        N_("There are two parts: the cards that count, and the pass cards."),
        N_("`ready.counted(cards)` is a list of numbers, and `sum` adds a list up."),
        N_("The cards are negative already, so add `passes` to their sum."),
    ],
    mistakes=[
        Mistake(
            N_("That adds up every card. Leave out the ones that a run cancels."),
            Edit("ready.counted(cards)", "cards"),
        ),
        Mistake(N_("Each pass card is worth one point."), Edit(" + passes", "")),
        Mistake(N_("Pass cards are good to have: they add."), Edit("+ passes", "- passes")),
        Mistake(
            N_("The cards have their minus signs already. Taking them away makes them positive."),
            Edit("sum(ready.counted(cards)) + passes", "passes - sum(ready.counted(cards))"),
        ),
    ],
)

COST = Exercise(
    name="cards-cost",
    title=N_("What would it cost me?"),
    answers=("cost",),
    stretch=True,
    starter="""
        def cost(card, cards):
            ...
        """,
    model="""
        def cost(card, cards):
            return sum(ready.counted(cards)) - sum(ready.counted(cards + [card]))
        """,
    also_right=[
        "def cost(card, cards):\n    return ready.score(cards, 0) - ready.score(cards + [card], 0)"
    ],
    judge=_judge_cost,
    on_pass=N_("A card that joins two of your runs has a cost below zero. Never pass that one by."),
    hints=[
        N_("You need no new rule. Score the hand twice: as it is, and with the card."),
        N_("`cards + [card]` is the bigger hand, and it leaves `cards` alone."),
        N_("The cost is the score before, minus the score after."),
    ],
    mistakes=[
        Mistake(
            N_(
                "That is the change in the score. "
                "A cost is the other way round: before minus after."
            ),
            "def cost(card, cards):\n"
            "    return ready.score(cards + [card], 0) - ready.score(cards, 0)",
        ),
        Mistake(
            N_(
                "You only wondered about the card, and now you own it. "
                "Try it in a copy of the hand."
            ),
            """
            def cost(card, cards):
                before = ready.score(cards, 0)
                cards.append(card)
                return before - ready.score(cards, 0)
            """,
            lambda wrong: wrong.call == "hand",
        ),
        Mistake(
            N_("`+` joins a list to a list. Put the one card in square brackets first."),
            Edit("[card]", "card"),
            raises(TypeError, "concatenate list"),
        ),
    ],
)

RUNS = Exercise(
    name="cards-runs",
    title=N_("Lay out the runs"),
    answers=("runs",),
    stretch=True,
    starter="""
        def runs(cards):
            ...
        """,
    model="""
        def runs(cards):
            found = []
            for card in sorted(cards, reverse=True):
                if card + 1 in cards:
                    found[-1].append(card)
                else:
                    found.append([card])
            return found
        """,
    also_right=[
        """
        def runs(cards):
            found = []
            for card in sorted(ready.counted(cards), reverse=True):
                run = [card]
                while run[-1] - 1 in cards:
                    run.append(run[-1] - 1)
                found.append(run)
            return found
        """
    ],
    judge=returns(runs, one_each(*HANDS)),
    on_pass=N_("The board groups each player's cards in just this way."),
    hints=[
        N_(
            "Go through the cards in order, nearest zero first. "
            "Each starts a run or carries one on."
        ),
        N_("A card that counts starts a new run: append `[card]`, a list of one."),
        N_("A cancelled card joins the newest run, which is `found[-1]`."),
    ],
    mistakes=[
        Mistake(
            N_("Sort the hand first, nearest zero first, so that a run's cards arrive together."),
            Edit("sorted(cards, reverse=True)", "cards"),
        ),
        Mistake(
            N_("Even a lone card is a run, so it needs a list of its own."),
            Edit("append([card])", "append(card)"),
            gives([-15]),
        ),
    ],
)

LESSON = Lesson(
    stem="14_cards_and_runs",
    title=N_("Cards and runs"),
    unit=UNIT,
    imports=READY,
    exercises=[DECK, PREDICT, TO_COME, CUT, COUNTED, SCORE, COST, RUNS],
)
