"""A game of your own: the protocol, recursion with a cache, XOR, and a module."""

from functools import partial
from itertools import product
from typing import Any
from unittest.mock import patch

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, every, gives, predicts, raises, stopped_by
from parlor_teach.exercises.protocol import judge_game
from parlor_teach.exercises.thinking_unit import BEYOND, imports
from parlor_teach.exercises.trial import Script, Trial
from parlor_teach.guard.stoppages import Cause
from parlor_teach.procedural import piles as ready
from parlor_teach.text.listing import model_answer
from parlor_teach.text.translation import N_, _

from_reference = partial(model_answer, ready)
SMALL = [(1, 0), (1, 1), (2, 1), (0, 0), *product(range(4), repeat=3), (1, 2, 4, 5)]


def _judge_piles(trial: Trial, piles_class: Any) -> None:
    for piles, moves in (((3, 4), [[1, 2], [0, 3], [1, 2]]), ((1, 0, 2), [[2, 2], [0, 1]])):
        script, ours = Script(trial, Piles=piles_class), ready.Piles(piles)
        script.do(f"game = Piles({piles})")
        for move in moves:
            script.do(f"game.play({move})")
            ours.play(move)
            for name in ("piles", "is_over", "winners", *([] if ours.is_over else ["turn"])):
                script.ask(f"game.{name}").must_give(getattr(ours, name))
    judge_game(trial, piles_class((2, 3)))


def _judge_solver(trial: Trial, can_win: object) -> None:
    every(SMALL, lambda piles: trial.call(can_win, piles).must_give(ready.nim_sum(piles) != 0))
    trial.call(can_win, (5, 9, 12)).must_give(False)


def _judge_countdown(trial: Trial, count_games: object) -> None:
    for piles, games in (((1,), 1), ((2,), 2), ((1, 1), 2), ((0, 0), 1), ((2, 1), 5), ((3,), 4)):
        trial.call(count_games, piles).must_give(games)


def _too_slow(piles: object) -> bool:
    raise TimeoutError(_("the solver is too slow for big piles, so use nim_sum"))


def _judge_perfect(trial: Trial, perfect: object) -> None:
    def judge_one(piles: tuple[int, ...]) -> None:
        attempt = trial.call(perfect, piles)
        if attempt.run.value not in ready.moves_from(piles):
            problem = _("`{call}` gave `{got}`, but the legal moves are `{want}`.")
            raise attempt.wrong(problem, "illegal", ready.moves_from(piles))
        left = ready.after(piles, attempt.run.value)
        if ready.nim_sum(piles) and ready.nim_sum(left):
            problem = _("`{call}` gave `{got}`, which leaves `{left}`. A winning move was there.")
            raise attempt.wrong(problem, "missed", left=left)

    with patch.object(ready, "can_win", _too_slow):  # which the guard could not stop
        every([piles for piles in (*SMALL, (30, 41, 57, 90, 12)) if any(piles)], judge_one)


PLAY = "    " + from_reference("Piles.play").replace("\n", "\n    ")

RULES = Exercise(
    name="own-piles",
    title=N_("The rules, on the protocol"),
    answers=("Piles",),
    starter=from_reference("Piles").replace(PLAY, "    def play(self, move):\n        ..."),
    model=from_reference("Piles"),
    also_right=[Edit("sum(self.piles) == 0", "self.legal_moves() == []")],
    judge=_judge_piles,
    on_pass=N_("The boards, the tournaments and the referee ask for nothing more than this."),
    hints=[
        N_("Refuse first: `if move not in self.legal_moves():`, raise a `ValueError`."),
        N_(
            "Then store `ready.after(self.piles, move)`. The game is over if the piles add up to 0."
        ),
        N_("The winner is the seat that has just moved, so set `winners` before you swap `turn`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "The winner is whoever took the last stone, in a list. "
                "Note it before the turn swaps."
            ),
            Edit("[self.turn]", "[1 - self.turn]"),
            lambda wrong: wrong.call == "game.winners",
        ),
        Mistake(
            N_(
                "A move that is not in `self.legal_moves()` has to be refused, "
                "before anything changes."
            ),
            Edit("raise ", "return "),
            because("lax"),
        ),
    ],
)

