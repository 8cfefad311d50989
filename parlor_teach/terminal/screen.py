"""What every terminal game shares: its console, its questions and its way out."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from parlor_teach.game import Move
from parlor_teach.text.message import shorten, show
from parlor_teach.text.names import tidy_name
from parlor_teach.text.translation import _
from parlor_teach.text.typed import plain

QUIT_WORDS = ("q", "quit", "exit", "退出")
PAUSE = 0.8  # seconds, for a line to be noticed

Answer = TypeVar("Answer")


class Leaving(Exception):
    """The player asked to stop."""


@dataclass
class Screen(ABC):
    """One game's look. It draws from views alone, so the game itself may be anywhere."""

    console: Console
    names: Sequence[str]
    people: Collection[int]  # the seats that type at this keyboard

    @abstractmethod
    def open(self, view: Any, turn: int) -> None: ...

    def resume(self, moves: Sequence[Move], view: Any, turn: int) -> None:
        """In place of `open`, for a player who comes back to a game after these `moves`."""
        self.open(view, turn)

    @abstractmethod
    def ask_move(self, view: Any) -> Any: ...

    @abstractmethod
    def show_move(self, seat: int, move: Any, view: Any) -> None:
        """`view` is from after the move."""

    @abstractmethod
    def close(self, view: Any, winners: Sequence[int]) -> None: ...


def ask(console: Console, question: str) -> str:
    reply = console.input(Text(question, style="bold"))
    if plain(reply) in QUIT_WORDS:
        raise Leaving
    return reply


def ask_until(
    console: Console, question: str, meaning: Callable[[str], Answer | None], problem: str
) -> Answer:
    """Asks until a reply has a `meaning`. `problem` quotes the reply as `{typed}`."""
    while (answer := meaning(typed := ask(console, question))) is None:
        console.print(problem.format(typed=show(shorten(typed.strip(), 20))), style="bold red")
        pause(console)
    return answer


def ask_name(console: Console, question: str) -> str:
    """Anything is a name, even "q"."""
    return tidy_name(console.input(Text(question, style="bold")))


def pause(console: Console, seconds: float = PAUSE) -> None:
    if console.is_terminal:
        time.sleep(seconds)


def banner(words: Text, colour: str, width: int) -> Panel:
    words.justify = "center"
    return Panel(words, border_style=colour, padding=1, width=width)


def run_politely(game: Callable[[Console], None]) -> None:
    # No markup or emoji codes, so that whatever a player types is shown as typed.
    console = Console(markup=False, emoji=False, highlight=False)
    try:
        game(console)
    except (Leaving, KeyboardInterrupt, EOFError):
        console.print("\n" + _("Thanks for playing. Goodbye!"))
