"""From dicts to classes: type hints, dataclasses, properties, and tests that catch bugs."""

from parlor_teach.cards import classes as finished
from parlor_teach.cards import score
from parlor_teach.exercises import cards_class
from parlor_teach.exercises.cards_unit import UNIT, WITH_CLASSES
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, predicts, raises, wrong_about
from parlor_teach.exercises.planted_bugs import GAME_BUGS, SCORE_BUGS, catches
from parlor_teach.text.translation import N_

PREDICT = Exercise(
    name="cards-predict-hint",
    title=N_("Only a hint"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter='prediction = ...  # what it prints, as a string, or "error"',
    model='prediction = "77"',
    also_right=['prediction = "7" * 2'],
    judge=predicts("77"),
    on_pass=N_("Python never checks a hint. It is there for readers, and for tools that check."),
    hints=[
        N_("Cover up `: int` and `-> int`, and read what is left."),
        N_('A hint does not turn `"7"` into a number, and it does not refuse it either.'),
        N_("What does `*` do to a string?"),
    ],
    mistakes=[
        Mistake(N_("A hint converts nothing. `count` is still a string."), 'prediction = "14"'),
        Mistake(N_("Python runs it without a murmur, hints or no hints."), 'prediction = "error"'),
    ],
)

PLAYER = Exercise(
    name="cards-player-class",
    title=N_("A player in three lines"),
    answers=("Player",),
    starter="""
        @dataclass
        class Player:
            ...
        """,
    model="""
        @dataclass
        class Player:
            name: str
            passes: int = 9
            cards: list[int] = field(default_factory=list)
        """,
    also_right=[Edit("list[int]", "list")],
    judge=cards_class.judge_player,
    on_pass=N_('Try `print(Player("Ann"))`. You wrote neither its `__init__` nor its printing.'),
    hints=[
        N_("Write one line for each attribute, as in `Team`: a name, a colon and a type."),
        N_("The first is `name: str`. The second has a default, after an `=`."),
        N_("The third is `cards: list[int] = field(default_factory=list)`."),
    ],
    mistakes=[
        Mistake(
            N_("An attribute needs a type hint, and then its default: `passes: int = 9`."),
            Edit("passes: int", "passes"),
            raises(TypeError, "'passes'"),
        ),
        Mistake(
            N_("Only `name` should be needed. Give each of the other two a default."),
            Edit(" = field(default_factory=list)", " = None"),
            wrong_about("ann.cards"),
        ),
        Mistake(
            N_(
                "Without its hint, `cards` is one list for all players. Follow `members` in `Team`."
            ),
            Edit("cards: list[int] = field(default_factory=list)", "cards = []"),
            wrong_about("bo.cards"),
        ),
        Mistake(
            N_("`default_factory` wants the function `list` itself, with no brackets after it."),
            Edit("factory=list", "factory=list()"),
            raises(TypeError, "'list' object is not callable"),
        ),
        Mistake(
            N_("Keep the line `@dataclass` above the class. It is what writes `__init__`."),
            Edit("@dataclass\n", ""),
            raises(TypeError, "takes no arguments"),
        ),
    ],
)

LIVE = """
    class Player:
        def __init__(self, name: str):
            self.name = name
            self.passes = 9
            self.cards = []
    """

STALE = Exercise(
    name="cards-stale-score",
    title=N_("Nine points for ever"),
    answers=("Player",),
    kind=Kind.BUG_HUNT,
    starter=LIVE + "        self.score = ready.score(self.cards, self.passes)",
    model=LIVE
    + """
        @property
        def score(self) -> int:
            return ready.score(self.cards, self.passes)
    """,
    also_right=[
        Edit("ready.score(self.cards, self.passes)", "sum(ready.counted(self.cards)) + self.passes")
    ],
    judge=cards_class.judge_live_score,
    on_pass=N_("The score is no longer stored anywhere, so there is nothing to forget to update."),
    hints=[
        N_("When does the line that sets `self.score` run? Does it ever run again?"),
        N_("Delete that line, and write a method called `score` that returns the same thing."),
        N_("Put `@property` on the line above the method, as `Pot` does."),
    ],
    mistakes=[
        Mistake(
            N_("That is a method, which needs brackets to call it. Put `@property` above it."),
            Edit("    @property\n", ""),
            lambda wrong: callable(wrong.got),
        ),
        Mistake(
            N_(
                "A property is worked out, and cannot be stored into. "
                "Delete the old `self.score =`."
            ),
            Edit("        self.cards = []", "        self.cards = []\n        self.score = 9"),
            raises(AttributeError, "no setter"),
        ),
    ],
)

INIT = """
    def __init__(self, names: list[str], deck: list[int]):
        self.players = [finished.Player(name) for name in names]
        self.turn = 0
        self.card = deck[0]
        self.deck = deck[1:]
        self.pot = 0
"""
HELPERS = """
    @property
    def current(self):
        return self.players[self.turn]

    def next_turn(self):
        self.turn = (self.turn + 1) % len(self.players)

    def draw_card(self):
        if self.deck == []:
            self.card = None
        else:
            self.card = self.deck.pop(0)
"""
MOVES = """
    @property
    def is_over(self) -> bool:
        return self.card is None

    def pass_on(self):
        if self.current.passes == 0:
            raise ValueError("With no pass cards, you have to take.")
        self.current.passes -= 1
        self.pot += 1
        self.next_turn()

    def take(self):
        self.current.cards.append(self.card)
        self.current.passes += self.pot
        self.pot = 0
        self.draw_card()
        self.next_turn()
"""
GAPS = """
    @property
    def is_over(self) -> bool:
        ...

    def pass_on(self):
        ...

    def take(self):
        ...
"""

GAME = Exercise(
    name="cards-game-class",
    title=N_("The table becomes self"),
    answers=("CardGame",),
    starter="class CardGame:" + INIT + HELPERS + GAPS,
    model="class CardGame:" + INIT + HELPERS + MOVES,
    also_right=[
        Edit(
            "self.current.cards.append(self.card)",
            "player = self.players[self.turn]\n        player.cards = "
            "sorted(player.cards + [self.card])",
        )
    ],
    judge=cards_class.judge_game,
    on_pass=N_("It matched the dictionary game after every move, on seven different deals."),
    hints=[
        N_('Copy your two moves from lesson 15, and change each `table["pot"]` into `self.pot`.'),
        N_('`player["passes"]` becomes `self.current.passes`. `current` takes no brackets.'),
        N_("`is_over` is `self.card is None`. `pass_on` starts with an `if` and a `raise`."),
    ],
    mistakes=[
        Mistake(
            N_("`current` is a property, so it is `self.current`, with no brackets after it."),
            Edit("self.current.cards", "self.current().cards"),
            raises(TypeError, "'Player' object is not callable"),
        ),
        Mistake(
            N_('A player is an object now. Write `.cards` where you used to write `["cards"]`.'),
            Edit("self.current.cards", 'self.current["cards"]'),
            raises(TypeError, "'Player' object is not subscriptable"),
        ),
        Mistake(
            N_("`is_over` returns `True` when no card is on the table, and `False` until then."),
            Edit("self.card is None", "self.deck == []"),
            wrong_about("is_over"),
        ),
        Mistake(
            N_("That player has no pass cards left, so `pass_on` has to refuse."),
            Edit("raise ", "return "),
            because("lax"),
        ),
        Mistake(
            N_("Both moves end with `self.next_turn()`, brackets and all."),
            Edit("self.draw_card()\n        self.next_turn()", "self.draw_card()"),
            wrong_about("game.turn"),
        ),
    ],
)

TEST_SCORE = Exercise(
    name="cards-test-score",
    title=N_("Seven broken scorers"),
    answers=("test_score",),
    starter="""
        def test_score(score):
            ...  # lines like: assert score([-10], 2) == -8
        """,
    model="""
        def test_score(score):
            assert score([], 9) == 9
            assert score([-5, -7], 0) == -12
            assert score([-16, -15, -17], 0) == -15
        """,
    also_right=[
        """
        def test_score(score):
            for size in range(34):
                cards = ready.new_deck()[:size]
                assert score(cards, 3) == ready.score(cards, 3)
        """
    ],
    judge=catches(score, SCORE_BUGS),
    on_pass=N_(
        "Bugs live at the edges: nothing, just one, nearly but not quite, and out of order."
    ),
    hints=[
        N_("Add one `assert` for the bug that `check` describes, and run it again."),
        N_("For each bug, pick a hand where the broken version would get a different total."),
        N_("Try no cards at all, then -5 with -7, and then a run of three in a jumbled order."),
    ],
    mistakes=[
        Mistake(
            N_("Work that hand out again on paper. A run counts only its card nearest zero."),
            Edit("== -15", "== -17"),
            because("false-alarm"),
        ),
        Mistake(
            N_(
                "Nothing is caught yet. Add an `assert` that calls `score` on a hand "
                "where that bug shows."
            ),
            "def test_score(score):\n    print(score([], 9) == 9)",
            because("none-caught"),
        ),
    ],
)

TEST_GAME = Exercise(
    name="cards-test-game",
    title=N_("Eight broken games"),
    answers=("test_game",),
    stretch=True,
    starter="""
        def test_game(CardGame):
            game = CardGame(["Ann", "Bo"], [-10, -20])
            ann, bo = game.players
            ...
        """,
    model="""
        def test_game(CardGame):
            game = CardGame(["Ann", "Bo"], [-10, -20])
            ann, bo = game.players
            game.pass_on()
            assert ann.passes == 8
            game.take()
            assert bo.cards == [-10] and bo.passes == 10
            assert game.pot == 0 and game.turn == 0
            assert not game.is_over
            ann.passes = 0
            refused = False
            try:
                game.pass_on()
            except ValueError:
                refused = True
            assert refused
        """,
    also_right=[Edit("ann.passes == 8", "(ann.score, game.pot) == (8, 1)")],
    judge=catches(finished.CardGame, GAME_BUGS),
    on_pass=N_("It can test your class from exercise 4 too: run `test_game(CardGame)`."),
    hints=[
        N_(
            "Make one move, and then assert everything that should have changed. Then make another."
        ),
        N_("Pass first, so that there is a pot for the take. Look at `game.is_over` after it."),
        N_("To test the refusal, set `ann.passes = 0` on her turn, and use `try` as shown above."),
    ],
    mistakes=[
        Mistake(
            N_(
                "One of your `assert` lines is untrue of a correct game. "
                "To find it, run `test_game(finished.CardGame)` in a cell of your own."
            ),
            Edit("bo.cards", "ann.cards"),
            because("false-alarm"),
        ),
        Mistake(
            N_("A correct game raises there, and that stopped your test. Catch it with `try`."),
            Edit("    refused = False", "    game.pass_on()"),
            raises(ValueError),
        ),
    ],
)

RULES = """@dataclass
class Rules:
    passes: int = 9
    removed: int = 0
    taker_draws: bool = False


class CardGame:"""
WITH_RULES = INIT.replace(
    "list[int]):\n", "list[int], rules: Rules):\n        self.rules = rules\n"
)
PLAIN = RULES + WITH_RULES + HELPERS + MOVES

HOUSE = Exercise(
    name="cards-house-rules",
    title=N_("House rules"),
    answers=("CardGame", "Rules"),
    stretch=True,
    starter=PLAIN,
    model=PLAIN.replace("Player(name)", "Player(name, rules.passes)")
    .replace("deck[0]", "deck[rules.removed]")
    .replace("deck[1:]", "deck[rules.removed + 1:]")
    .replace(
        "self.draw_card()\n        self.next_turn()",
        "self.draw_card()\n        if not self.rules.taker_draws:\n            self.next_turn()",
    ),
    also_right=[
        Edit(
            "self.card = deck[rules.removed]\n        self.deck = deck[rules.removed + 1:]",
            "self.deck = deck[rules.removed:]\n        self.draw_card()",
        )
    ],
    judge=cards_class.judge_house_rules,
    on_pass=N_("`Rules(11, 9, True)` is the published No Thanks!, for three to five players."),
    hints=[
        N_("Two of the rules belong in `__init__`, and the third belongs in `take`."),
        N_("`finished.Player(name, 11)` has 11 pass cards. A slice can drop the top of the deck."),
        N_("In `take`, put `self.next_turn()` under `if not self.rules.taker_draws:`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "Remove the cards before the first one is turned up, and take the "
                "card and the deck from what is left."
            ),
            Edit("deck[rules.removed]", "deck[0]"),
            wrong_about("game.deck"),
        ),
        Mistake(
            N_(
                "Only a take is affected, and only when `taker_draws` is true. "
                "A pass always moves on."
            ),
            Edit("if not self", "if self"),
            wrong_about("game.turn"),
        ),
    ],
)

LESSON = Lesson(
    stem="18_from_dicts_to_classes",
    title=N_("From dicts to classes"),
    unit=UNIT,
    imports=f"{WITH_CLASSES}\nfrom dataclasses import dataclass, field",
    exercises=[PREDICT, PLAYER, STALE, GAME, TEST_SCORE, TEST_GAME, HOUSE],
)
