"""Nim as a class: class attributes, `raise`, and colour from rich."""

from rich.errors import MarkupError

from parlor_teach.exercises import nim_class
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, predicts, raises, stopped_by
from parlor_teach.exercises.nim_unit import READY, UNIT
from parlor_teach.guard.stoppages import Cause
from parlor_teach.text.translation import N_

# Each exercise's cell holds only the parts that it needs, and the last holds them all.
MENU = '    MENU = {"1": "naive", "2": "easy", "3": "hard", "0": "quit"}\n'
NAMES = '    NAMES = ["Sir Gravel", "Pebbles", "Granny Granite"]\n'
INIT = """
    def __init__(self):
        self.level = "naive"
        self.pile = 0
        self.rival = "the computer"
"""
TAKE = """
    def take(self, count):
        if count not in ready.legal_takes(self.pile):
            raise ValueError(f"You cannot take {count} from {self.pile}.")
        self.pile -= count
"""
HEADER = """
    def show_header(self):
        text = f"Level: [cyan]{self.level}[/]   Pile: [bold yellow]{self.pile}[/]"
        rich.print(Panel.fit(text, title="Nim"))
"""
ASK_LEVEL = """
    def ask_level(self):
        for key in self.MENU:
            print(key, self.MENU[key])
        while True:
            choice = input("Your choice: ").strip()
            if choice in self.MENU:
                return self.MENU[choice]
            rich.print("[red]That is not on the menu.[/]")
"""
ASK_RIVAL = """
    def ask_rival(self):
        self.rival = input("Name your opponent, or press Enter: ").strip()
        if self.rival == "":
            self.rival = random.choice(self.NAMES)
        print(f"You are playing {self.rival}.")
"""
TURN = """
    def turn(self, player):
        self.show_header()
        if player == "you":
            self.take(ready.ask_take(self.pile))
        else:
            count = ready.level_take(self.pile, self.level)
            print(f"{self.rival} takes {count}.")
            self.take(count)
"""
PLAY = """
    def play(self):
        self.pile, player = ready.new_game(self.level)
        while self.pile > 0:
            self.turn(player)
            player = ready.OTHER[player]
        rich.print(Panel.fit(f"[bold green]The winner: {player}![/]"))
        return player
"""
RUN = """
    def run(self):
        self.level = self.ask_level()
        while self.level != "quit":
            self.ask_rival()
            self.play()
            self.level = self.ask_level()
        print("Thanks for playing.")
"""
PARTS = MENU + NAMES + INIT + TAKE + HEADER + ASK_LEVEL + ASK_RIVAL + TURN


def _class(*parts: str) -> str:
    return "class Nim:\n" + "".join(parts).lstrip("\n")


def _gap(method: str, note: str) -> str:
    first_line = method.split("\n")[1]
    return f"\n{first_line}\n        ...  # {note}\n"


PREDICT = Exercise(
    name="nim-predict-shared",
    title=N_("One for all"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a number",
    model="prediction = 3",
    also_right=["prediction = 1 + 2"],
    judge=predicts(3),
    on_pass=N_("There is one list, and both piles add to it. What changes belongs in `__init__`."),
    hints=[
        N_("Where is `takes` made: in the class, or in `__init__`?"),
        N_("That line runs once, when the class is defined. How many lists are there, then?"),
        N_("`left.takes` and `right.takes` are the same list. Count every call to `take`."),
    ],
    mistakes=[
        Mistake(
            N_("That would be right if each pile had a list of its own. Does it?"), "prediction = 1"
        ),
        Mistake(
            N_("That is the number that `left` took. `len` counts the items."), "prediction = 5"
        ),
    ],
)

CLOCK = Exercise(
    name="nim-class-clock",
    title=N_("The clock that stopped"),
    answers=("Nim",),
    kind=Kind.BUG_HUNT,
    starter="""
        import time


        class Nim:
            NOW = time.strftime("%H:%M")

            def clock(self):
                return self.NOW
        """,
    model="""
        import time


        class Nim:
            def clock(self):
                return time.strftime("%H:%M")
        """,
    also_right=[
        Edit(
            'return time.strftime("%H:%M")',
            'self.now = time.strftime("%H:%M")\n        return self.now',
        )
    ],
    judge=nim_class.judge_clock,
    on_pass=N_(
        "The time is looked up whenever it is wanted. Only what never changes is stored once."
    ),
    hints=[
        N_("How many times does the line that sets `NOW` run?"),
        N_("A method's body runs again at every call. That is where the time should be read."),
        N_("Move the call to `time.strftime` into `clock`, after `return`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "The time is still read only once. "
                "Even `__init__` is too early: read it in `clock`."
            ),
            Edit(
                "    def clock(self):\n        return time",
                "    def clock(self):\n        return self.now\n\n"
                "    def __init__(self):\n        self.now = time",
            ),
            because("stopped"),
        ),
    ],
)

