"""Your own board: widgets, callbacks and inheritance."""

from parlor_teach.exercises import cards_widgets
from parlor_teach.exercises.cards_unit import UNIT, WITH_CLASSES
from parlor_teach.exercises.cards_widgets import with_widgets
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, predicts, raises, stopped_by, wrong_about
from parlor_teach.guard.stoppages import Cause
from parlor_teach.text.translation import N_

STATUS = Exercise(
    name="cards-status",
    title=N_("What the label says"),
    answers=("status",),
    starter="""
        def status(game):
            ...  # return a string
        """,
    model="""
        def status(game):
            if game.is_over:
                return "The winner: " + " and ".join(game.winners())
            return f"{game.current.name}, take {game.card}? The pot has {game.pot}."
        """,
    also_right=[
        """
        def status(game):
            if game.card is not None:
                return f"Pot {game.pot}, card {game.card}, turn {game.current.name}"
            return f"{game.winners()} won"
        """
    ],
    judge=cards_widgets.judge_status,
    on_pass=N_("It only reads the game, so it is safe to call after every click."),
    hints=[
        N_("There are two cases, and `game.is_over` chooses between them."),
        N_("During the game, use `game.current.name`, `game.card` and `game.pot` in an f-string."),
        N_('`game.winners()` is a list of names, so `" and ".join(game.winners())` is a string.'),
    ],
    mistakes=[
        Mistake(
            N_("That game is over, so there is no card to offer. Look at `game.is_over` first."),
            Edit("if game.is_over", "if False"),
            because("end"),
        ),
        Mistake(
            N_("During a game it names the player, the card and the pot. Afterwards, the winners."),
            Edit(" The pot has {game.pot}.", ""),
            because("missing"),
        ),
        Mistake(
            N_("`winners` is a method, and not a property. It needs its round brackets."),
            Edit("winners()", "winners"),
            raises(TypeError, "iterable"),
        ),
    ],
)

