"""Drawing the table: `join`, and rich's text, panels, columns and prompts."""

from rich.errors import MarkupError

from parlor_teach.exercises import cards_screen
from parlor_teach.exercises.cards_unit import READY, UNIT, from_reference
from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import because, predicts, raises
from parlor_teach.text.translation import N_

RICH = """import rich
from rich.columns import Columns
from rich.panel import Panel
from rich.prompt import IntPrompt, Prompt
from rich.text import Text"""

PREDICT = Exercise(
    name="cards-predict-join",
    title=N_("Glue"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # a string",
    model='prediction = "3+4+5"',
    also_right=['prediction = "3" + "+4+5"'],
    judge=predicts("3+4+5"),
    on_pass=N_("The glue goes between the pieces, and never on the ends. Nothing is added up."),
    hints=[
        N_("Work out the list first. It holds three strings."),
        N_('The glue is the string before the dot, which is `"+"`.'),
        N_("Three pieces have two gaps between them, and the glue has no spaces in it."),
    ],
    mistakes=[
        Mistake(N_("That `+` is in quotes, so it is only a character."), "prediction = 12"),
        Mistake(N_("No glue comes after the last piece."), 'prediction = "3+4+5+"'),
    ],
)

HAND = Exercise(
    name="cards-hand-text",
    title=N_("Fade the cancelled cards"),
    answers=("hand_text",),
    starter="""
        def hand_text(cards):
            words = []
            ...  # append one string for each card
            return " ".join(words)
        """,
    model=from_reference("hand_text"),
    also_right=[
        """
        def hand_text(cards):
            text = ""
            for card in sorted(cards, reverse=True):
                if card in ready.counted(cards):
                    text += f"[bold red]{card}[/] "
                else:
                    text += f"[dim italic]{card}[/dim italic] "
            return text
        """
    ],
    judge=cards_screen.judge_hand,
    on_pass=N_(
        "To see it fade, run `rich.print(hand_text([-16, -8, -15]))` in a cell of your own."
    ),
    hints=[
        N_("Loop over the cards, sorted with `reverse=True`."),
        N_("A card is cancelled when `card + 1 in cards`. That needs an `if` and an `else`."),
        N_('Append `f"[dim]{card}[/]"` for a cancelled card, and `str(card)` for any other.'),
    ],
    mistakes=[
        Mistake(
            N_("`join` only takes strings, and a card is a number. Append `str(card)`."),
            Edit("str(card)", "card"),
            raises(TypeError, "expected str"),
        ),
        Mistake(
            N_(
                "Dim a card when its neighbour nearer zero is there, and close each tag with `[/]`."
            ),
            Edit("card + 1", "card - 1"),
            because("dimming"),
        ),
        Mistake(N_("The card nearest zero goes on the left."), Edit(", reverse=True", "")),
    ],
)

BANNER = Exercise(
    name="cards-odd-name",
    title=N_("The player called [/b]"),
    answers=("banner",),
    kind=Kind.BUG_HUNT,
    starter="""
        def banner(name):
            return Panel.fit(f"[bold green]{name} wins![/]")
        """,
    model="""
        def banner(name):
            return Panel.fit(Text(f"{name} wins!", style="bold green"))
        """,
    also_right=['def banner(name):\n    return Panel(Text(name), title="[green]The winner[/]")'],
    judge=cards_screen.judge_banner,
    on_pass=N_("Websites get broken into through this very bug. Keep what people type as text."),
    hints=[
        N_("Write out the f-string for that name. Which tags are opened, and which are closed?"),
        N_("The name must not be in a string that rich searches for tags. Put it in a `Text`."),
        N_('A `Text` takes its colours from `style="bold green"`, so take the tags out.'),
    ],
    mistakes=[
        Mistake(
            N_("Any plain string is searched for tags, even if you put none in it. Use `Text`."),
            'def banner(name):\n    return Panel.fit(f"{name} wins!")',
            raises(MarkupError),
        ),
        Mistake(
            N_("It no longer crashes, but a name has been changed. `Text` keeps every character."),
            'def banner(name):\n    return Panel.fit(name.replace("[", "(") + " wins!")',
            because("odd-name"),
        ),
        Mistake(
            N_("Inside a `Text`, tags are shown and not obeyed. Take them out, and use `style`."),
            Edit("{name} wins!", "[bold]{name} wins![/]"),
            because("tags"),
        ),
    ],
)

PANEL = Exercise(
    name="cards-player-panel",
    title=N_("A panel for each player"),
    answers=("player_panel",),
    starter="""
        def player_panel(player):
            hand = ready.hand_text(player["cards"])
            passes, score = player["passes"], ready.player_score(player)
            ...
        """,
    model="""
        def player_panel(player):
            hand = ready.hand_text(player["cards"])
            passes, score = player["passes"], ready.player_score(player)
            text = f"{hand}\\nPass cards: {passes}\\nScore: {score}"
            return Panel(text, title=Text(player["name"]))
        """,
    also_right=[from_reference("player_panel")],
    judge=cards_screen.judge_panel,
    on_pass=N_("The score is worked out each time that you draw, so it can never be out of date."),
    hints=[
        N_(
            "Make one f-string out of `hand`, `passes` and `score`, with words to "
            "say which is which."
        ),
        N_("`\\n` in the string starts a new line. The slash leans backwards."),
        N_('End with `return Panel(text, title=Text(player["name"]))`.'),
    ],
    mistakes=[
        Mistake(
            N_("Return the panel, and do not print it. Then it can be put beside the others."),
            Edit('return Panel(text, title=Text(player["name"]))', "rich.print(Panel(text))"),
            because("kind"),
        ),
        Mistake(
            N_("Only the name needs `Text`: the hand's tags are meant. And a new line is `\\n`."),
            Edit("Panel(text,", "Panel(Text(text),"),
            because("tags"),
        ),
        Mistake(
            N_(
                "That player is back! A title is searched for tags too, so wrap the name in `Text`."
            ),
            Edit('Text(player["name"])', 'player["name"]'),
            raises(MarkupError),
        ),
        Mistake(
            N_(
                "A panel has four things to show: the name, the cards, the pass "
                "cards and the score."
            ),
            Edit("{score}", ""),
            because("missing"),
        ),
        Mistake(
            N_("`passes` and `score` have changed places in your f-string."),
            Edit("{passes}\\nScore: {score}", "{score}\\nScore: {passes}"),
            because("swapped"),
        ),
    ],
)

GRID = Exercise(
    name="cards-grid",
    title=N_("Who has what"),
    answers=("card_grid",),
    starter="""
        def card_grid(players):
            cells = []
            ...  # append a Text for each of the 33 cards
            return Columns(cells)
        """,
    model="""
        def card_grid(players):
            cells = []
            for card in range(-35, -2):
                cells.append(Text(f"{card} {ready.owner_of(card, players)}"))
            return Columns(cells)
        """,
    also_right=[from_reference("card_grid")],
    judge=cards_screen.judge_grid,
    on_pass=N_("A good player reads this grid to see whose run the next card would fit."),
    hints=[
        N_("Loop over the same `range` that made the deck."),
        N_("On each lap, get the owner with `ready.owner_of(card, players)`."),
        N_('Then `cells.append(Text(f"{card} {owner}"))`.'),
    ],
    mistakes=[
        Mistake(
            N_(
                "Show all 33 cards, taken or not. "
                "`range` counts upwards, from -35 to just before -2."
            ),
            Edit("-2", "-3"),
            because("missing"),
        ),
        Mistake(
            N_("These cells have names in them, so each one has to be a `Text`."),
            Edit("Text(f", "(f"),
            raises(MarkupError),
        ),
        Mistake(
            N_("Write the card first, and then what `ready.owner_of` gives for that same card."),
            Edit(
                "{card} {ready.owner_of(card, players)}", "{ready.owner_of(card, players)} {card}"
            ),
            because("owner"),
        ),
    ],
)

SCREEN = Exercise(
    name="cards-draw-table",
    title=N_("The whole screen"),
    answers=("draw_table",),
    starter="""
        def draw_table(table):
            players = table["players"]
            card, pot, left = table["card"], table["pot"], len(table["deck"])
            ...
        """,
    model=from_reference("draw_table"),
    also_right=[
        """
        def draw_table(table):
            if table["card"] is not None:
                print(table["card"], "with", table["pot"], "and", len(table["deck"]), "to go")
            rich.print(Columns([ready.player_panel(each) for each in table["players"]]))
            rich.print(ready.card_grid(table["players"]))
        """
    ],
    judge=cards_screen.judge_screen,
    on_pass=N_("Your rules have not changed by one line, and the game looks like a different one."),
    hints=[
        N_("Use one `rich.print` for each of the three parts, and get them working one at a time."),
        N_("The players are `Columns([ready.player_panel(player) for player in players])`."),
        N_("Put the third `rich.print` under `if card is not None:`."),
    ],
    mistakes=[
        Mistake(
            N_("Plain `print` cannot draw a panel or columns. Use `rich.print`."),
            Edit("rich.print(Columns", "print(Columns"),
            because("raw"),
        ),
        Mistake(
            N_("Collect the panels in a list, and print them together as `Columns`."),
            Edit(
                "rich.print(Columns([ready.player_panel(player) for player in players]))",
                "for player in players:\n        rich.print(ready.player_panel(player))",
            ),
            because("stacked"),
        ),
        Mistake(
            N_("The table is drawn once more after the last take. Skip the third part then."),
            Edit('table["card"] is not None', "True"),
            because("none"),
        ),
    ],
)

NAMES = Exercise(
    name="cards-ask-names",
    title=N_("Who is playing?"),
    answers=("ask_names",),
    stretch=True,
    starter="""
        def ask_names():
            ...
        """,
    model="""
        def ask_names():
            while True:
                count = IntPrompt.ask("How many players, from 2 to 8?")
                if count >= 2 and count <= 8:
                    break
            names = []
            while len(names) < count:
                names.append(Prompt.ask("Name", default=f"Player {len(names) + 1}"))
            return names
        """,
    also_right=[
        from_reference("ask_names"),
        """
        def ask_names():
            count = int(Prompt.ask("Players", choices=[str(n) for n in range(2, 9)]))
            return [input("Name? ") or f"P{n + 1}" for n in range(count)]
        """,
    ],
    judge=cards_screen.judge_names,
    on_pass=N_("Put `ask_names()` in place of the list of names above, and the game is complete."),
    hints=[
        N_("There are two loops, one after the other: for the number, and then for the names."),
        N_("`IntPrompt` refuses words for you, but you have to refuse 1 and 9 yourself."),
        N_('Number the defaults, as in `Prompt.ask("Name", default=f"Player {number}")`.'),
    ],
    mistakes=[
        Mistake(
            N_("Give each question a `default`, with the player's number in it."),
            Edit(', default=f"Player {len(names) + 1}"', ""),
            because("nameless"),
        ),
        Mistake(
            N_("Check the counts that you accept: 2 and 8 will do, and 1 and 9 never will."),
            Edit("count <= 8", "count <= 9"),
            because("refused"),
        ),
        Mistake(
            N_("`Prompt.ask` gives a string. For a number, use `IntPrompt.ask`."),
            Edit("IntPrompt", "Prompt"),
            raises(TypeError, "'str'"),
        ),
    ],
)

LESSON = Lesson(
    stem="17_drawing_the_table",
    title=N_("Drawing the table"),
    unit=UNIT,
    imports=f"{READY}\n{RICH}",
    exercises=[PREDICT, HAND, BANNER, PANEL, GRID, SCREEN, NAMES],
)