TAKING = Exercise(
    name="nim-class-take",
    title=N_("A pile that says no"),
    answers=("Nim",),
    starter=_class(INIT, _gap(TAKE, "refuse an illegal take; otherwise shrink the pile")),
    model=_class(INIT, TAKE),
    also_right=[
        Edit(
            "count not in ready.legal_takes(self.pile)",
            "count < 1 or count > max(1, self.pile // 2)",
        )
    ],
    judge=nim_class.judge_take,
    on_pass=N_("Now nobody can cheat: not the player, and not a strategy with a bug in it."),
    hints=[
        N_("Follow `share` above: first the `if` that refuses, then the real work."),
        N_("A take is illegal when it is `not in ready.legal_takes(self.pile)`."),
        N_(
            'Under the `if`, write `raise ValueError("…")`. After it, take `count` off `self.pile`.'
        ),
    ],
    mistakes=[
        Mistake(
            N_("Check first, and take afterwards. Otherwise you are checking the wrong pile."),
            _class(
                INIT,
                TAKE.replace("        if", "        self.pile -= count\n        if").removesuffix(
                    "        self.pile -= count\n"
                ),
            ),
        ),
        Mistake(
            N_("The last stone may be taken. `ready.legal_takes` knows that, and `// 2` does not."),
            Edit(
                "count not in ready.legal_takes(self.pile)", "count < 1 or count > self.pile // 2"
            ),
        ),
        Mistake(
            N_(
                "That take breaks the rules. "
                "Refuse it with `raise`: `print` and `return` stop nobody."
            ),
            Edit("raise ", "return "),
            because("lax"),
        ),
        Mistake(
            N_(
                "The take is refused, but the stones have gone already. Check first, and then take."
            ),
            Edit("            raise", "            self.pile -= count\n            raise"),
        ),
        Mistake(
            N_("The pile did not shrink. Store the new size in `self.pile`, with `-=`."),
            Edit("self.pile -= count", "self.pile - count"),
        ),
    ],
)

SHOWING = Exercise(
    name="nim-class-header",
    title=N_("The header"),
    answers=("Nim",),
    starter=_class(INIT, _gap(HEADER, "a panel with the level and the pile")),
    model=_class(INIT, HEADER),
    also_right=[
        _class(INIT)
        + """
    def show_header(self):
        rich.print(Panel(f"{self.pile} stones", title=self.level.upper()))
"""
    ],
    judge=nim_class.judge_header,
    on_pass=N_("To see it, run `Nim().show_header()` in a cell of your own."),
    hints=[
        N_("Make the text first, as an f-string, and try it without any colours."),
        N_("The two values are `{self.level}` and `{self.pile}`."),
        N_('The last line is `rich.print(Panel.fit(text, title="Nim"))`.'),
    ],
    mistakes=[
        Mistake(
            N_("It takes both parts: `Panel.fit` makes the frame, and `rich.print` draws it."),
            Edit("rich.print(Panel.fit(text,", "rich.print(dict(text=text,"),
            because("no-panel"),
        ),
        Mistake(
            N_(
                "Put both attributes in an f-string. "
                "Keep them out of square brackets, which make a tag."
            ),
            Edit("{self.pile}", "0"),
            because("missing"),
        ),
    ],
)

CHOOSING = Exercise(
    name="nim-class-menu",
    title=N_("The menu"),
    answers=("Nim",),
    starter=_class(MENU, _gap(ASK_LEVEL, "show the menu, ask until the choice is on it")),
    model=_class(MENU, ASK_LEVEL),
    also_right=[
        _class(MENU)
        + """
    def ask_level(self):
        choice = ""
        while choice not in Nim.MENU:
            choice = input("1 Naive, 2 Easy, 3 Hard, 0 Quit: ")
        return Nim.MENU[choice]
"""
    ],
    judge=nim_class.judge_menu,
    on_pass=N_(
        "The keys are strings, just as `input` gives them, so there is no `int` to go wrong."
    ),
    hints=[
        N_("Inside a method, the table is `self.MENU`. A `for` loop can print its pairs."),
        N_("Then ask in a `while True` loop, as `ask_throw` did."),
        N_("`if choice in self.MENU:`, return what you look up there."),
    ],
    mistakes=[
        Mistake(
            N_("That is the key that was typed. Return its value from the menu."),
            Edit("return self.MENU[choice]", "return choice"),
        ),
        Mistake(
            N_('The keys are strings such as `"1"`, so do not turn the choice into a number.'),
            Edit('input("Your choice: ").strip()', "int(input())"),
            lambda wrong: wrong.reason == "refused" and wrong.want == "naive",
        ),
        Mistake(
            N_("A choice that is not on the menu crashes it. Ask with `in` before you look it up."),
            Edit("if choice in self.MENU", "if True"),
            raises(KeyError),
        ),
    ],
)