PREDICT = Exercise(
    name="cards-predict-callback",
    title=N_("Who calls whom?"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 2",
    also_right=["prediction = 1 + 1"],
    judge=predicts(2),
    on_pass=N_(
        "A click counts only once there is a callback, and `on_click` itself calls nothing."
    ),
    hints=[
        N_("Go down the lines, and ask of each whether `pay` runs at that moment."),
        N_("At the first click, has the button heard of `pay` yet?"),
        N_("`on_click(pay)` only leaves the function with the button. Count the clicks after it."),
    ],
    mistakes=[
        Mistake(
            N_(
                "One too many. Only a click can run `pay`, and only after the button has been told."
            ),
            "prediction = 3",
        ),
    ],
)

BUTTON = Exercise(
    name="cards-dead-button",
    title=N_("The button that went off early"),
    answers=("pass_button",),
    kind=Kind.BUG_HUNT,
    starter="""
        def pass_button(game):
            def on_pass():
                game.pass_on()

            button = widgets.Button(description="Pass")
            button.on_click(on_pass())
            return button
        """,
    model="""
        def pass_button(game):
            def on_pass(button):
                game.pass_on()

            button = widgets.Button(description="Pass")
            button.on_click(on_pass)
            return button
        """,
    also_right=[Edit("def on_pass(button)", "def on_pass(clicked)")],
    judge=with_widgets(cards_widgets.judge_button, "pass_button"),
    on_pass=N_("When a button seems dead, look for those two slips first."),
    hints=[
        N_("Somebody has passed before any press. Which line calls `on_pass`?"),
        N_("`on_click` wants the function itself, so its name takes no brackets there."),
        N_("A callback is handed the button, so it needs a parameter: `def on_pass(button):`."),
    ],
    mistakes=[
        Mistake(
            N_("Now it waits for the click. But a click hands its callback one value, the button."),
            Edit("def on_pass(button)", "def on_pass()"),
            raises(TypeError, "takes 0 positional"),
        ),
        Mistake(
            N_("Brackets still call it on the spot. Hand over just the name, `on_pass`."),
            Edit("on_click(on_pass)", "on_click(on_pass(button))"),
            because("early"),
        ),
        Mistake(
            N_(
                "The parameter is right. Now stop calling `on_pass` yourself: take "
                "its brackets off."
            ),
            Edit("on_click(on_pass)", "on_click(on_pass())"),
            raises(TypeError, "missing 1 required"),
        ),
    ],
)

LOGGED = Exercise(
    name="cards-logged-game",
    title=N_("A game with a diary"),
    answers=("LoggedGame",),
    starter="""
        class LoggedGame(finished.CardGame):
            def __init__(self, names, deck):
                super().__init__(names, deck)
                self.log = []

            ...  # a take method and a pass_on method
        """,
    model="""
        class LoggedGame(finished.CardGame):
            def __init__(self, names, deck):
                super().__init__(names, deck)
                self.log = []

            def take(self):
                self.log.append(f"{self.current.name} took {self.card}.")
                super().take()

            def pass_on(self):
                self.log.append(f"{self.current.name} passed on {self.card}.")
                super().pass_on()
        """,
    also_right=[
        Edit(
            'self.log.append(f"{self.current.name} took {self.card}.")\n        super().take()',
            'line = f"{self.card} to {self.current.name}"\n        super().take()\n'
            "        self.log.append(line)",
        )
    ],
    judge=cards_widgets.judge_log,
    on_pass=N_("You added to the game without copying one of its rules, or even opening its file."),
    hints=[
        N_("Each method has two lines, like `take` in `GrumpyGame`."),
        N_("Append to `self.log`, using `self.current.name` and `self.card`."),
        N_("Write the line first, and then call `super().take()` or `super().pass_on()`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "Each method replaces the parent's, so it has to call that same "
                "move, with `super()`."
            ),
            Edit("        super().take()\n", ""),
            wrong_about("game.pot"),
        ),
        Mistake(
            N_(
                "The line needs the name and the card. "
                "Write it before the move, which changes both."
            ),
            Edit(
                'self.log.append(f"{self.current.name} took {self.card}.")\n        super().take()',
                'super().take()\n        self.log.append(f"{self.current.name} took {self.card}.")',
            ),
            because("missing"),
        ),
        Mistake(
            N_("`self.take()` is this very method again. The parent's is `super().take()`."),
            Edit("super().take()", "self.take()"),
            stopped_by(Cause.RECURSION),
        ),
    ],
)

SHELL = """
    class Board(widgets.VBox):
        def __init__(self, game):
            super().__init__()
            self.game = game
            self.news = widgets.Label()
            self.scores = widgets.Label()
            self.take_button = widgets.Button(description="Take")
            self.pass_button = widgets.Button(description="Pass")
            buttons = widgets.HBox([self.take_button, self.pass_button])
            self.children = [self.news, buttons, self.scores]
            self.take_button.on_click(self.on_take)
            self.pass_button.on_click(self.on_pass)
            self.refresh()
"""

