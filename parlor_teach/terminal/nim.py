"""Nim in the terminal: a header that stays in place, a menu, and games until the player leaves."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from parlor_teach.game import Move
from parlor_teach.nim import LEVELS, legal_takes
from parlor_teach.nim.commentary import HUMAN, LEVEL_NAMES, RULES, random_rival, stones, take_report
from parlor_teach.nim.rules import most_to_take
from parlor_teach.storage.game_records import Occasion
from parlor_teach.terminal.screen import Leaving, Screen, ask, ask_name, ask_until, banner
from parlor_teach.terminal.sitting import Sitting
from parlor_teach.text.translation import _
from parlor_teach.text.typed import number_in, plain, whole_number

WIDTH = 72
LEVEL_COLOURS = {"naive": "green", "easy": "yellow", "hard": "red"}
MOST_DRAWN = 30  # stones; a bigger pile is a bar


def play(console: Console) -> None:
    while True:
        level = _ask_level(console)
        rival = ask_name(console, _("Name your opponent, or just press Enter: ")) or random_rival()
        screen = NimScreen(console, [_("You"), rival], [HUMAN], level)
        sitting = Sitting(LEVELS[level].new_game(), screen, [None, LEVELS[level].strategy])
        sitting.play_and_record(Occasion("nim", level))
        ask(console, _("Press Enter for the menu. "))


def _header(console: Console) -> None:
    console.clear()
    title, clock = Text(_("Nim"), style="bold"), Text(time.strftime("%Y-%m-%d %H:%M:%S"))
    rules = Text(
        re.sub(r"(\. |。)(?=.)", lambda stop: stop[0].strip() + "\n", _(RULES)), justify="center"
    )
    console.print(Panel(rules, title=title, subtitle=clock, border_style="cyan", width=WIDTH))


def _ask_level(console: Console) -> str:
    _header(console)
    menu = Table.grid(padding=(0, 2))
    for number, (name, level) in enumerate(LEVELS.items(), start=1):
        piles = _("{smallest} to {largest} stones").format_map(vars(level))
        menu.add_row(f"  {number}", Text(_(LEVEL_NAMES[name]), LEVEL_COLOURS[name]), piles)
    menu.add_row("  0", _("Quit"))
    console.print(menu)
    problem = _("{typed} is not on the menu. Type 1, 2 or 3, or 0 to quit.")
    return ask_until(console, _("Your choice: "), _level_meant, problem)


def _level_meant(typed: str) -> str | None:
    if whole_number(typed) == 0:
        raise Leaving
    for number, name in enumerate(LEVELS, start=1):
        if whole_number(typed) == number or plain(typed) in (name, plain(_(LEVEL_NAMES[name]))):
            return name
    return None


@dataclass
class NimScreen(Screen):
    level: str
    full_pile: int = 0

    @property
    def rival(self) -> str:
        return self.names[1 - min(self.people)]

    def open(self, view: int, turn: int) -> None:
        self.full_pile = max(view, 1)
        starter = _("You start.") if turn in self.people else _("{name} starts.")
        news = _("You are playing {name}.") + " " + starter
        self._draw(view, news.format(name=self.rival))

    def resume(self, moves: Sequence[Move], view: int, turn: int) -> None:
        self.full_pile = max(moves[0].before if moves else view, 1)
        news = [self._report(seat, take, pile - take) for seat, pile, take in moves[-2:]]
        self._draw(view, "\n".join([_("You are playing {name}.").format(name=self.rival), *news]))

    def ask_move(self, view: int) -> int:
        most = most_to_take(view)
        question = _("Take how many (1 to {most})? ").format(most=most)
        problem = _("{typed} will not do. Type a whole number from 1 to {most}.")
        problem = problem.format(typed="{typed}", most=most)
        return ask_until(self.console, question, number_in(legal_takes(view)), problem)

    def show_move(self, seat: int, move: int, view: int) -> None:
        news = self._report(seat, move, view)
        if seat not in self.people:
            self.console.print(news, style="magenta")
            ask(self.console, _("Press Enter to go on. "))
        self._draw(view, news)

    def close(self, view: int, winners: Sequence[int]) -> None:
        if winners[0] in self.people:
            words, colour = _("*** You win! ***"), "green"
        else:
            words, colour = _("*** {name} wins ***").format(name=self.rival), "red"
        self.console.print(banner(Text(words, style=f"bold {colour}"), colour, WIDTH))

    def _report(self, seat: int, take: int, left: int) -> str:
        return take_report(_("You") if seat in self.people else self.rival, take, left)

    def _draw(self, pile: int, news: str) -> None:
        _header(self.console)
        colour = LEVEL_COLOURS[self.level]
        length = max(1, (WIDTH - 4) * pile // self.full_pile)
        picture = "o " * pile if pile <= MOST_DRAWN else "#" * length
        body = Text.assemble((_("Pile: {stones}").format(stones=stones(pile)), "bold"), "\n")
        body.append(picture, colour)
        title = _("{level}: you against {name}").format(
            level=_(LEVEL_NAMES[self.level]), name=self.rival
        )
        self.console.print(Panel(body, title=Text(title), border_style=colour, width=WIDTH))
        self.console.print(news)