NAMING = Exercise(
    name="nim-class-rival",
    title=N_("Name your opponent"),
    answers=("Nim",),
    starter=_class(NAMES, _gap(ASK_RIVAL, "set self.rival, and say who it is")),
    model=_class(NAMES, ASK_RIVAL),
    also_right=[
        _class('    NAMES = ["A", "B"]\n')
        + """
    def ask_rival(self):
        self.rival = input() or random.choice(Nim.NAMES)
        print("Meet", self.rival.upper())
"""
    ],
    judge=nim_class.judge_rival,
    on_pass=N_("Add as many names to `NAMES` as you like. The method will not need to change."),
    hints=[
        N_("Store what `input` gives straight into `self.rival`."),
        N_('Enter alone gives `""`. In that case, store something else there.'),
        N_("That something is `random.choice(self.NAMES)`. Print the name last, after the `if`."),
    ],
    mistakes=[
        Mistake(
            N_("`check` typed the name `[/b]`, and rich took it for a tag. Use plain `print`."),
            Edit("print(f", "rich.print(f"),
            raises(MarkupError),
        ),
        Mistake(
            N_("The name has to be kept in `self.rival`, so that other methods can use it."),
            _class(NAMES, ASK_RIVAL.replace("self.rival", "rival")),
            raises(AttributeError, "'rival'"),
        ),
        Mistake(
            N_(
                'An empty answer is `""`, with nothing between the quotes. '
                "Draw from `self.NAMES` then."
            ),
            Edit('== ""', '== " "'),
            because("no-name"),
        ),
    ],
)

WHOLE = Exercise(
    name="nim-class-game",
    title=N_("Put the parlour together"),
    answers=("Nim",),
    starter=_class(
        PARTS, _gap(PLAY, "one game; return the winner"), _gap(RUN, "menu, game, menu, until quit")
    ),
    model=_class(PARTS, PLAY, RUN),
    also_right=[
        _class(PARTS)
        + """
    def play(self):
        start = ready.new_game(self.level)
        self.pile = start[0]
        player = start[1]
        while True:
            self.turn(player)
            if self.pile == 0:
                print(player, "lost")
                return ready.OTHER[player]
            player = ready.OTHER[player]

    def run(self):
        while True:
            level = self.ask_level()
            if level == "quit":
                break
            self.level = level
            self.ask_rival()
            print(self.play())
"""
    ],
    judge=nim_class.judge_whole,
    on_pass=N_("`check` called the computer “you”, and your turns still came out right."),
    hints=[
        N_(
            "`play` starts with `self.pile, player = ready.new_game(self.level)`. "
            "Then comes the loop."
        ),
        N_("Its loop has two lines: `self.turn(player)`, and the swap with `ready.OTHER`."),
        N_(
            "In `run`, loop with `while True:`. Store `self.ask_level()` in `self.level`, "
            '`break` if it is `"quit"`, and otherwise call the other two methods.'
        ),
    ],
    mistakes=[
        Mistake(
            N_(
                "It carries on after 0. Look at the level straight after asking, "
                "before anything else."
            ),
            Edit(
                "        self.level = self.ask_level()\n        while",
                "        while True:\n            self.level = self.ask_level()\n    "
                "        self.ask_rival()\n        while",
            ),
            lambda wrong: stopped_by(Cause.MORE_INPUT)(wrong) and "run()" in wrong.call,
        ),
        Mistake(
            N_("`ask_rival` stores the name itself, and returns nothing. Just call it."),
            Edit("self.ask_rival()", "self.rival = self.ask_rival()"),
            lambda wrong: wrong.reason == "menu" and "None" in str(wrong.summary),
        ),
        Mistake(
            N_(
                "The new pile has to go into `self.pile`, where `turn` and `take` will look for it."
            ),
            Edit("self.pile, player =", "pile, player ="),
            because("unfinished"),
        ),
        Mistake(
            N_("After each turn, swap `player` for the other one."),
            Edit("            player = ready.OTHER[player]\n", ""),
            lambda wrong: (
                wrong.reason == "twice"
                or (stopped_by(Cause.MORE_INPUT, Cause.PRINTING)(wrong) and "play()" in wrong.call)
            ),
        ),
        Mistake(
            N_(
                "Each time round: store the level in `self.level`, ask for the name, and then play."
            ),
            Edit('while self.level != "quit"', 'if self.level != "quit"'),
            lambda wrong: wrong.reason == "menu" and "None" not in str(wrong.summary),
        ),
    ],
)

LESSON = Lesson(
    stem="13_nim_as_a_class",
    title=N_("Nim as a class"),
    unit=UNIT,
    imports=f"{READY}\nimport rich\nfrom rich.panel import Panel",
    exercises=[PREDICT, CLOCK, TAKING, SHOWING, CHOOSING, NAMING, WHOLE],
)