BOARD = Exercise(
    name="cards-board",
    title=N_("The board"),
    answers=("Board",),
    starter=SHELL
    + """
        def on_take(self, button):
            ...

        def on_pass(self, button):
            ...

        def refresh(self):
            game = self.game
            ...
    """,
    model=SHELL
    + """
        def on_take(self, button):
            self.game.take()
            self.refresh()

        def on_pass(self, button):
            self.game.pass_on()
            self.refresh()

        def refresh(self):
            game = self.game
            if game.is_over:
                self.news.value = "The winner: " + " and ".join(game.winners())
            else:
                self.news.value = f"{game.current.name}, take {game.card}? The pot has {game.pot}."
            lines = [f"{player.name} {player.cards}: {player.score}" for player in game.players]
            self.scores.value = " | ".join(lines)
            self.take_button.disabled = game.is_over
            self.pass_button.disabled = game.is_over or game.current.passes == 0
    """,
    also_right=[
        Edit(
            'self.scores.value = " | ".join(lines)',
            "self.children = list(self.children[:2]) + [widgets.Label(line) for line in lines]",
        )
    ],
    judge=with_widgets(cards_widgets.judge_board, "Board"),
    on_pass=N_("`check` clicked through two whole games. Your turn: run the next cell."),
    hints=[
        N_("Each callback has two lines: make the move on `self.game`, and call `self.refresh()`."),
        N_("Store strings in `self.news.value` and `self.scores.value`. `join` makes the second."),
        N_("End with `self.take_button.disabled = game.is_over`. The other button needs an `or`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "Each label's `.value` needs one string with everything in it, "
                "stored again by `self.refresh()` after every move."
            ),
            Edit("self.game.take()\n        self.refresh()", "self.game.take()"),
            because("stale"),
        ),
        Mistake(
            N_(
                "Build the words afresh at each refresh. "
                "A label shows tags and objects just as they are."
            ),
            Edit("self.scores.value =", "self.scores.value +="),
            because("litter"),
        ),
        Mistake(
            N_(
                "Passing is off when the game is over, or when this player is broke, "
                "and on otherwise."
            ),
            Edit(" or game.current.passes == 0", ""),
            wrong_about("pass_button.disabled"),
        ),
        Mistake(
            N_("After the last card there is nothing to take. Switch the button off then."),
            Edit("take_button.disabled = game.is_over", "take_button.disabled = False"),
            wrong_about("take_button.disabled"),
        ),
        Mistake(
            N_(
                "The click has to make its move, once: `self.game.take()` or `self.game.pass_on()`."
            ),
            Edit("self.game.pass_on()", "self.game.pass_on"),
            wrong_about("game.pot"),
        ),
    ],
)

ROBOTS = Exercise(
    name="cards-robot-game",
    title=N_("Somebody to play with"),
    answers=("RobotGame",),
    stretch=True,
    starter="""
        class RobotGame(finished.CardGame):
            def take(self):
                super().take()
                self.let_robots_move()

            def pass_on(self):
                super().pass_on()
                self.let_robots_move()

            def let_robots_move(self):
                ...
        """,
    model="""
        class RobotGame(finished.CardGame):
            def take(self):
                super().take()
                self.let_robots_move()

            def pass_on(self):
                super().pass_on()
                self.let_robots_move()

            def let_robots_move(self):
                while self.turn != 0 and not self.is_over:
                    robot = self.current
                    if robot.passes == 0 or ready.cost(self.card, robot.cards) <= 3 * self.pot:
                        super().take()
                    else:
                        super().pass_on()
        """,
    also_right=[Edit("                super().take()", "                self.take()")],
    judge=cards_widgets.judge_robots,
    on_pass=N_("Give one to `Board` in the cell above. The board needs no change at all."),
    hints=[
        N_("Loop for as long as it is not player 0's turn, and the game is not over."),
        N_("The robot is `self.current`, and the cost is `ready.cost(self.card, robot.cards)`."),
        N_("Inside the loop, one `if` chooses between `super().take()` and `super().pass_on()`."),
    ],
    mistakes=[
        Mistake(
            N_("With three players, two robots move in a row. That takes a `while`."),
            Edit("while", "if"),
        ),
        Mistake(
            N_("A robot with no pass cards has to take, like anybody else."),
            Edit("robot.passes == 0 or ", ""),
            raises(ValueError),
        ),
        Mistake(
            N_("The game can end on a robot's turn. Stop the loop when `self.is_over`."),
            Edit(" and not self.is_over", ""),
            raises(TypeError, "NoneType"),
        ),
    ],
)

LESSON = Lesson(
    stem="19_your_own_board",
    title=N_("Your own board"),
    unit=UNIT,
    imports=f"{WITH_CLASSES}\nimport ipywidgets as widgets",
    exercises=[STATUS, PREDICT, BUTTON, LOGGED, BOARD, ROBOTS],
)
