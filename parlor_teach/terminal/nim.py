"""Nim in the terminal: a header that stays in place, a menu, and games until the player leaves."""

import time

from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from parlor_teach.nim import LEVELS, NimGame
from parlor_teach.nim.commentary import (
    HUMAN,
    LEVEL_NAMES,
    RULES,
    random_rival,
    stones,
    take_report,
    tidy_name,
)
from parlor_teach.nim.rules import most_to_take
from parlor_teach.support.translation import _
from parlor_teach.support.typed import plain, whole_number
from parlor_teach.terminal.screen import Leaving, ask, complain

WIDTH = 72
LEVEL_COLOURS = {"naive": "green", "easy": "yellow", "hard": "red"}
MOST_DRAWN = 30  # stones; a bigger pile is a bar


def play(console: Console) -> None:
    while True:
        level = _ask_level(console)
        Sitting(console, level, _ask_rival(console)).play()


def _header(console: Console) -> None:
    console.clear()
    title, clock = Text(_("Nim"), style="bold"), Text(time.strftime("%Y-%m-%d %H:%M:%S"))
    rules = Text(_(RULES).replace(". ", ".\n"), justify="center")
    console.print(Panel(rules, title=title, subtitle=clock, border_style="cyan", width=WIDTH))


def _ask_level(console: Console) -> str:
    _header(console)
    menu = Table.grid(padding=(0, 2))
    for number, (name, level) in enumerate(LEVELS.items(), start=1):
        piles = _("{smallest} to {largest} stones").format_map(vars(level))
        menu.add_row(f"  {number}", Text(_(LEVEL_NAMES[name]), LEVEL_COLOURS[name]), piles)
    menu.add_row("  0", _("Quit"))
    console.print(menu)
    while True:
        typed = ask(console, _("Your choice: "))
        if whole_number(typed) == 0:
            raise Leaving
        for number, name in enumerate(LEVELS, start=1):
            if whole_number(typed) == number or plain(typed) in (name, plain(_(LEVEL_NAMES[name]))):
                return name
        complain(console, typed, _("{typed} is not on the menu. Type 1, 2 or 3, or 0 to quit."))


def _ask_rival(console: Console) -> str:
    question = Text(_("Name your opponent, or just press Enter: "), style="bold")
    return tidy_name(console.input(question)) or random_rival()


class Sitting:
    """One game. Turns go by seat, so the computer may be called anything, even "you"."""

    def __init__(self, console: Console, level: str, rival: str) -> None:
        self.console = console
        self.level = level
        self.rival = rival
        self.game: NimGame = LEVELS[level].new_game()
        self.full_pile = self.game.pile
        starter = _("You start.") if self.game.turn == HUMAN else _("The computer starts.")
        self.news = _("You are playing {name}. {starter}").format(name=rival, starter=starter)

    def play(self) -> None:
        while not self.game.is_over:
            self.draw()
            if self.game.turn == HUMAN:
                self.your_turn()
            else:
                self.computers_turn()
        self.draw()
        self.show_winner()

    def your_turn(self) -> None:
        self.make_move(_("You"), self.ask_take())

    def computers_turn(self) -> None:
        self.make_move(self.rival, LEVELS[self.level].strategy(self.game.pile))
        self.console.print(self.news, style="magenta")
        ask(self.console, _("Press Enter to go on. "))

    def make_move(self, name: str, take: int) -> None:
        self.game.play(take)
        self.news = take_report(name, take, self.game.pile)

    def ask_take(self) -> int:
        most = most_to_take(self.game.pile)
        while True:
            typed = ask(self.console, _("Take how many (1 to {most})? ").format(most=most))
            take = whole_number(typed)
            if take is not None and take in self.game.legal_moves():
                return take
            problem = _("{typed} will not do. Type a whole number from 1 to {most}.")
            complain(self.console, typed, problem, most=most)

    def draw(self) -> None:
        _header(self.console)
        pile, colour = self.game.pile, LEVEL_COLOURS[self.level]
        length = max(1, (WIDTH - 4) * pile // self.full_pile)
        picture = "o " * pile if pile <= MOST_DRAWN else "#" * length
        body = Text.assemble((_("Pile: {stones}").format(stones=stones(pile)), "bold"), "\n")
        body.append(picture, colour)
        title = _("{level}: you against {name}").format(
            level=_(LEVEL_NAMES[self.level]), name=self.rival
        )
        self.console.print(Panel(body, title=Text(title), border_style=colour, width=WIDTH))
        self.console.print(self.news)

    def show_winner(self) -> None:
        if self.game.winners == [HUMAN]:
            words, colour = _("*** You win! ***"), "green"
        else:
            words, colour = _("*** {name} wins ***").format(name=self.rival), "red"
        banner = Text(words, style=f"bold {colour}", justify="center")
        self.console.print(Panel(banner, border_style=colour, padding=1, width=WIDTH))
        ask(self.console, _("Press Enter for the menu. "))
