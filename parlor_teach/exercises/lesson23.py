"""Thinking ahead: sets, copying, and a card player that simulates the rest of the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

from parlor_teach.cards import CardGame, Rules, View
from parlor_teach.cards.rules import CARDS
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    every,
    must_leave_alone,
    predicts,
    raises,
    returns,
    wrong_about,
)
from parlor_teach.exercises.thinking_unit import UNIT, imports
from parlor_teach.exercises.trial import Attempt, Script, Trial
from parlor_teach.procedural import lookahead as ready
from parlor_teach.text.listing import model_answer
from parlor_teach.text.message import show
from parlor_teach.text.translation import N_, _

from_reference = partial(model_answer, ready)


def _view(card: int, pot: int, hands: Any, passes: Any, unseen: Any = (), seat: int = 0) -> View:
    return View(seat, card, pot, hands, passes, unseen, Rules(), seat)


def _described(attempt: Attempt, view: View) -> Attempt:
    facts = ("seat", "card", "pot", "hands", "passes", "unseen")
    attempt.lead_up = "\n".join(f"# view.{each}: {show(getattr(view, each))}" for each in facts)
    return attempt.must_finish()


def _judge_unseen(trial: Trial, unseen: object) -> None:
    def judge_one(case: tuple[Any, int]) -> None:
        hands, card = case
        attempt = trial.call(unseen, hands, card)
        got, want = attempt.run.value, set(CARDS) - {card} - set().union(*hands)
        if not isinstance(got, set):
            raise attempt.wrong(_("`{call}` gave `{got}`, but it should give a set."), "kind")
        if got - want:
            problem = _("`{call}` has `{card}` in it, which is not a card that is still to come.")
            extra = next(iter(got - want))
            raise attempt.wrong(problem, "table" if extra == card else "held", card=show(extra))
        must_leave_alone(trial, unseen, "hands", hands, card)
        if want - got:
            raise attempt.wrong(_("`{call}` leaves out `{card}`."), card=max(want - got))

    every([([[], []], -20), ([[-5], [-30, -31]], -4), ([[-3], [-9], [-35, -12]], -8)], judge_one)


def _judge_what_if(trial: Trial, what_if: object) -> None:
    for move, scores in (("take", [-11, 9]), ("pass", [8, 9])):
        script = Script(trial, CardGame=CardGame, what_if=what_if)
        script.do("game = CardGame(2, deck=[-20, -5])")
        script.do(f'imagined = what_if(game, "{move}")')
        script.ask("imagined").must_give(scores)
        script.ask("game.scores").must_give([9, 9])
        script.ask("game.card, game.turn").must_give((-20, 0))


def _judge_lead(trial: Trial, lead: object) -> None:
    cases = [([-30, -20, -50], seat) for seat in range(3)]
    cases += [([-10, -10, -40], 0), ([5, -8], 0), ([-9, -30, -2, -4], 1)]
    returns(ready.lead, cases)(trial, lead)
    must_leave_alone(trial, lead, "scores", *cases[0])


# No more than one card is unseen in these, so each has one right answer.
CERTAIN = [
    _view(-20, 0, ((), ()), (9, 9)),
    _view(-20, 3, ((-19,), (-5,)), (2, 6), (-30,)),
    _view(-8, 1, ((-4,), (), (-30,)), (1, 3, 0), (-31,), seat=1),
]


def _judge_imagine(trial: Trial, imagine: object) -> None:
    def judge_one(case: tuple[View, str]) -> None:
        _described(trial.attempt(imagine, *case), case[0]).must_give(ready.imagine(*case))

    every([(view, move) for view in CERTAIN for move in ("take", "pass")], judge_one)


@contextmanager
def _counting_deals() -> Iterator[list[View]]:
    deals: list[View] = []
    real = CardGame.from_view

    def counted(view: View) -> CardGame:
        deals.append(view)
        return real(view)

    with patch.object(CardGame, "from_view", staticmethod(counted)):
        yield deals


def _judge_lookahead(trial: Trial, lookahead: object) -> None:
    cases = [
        (_view(-30, 0, ((), ()), (5, 0)), "pass"),
        (_view(-30, 6, ((-29,), (-31,)), (3, 3)), "take"),
        (_view(-30, 0, ((), ()), (0, 5)), "take"),
        (_view(-30, 0, ((), ()), (0, 1), seat=1), "pass"),
        (_view(-4, 0, ((), ()), (1, 1), (-35,)), "take"),  # so that the rival must take -35
        (_view(-30, 0, ((-29,), ()), (4, 4)), "pass"),  # it will come back with a pot
    ]

    def judge_one(case: tuple[View, str]) -> None:
        _described(trial.attempt(lookahead, case[0]), case[0]).must_give(case[1])

    every(cases, judge_one)
    for tries in (3, 7):
        with _counting_deals() as deals:
            attempt = trial.call(lookahead, cases[0][0], tries)
        if len(deals) not in (tries, 2 * tries):  # one deal may serve both moves
            problem = _(
                "`{call}` imagined {count} games, but it should try each move {tries} times."
            )
            raise attempt.wrong(problem, "few", count=len(deals), tries=tries)
    _must_add_up(trial, lookahead, cases[0][0])


def _must_add_up(trial: Trial, lookahead: object, view: View) -> None:
    """In these futures the first, the last and the best of them all point the wrong way."""
    for better, worse in (("take", "pass"), ("pass", "take")):
        futures = {better: [1, 6, 6, 6, 1], worse: [7, -9, -9, -9, 7]}
        with patch.object(ready, "imagine", lambda _view, move, left=futures: left[move].pop()):
            attempt = trial.call(lookahead, view, 5)
        used_ours = not any(futures.values())
        if used_ours and attempt.run.value != better:
            problem = _(
                "`check` made the leads 1, 6, 6, 6, 1 for `{better}`, and 7, -9, -9, -9, 7 for "
                "`{worse}`. `{call}` gave `{got}`. Add up all of them."
            )
            raise attempt.wrong(problem, "unsummed", better=better, worse=worse)


def _judge_gain(trial: Trial, gain: object) -> None:
    for view in CERTAIN:
        want = ready.imagine(view, "take") - ready.imagine(view, "pass")
        _described(trial.attempt(gain, view), view).must_give(want)
    view = _view(-4, 0, ((-19,), (-34,)), (1, 0), (-20, -35))
    attempt = _described(trial.attempt(gain, view), view)
    fair = {_gain_on(view, deck) for deck in ([-4, -20, -35], [-4, -35, -20])}
    for got in trial.sample(gain, view, times=30):
        if got not in fair:
            problem = _("`{call}` gave `{got}`, which no one deal could give.")
            raise attempt.giving(got).wrong(problem, "two-deals")


def _gain_on(view: View, deck: list[int]) -> int:
    leads = []
    for move in ("take", "pass"):
        game = CardGame(2, deck)
        game.passes, game.hands = list(view.passes), list(map(list, view.hands))
        leads.append(ready.finish(game, move, view.seat))
    return leads[0] - leads[1]


UNSEEN = Exercise(
    name="ahead-unseen",
    title=N_("Counting cards"),
    answers=("unseen",),
    starter="""
        def unseen(hands, card):
            left = set(range(-35, -2))
            ...
        """,
    model="""
        def unseen(hands, card):
            left = set(range(-35, -2))
            for hand in hands:
                left = left - set(hand)
            return left - {card}
        """,
    also_right=[
        """
        def unseen(hands, card):
            seen = {card}
            for hand in hands:
                for held in hand:
                    seen.add(held)
            return set(range(-35, -2)) - seen
        """
    ],
    judge=_judge_unseen,
    on_pass=N_("That is no cheating: anybody at the table could work it out. It is `view.unseen`."),
    hints=[
        N_("Take each hand away from `left`, in a loop. Then take away the card."),
        N_("`-` needs a set on both sides, so write `set(hand)`."),
        N_("Store the result each time, as in `left = left - set(hand)`. The last is `{card}`."),
    ],
    mistakes=[
        Mistake(
            N_("The card on the table has been seen too."), Edit(" - {card}", ""), because("table")
        ),
        Mistake(
            N_("`-` makes a new set, and leaves `left` alone. Store it back, for every hand."),
            Edit("left = left - set(hand)", "left - set(hand)"),
            because("held"),
        ),
        Mistake(
            N_(
                "Only a set can be taken from a set. "
                "Use `set(hand)` for a list, and `{card}` for one."
            ),
            Edit("set(hand)", "hand"),
            raises(TypeError, "'set' and"),
        ),
    ],
)

PREDICT = Exercise(
    name="ahead-predict-copy",
    title=N_("How deep does a copy go?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a list",
    model="prediction = [[-5, -6], [-9]]",
    also_right=["prediction = [[-5, -6]] + [[-9]]"],
    judge=predicts([[-5, -6], [-9]]),
    on_pass=N_("The outer list was copied, and the inner ones were shared."),
    hints=[
        N_("`list(hands)` makes one new list. What are its two items?"),
        N_("They are the very same two hands. So `spare[0]` is also `hands[0]`."),
        N_("`spare.append` changes only the new outer list."),
    ],
    mistakes=[
        Mistake(N_("Was the hand `[-5]` itself ever copied?"), "prediction = [[-5], [-9]]"),
        Mistake(
            N_("The outer list really is a new one, so the third hand is only in `spare`."),
            "prediction = [[-5, -6], [-9], [-20]]",
        ),
    ],
)

WHAT_IF = Exercise(
    name="ahead-what-if",
    title=N_("A thought that came true"),
    answers=("what_if",),
    kind=Kind.BUG_HUNT,
    starter="""
        def what_if(game, move):
            pretend = copy.copy(game)
            pretend.play(move)
            return pretend.scores
        """,
    model="""
        def what_if(game, move):
            pretend = copy.deepcopy(game)
            pretend.play(move)
            return pretend.scores
        """,
    also_right=[Edit("copy.deepcopy(game)", "CardGame.from_view(game.view())")],
    judge=_judge_what_if,
    on_pass=N_("The pretend game now has hands of its own, and can be thrown away afterwards."),
    hints=[
        N_("The imagined scores are right. It is the real game that has changed."),
        N_("A game has lists inside it. `copy.copy` copies only the outside."),
        N_("The module has another function, which copies all the way down."),
    ],
    mistakes=[
        Mistake(
            N_("The move is still landing in the real game. Play it on a deep copy."),
            Edit("copy.deepcopy(game)", "game"),
            wrong_about("game.scores"),
        ),
    ],
)

LEAD = Exercise(
    name="ahead-lead",
    title=N_("How well did that go?"),
    answers=("lead",),
    starter="""
        def lead(scores, seat):
            ...
        """,
    model=from_reference("lead"),
    also_right=[
        """
        def lead(scores, seat):
            rest = list(scores)
            mine = rest.pop(seat)
            return mine - sorted(rest)[-1]
        """
    ],
    judge=_judge_lead,
    on_pass=N_(
        "A lead above zero is a win. A player that only minded its own score could still lose."
    ),
    hints=[
        N_("Make a list of everybody else's scores, and find the best of them."),
        N_("Two slices leave out one item: `scores[:seat] + scores[seat + 1:]`."),
        N_("Return `scores[seat]` minus the `max` of that list."),
    ],
    mistakes=[
        Mistake(
            N_("Your own score is in that `max`, so a winner always gets 0. Leave it out."),
            Edit("max(others)", "max(scores)"),
        ),
        Mistake(
            N_("A rival may have just the same score as you. Leave yours out by its index."),
            Edit("scores[:seat] + scores[seat + 1 :]", "[s for s in scores if s != scores[seat]]"),
        ),
    ],
)

IMAGINE = Exercise(
    name="ahead-imagine",
    title=N_("One possible future"),
    answers=("imagine",),
    starter="""
        def imagine(view, move):
            stand_ins = [cards.STRATEGIES["eager"]] * len(view.hands)
            ...
        """,
    model="""
        def imagine(view, move):
            stand_ins = [cards.STRATEGIES["eager"]] * len(view.hands)
            game = CardGame.from_view(view)
            game.play(move)
            play_game(game, stand_ins)
            return ready.lead(game.scores, view.seat)
        """,
    also_right=[from_reference("imagine")],
    judge=_judge_imagine,
    on_pass=N_("It plays a whole game in about a thousandth of a second, and forgets it."),
    hints=[
        N_("Write one line for each of the four steps."),
        N_("Start with `game = CardGame.from_view(view)`, and then `game.play(move)`."),
        N_("After `play_game(game, stand_ins)`, return `ready.lead(game.scores, view.seat)`."),
    ],
    mistakes=[
        Mistake(
            N_("The stand-in chose the first move. Play `move` yourself, before they take over."),
            Edit("    game.play(move)\n", ""),
        ),
        Mistake(
            N_("That is the lead after just one move. Let the stand-ins finish the game."),
            Edit("    play_game(game, stand_ins)\n", ""),
        ),
        Mistake(
            N_("You are not always in seat 0, and the turn moves on. Your seat is `view.seat`."),
            Edit("view.seat", "0"),
        ),
    ],
)

LOOKAHEAD = Exercise(
    name="ahead-player",
    title=N_("The player that thinks"),
    answers=("lookahead",),
    starter="""
        def lookahead(view, tries=10):
            ...
        """,
    model=from_reference("lookahead"),
    also_right=[
        """
        def lookahead(view, tries=10):
            gain = 0
            if view.passes[view.seat] > 0:
                for each in range(tries):
                    gain += ready.imagine(view, "pass") - ready.imagine(view, "take")
            if gain / tries > 0:
                return "pass"
            return "take"
        """
    ],
    judge=_judge_lookahead,
    on_pass=N_(
        "It has just passed a free card, to get it back with a pot. You never taught it that."
    ),
    hints=[
        N_("Deal with the forced take first. You cannot even imagine an illegal pass."),
        N_('Add up `ready.imagine(view, "take")`, `tries` times. Then do the same for a pass.'),
        N_("Both totals come from the same number of tries, so just return the bigger one's move."),
    ],
    mistakes=[
        Mistake(
            N_("With no pass cards, a pass cannot be played, even in your head. Take at once."),
            Edit("view.passes[view.seat] == 0", "False"),
            raises(ValueError),
        ),
        Mistake(
            N_("A bigger lead is better, so choose the move with the higher total."),
            Edit(">=", "<"),
        ),
        Mistake(
            N_("Imagine each move afresh, `tries` times. One future repeated is still only one."),
            Edit(
                'sum([ready.imagine(view, "take") for each in range(tries)])',
                'ready.imagine(view, "take") * tries',
            ),
            because("few"),
        ),
    ],
)

GAIN = Exercise(
    name="ahead-same-deal",
    title=N_("The same luck for both"),
    answers=("gain",),
    stretch=True,
    starter="""
        def gain(view):
            ...
        """,
    model="""
        def gain(view):
            game = CardGame.from_view(view)
            twin = copy.deepcopy(game)
            return ready.finish(game, "take", view.seat) - ready.finish(twin, "pass", view.seat)
        """,
    also_right=[
        """
        def gain(view):
            deal = CardGame.from_view(view)
            moves = ["take", "pass"]
            leads = [ready.finish(copy.deepcopy(deal), move, view.seat) for move in moves]
            return leads[0] - leads[1]
        """
    ],
    judge=_judge_gain,
    on_pass=N_("Add up ten of these, and take if the total is not negative. Does it climb higher?"),
    hints=[
        N_("Call `CardGame.from_view` only once, since each call shuffles afresh."),
        N_("`ready.finish` uses up the game that it is given, so you need two that are alike."),
        N_("Make the twin with `copy.deepcopy`, before either of them has been played."),
    ],
    mistakes=[
        Mistake(
            N_("Each `from_view` is a new shuffle. Deal once, and copy that game."),
            Edit("copy.deepcopy(game)", "CardGame.from_view(view)"),
            because("two-deals"),
        ),
        Mistake(
            N_(
                "A shallow copy shares its hands and its deck with the game. This needs a deep one."
            ),
            Edit("deepcopy", "copy"),
        ),
        Mistake(
            N_("That game has been played to its end already. Make a deep copy before you start."),
            Edit("copy.deepcopy(game)", "game"),
            raises(ValueError),
        ),
    ],
)

LESSON = Lesson(
    stem="23_thinking_ahead",
    title=N_("Thinking ahead"),
    unit=UNIT,
    imports=imports(
        "lookahead",
        "import copy",
        "from parlor_teach import cards",
        "from parlor_teach.arena import ladder, tournament",
        "from parlor_teach.boards import CardsBoard",
        "from parlor_teach.cards import CardGame",
        "from parlor_teach.game import play_game",
    ),
    exercises=[UNSEEN, PREDICT, WHAT_IF, LEAD, IMAGINE, LOOKAHEAD, GAIN],
)