PREDICT = Exercise(
    name="own-predict-recursion",
    title=N_("Down and up again"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 10",
    also_right=["prediction = 4 + 3 + 2 + 1"],
    judge=predicts(10),
    on_pass=N_("Each call waits for the smaller one, and has its own `rows` while it waits."),
    hints=[
        N_("Start from the bottom. What is `stones(0)`? Then what is `stones(1)`?"),
        N_("`stones(2)` is 2, plus whatever `stones(1)` was."),
        N_("`stones(3)` comes to 6. One more step."),
    ],
    mistakes=[
        Mistake(
            N_("`stones(3)` is not 3. It is another call, to work out in full."), "prediction = 7"
        ),
    ],
)

BOTTOM = Exercise(
    name="own-base-case",
    title=N_("No games at all"),
    answers=("count_games",),
    kind=Kind.BUG_HUNT,
    starter="""
        def count_games(piles):
            total = 0
            for move in ready.moves_from(piles):
                total += count_games(ready.after(piles, move))
            return total
        """,
    model="""
        def count_games(piles):
            if sum(piles) == 0:
                return 1
            total = 0
            for move in ready.moves_from(piles):
                total += count_games(ready.after(piles, move))
            return total
        """,
    also_right=[Edit("sum(piles) == 0", "ready.moves_from(piles) == []")],
    judge=_judge_countdown,
    on_pass=N_(
        "Try `count_games((3, 4, 5))`. There are over 400,000 ways to play that little game."
    ),
    hints=[
        N_("Every total is made by adding up smaller totals. Where does the first 1 come from?"),
        N_("When all the piles are empty, one whole game has just been played."),
        N_("Add a base case at the top: `if sum(piles) == 0:`, return 1."),
    ],
    mistakes=[
        Mistake(
            N_("That counts every position on the way. Only a finished game should count as 1."),
            Edit("total = 0", "total = 1"),
        ),
    ],
)

SOLVER = Exercise(
    name="own-solver",
    title=N_("The solver"),
    answers=("can_win",),
    starter="""
        @cache
        def can_win(piles):
            ...
        """,
    model=from_reference("can_win"),
    also_right=[
        """
        @cache
        def can_win(piles):
            return False in [can_win(ready.after(piles, move)) for move in ready.moves_from(piles)]
        """
    ],
    judge=_judge_solver,
    on_pass=N_("The same idea solves many games. Only the moves and the ending are different."),
    hints=[
        N_("Loop over `ready.moves_from(piles)`. After your move, it is the other player's turn."),
        N_("A move is good if `not can_win(ready.after(piles, move))`. One good move is enough."),
        N_("Return `True` inside the loop, and `False` after it. That covers having no moves too."),
    ],
    mistakes=[
        Mistake(
            N_("After your move it is the other player who asks. You want their answer to be no."),
            Edit("not can_win", "can_win"),
        ),
        Mistake(
            N_(
                "Your loop may be fine. Without `@cache`, the same positions are "
                "solved over and over."
            ),
            Edit("@cache\n", ""),
            stopped_by(Cause.LOOP),
        ),
        Mistake(
            N_("Ask about the position after the move, or the question never gets any smaller."),
            Edit("ready.after(piles, move)", "piles"),
            stopped_by(Cause.RECURSION),
        ),
    ],
)

PERFECT = Exercise(
    name="own-xor",
    title=N_("The second secret"),
    answers=("perfect",),
    starter="""
        def nim_sum(piles):
            ...


        def perfect(piles):
            ...
        """,
    model=from_reference("nim_sum", "perfect"),
    also_right=[
        Edit("return ready.moves_from(piles)[0]", "return random.choice(ready.moves_from(piles))")
    ],
    judge=_judge_perfect,
    on_pass=N_("Charles Bouton published that rule in 1901, and gave Nim its name."),
    hints=[
        N_("`nim_sum` is like adding up in a loop, starting from 0, with `^` in place of `+`."),
        N_("In `perfect`, try each move, and return it if `nim_sum` of what it leaves is 0."),
        N_("After the loop, nothing has worked, so return any legal move."),
    ],
    mistakes=[
        Mistake(
            N_("From a lost position no move leaves 0, but you still have to move."),
            Edit("    return ready.moves_from(piles)[0]", ""),
            gives(None),
        ),
        Mistake(
            N_(
                "Leave piles whose XOR is 0. "
                "Check that `nim_sum` starts at 0, and uses `^` on each."
            ),
            Edit("total ^ pile", "total + pile"),
            because("missed"),
        ),
    ],
)

OWN = Exercise(
    name="own-game",
    title=N_("Your game"),
    answers=("new_game",),
    saved_as="my_game.py",
    starter="""
        import random


        class MyGame:
            def __init__(self):
                self.players = 2
                self.turn = 0
                self.is_over = False
                self.winners = []
                ...  # whatever else your game has to remember

            def view(self, seat=None):
                ...

            def legal_moves(self):
                ...

            def play(self, move):
                ...


        def new_game(players):
            return MyGame()
        """,
    model="""
        LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


        class MyGame:
            def __init__(self):
                self.players = 2
                self.turn = 0
                self.is_over = False
                self.winners = []
                self.picture = "1 2 3\\n4 5 6\\n7 8 9"
                self.taken = [set(), set()]

            def view(self, seat=None):
                return self.picture

            def legal_moves(self):
                return [square for square in "123456789" if square in self.picture]

            def play(self, move):
                if self.is_over or move not in self.legal_moves():
                    raise ValueError(f"You cannot play {move}.")
                self.picture = self.picture.replace(move, "XO"[self.turn])
                self.taken[self.turn].add(move)
                if self.legal_moves() == []:
                    self.winners = [0, 1]
                for line in LINES:
                    if set(line) - self.taken[self.turn] == set():
                        self.winners = [self.turn]
                self.is_over = self.winners != []
                self.turn = 1 - self.turn


        def new_game(players):
            return MyGame()
        """,
    also_right=[
        """
        import random


        class Pig:
            def __init__(self):
                self.players, self.turn, self.is_over, self.winners = 2, 0, False, []
                self.banks, self.risked = [0, 0], 0

            def view(self, seat=None):
                return {"banks": list(self.banks), "risked": self.risked}

            def legal_moves(self):
                return ["roll", "bank"]

            def play(self, move):
                if self.is_over or move not in self.legal_moves():
                    raise ValueError("No.")
                roll = random.randint(1, 6)
                if move == "roll" and roll > 1:
                    self.risked += roll
                    return
                self.banks[self.turn] += self.risked * (move == "bank")
                if self.banks[self.turn] >= 50:
                    self.is_over, self.winners = True, [self.turn]
                self.risked, self.turn = 0, 1 - self.turn


        def new_game(players):
            return Pig()
        """
    ],
    judge=judge_game,
    on_pass=N_("It keeps the protocol. Whether it is fun is for your players to judge."),
    hints=[
        N_(
            "Write down what a referee would need on paper to carry on the game. "
            "That is `__init__`."
        ),
        N_("Do `view` and `legal_moves` next. Each can be one line. A string makes a good view."),
        N_("`play` goes like the one in `Piles`: refuse, change things, look for the end, swap."),
    ],
    mistakes=[
        Mistake(
            N_("Start `play` by refusing any move that is not legal, and any move after the end."),
            Edit("self.is_over or ", ""),
            because("lax"),
        ),
        Mistake(
            N_("Does your game notice every way of ending? A draw is an ending too."),
            Edit("self.legal_moves() == []", "False"),
            lambda wrong: wrong.reason == "no-moves" and wrong.got == [],
        ),
        Mistake(
            N_("Before anything else, `play` has to refuse a move that is not in `legal_moves()`."),
            Edit("self.is_over or move not in self.legal_moves()", "self.is_over or move < 1"),
            lambda wrong: '"nonsense"' in wrong.call and wrong.error is not None,
        ),
        Mistake(
            N_("With no seat given, `seat` is `None`, and means the seat to move: `self.turn`."),
            Edit("return self.picture", "return [self.picture, self.picture][seat]"),
            raises(TypeError, "not NoneType"),
        ),
        Mistake(
            N_("`view` is called with a seat and without one, so keep its `seat=None`."),
            Edit("self, seat=None", "self"),
            raises(TypeError, "view()"),
        ),
    ],
)

LESSON = Lesson(
    stem="25_a_game_of_your_own",
    title=N_("A game of your own"),
    unit=BEYOND,
    imports=imports(
        "piles",
        "from functools import cache",
        "from parlor_teach import save_cell",
        "from parlor_teach.arena import tournament",
        "from parlor_teach.boards import PlainBoard",
    ),
    exercises=[RULES, PREDICT, BOTTOM, SOLVER, PERFECT, OWN],
)
