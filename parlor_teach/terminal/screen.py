"""What every terminal game shares: its console, its questions and its way out."""

import time
from collections.abc import Callable

from rich.console import Console
from rich.text import Text

from parlor_teach.support.message import shorten, show
from parlor_teach.support.translation import _
from parlor_teach.support.typed import plain

QUIT_WORDS = ("q", "quit", "exit", "退出")
PAUSE = 0.8  # seconds, for a complaint to be noticed


class Leaving(Exception):
    """The player asked to stop."""


def ask(console: Console, question: str) -> str:
    reply = console.input(Text(question, style="bold"))
    if plain(reply) in QUIT_WORDS:
        raise Leaving
    return reply


def complain(console: Console, typed: str, problem: str, **values: object) -> None:
    """`problem` quotes what was typed as `{typed}`."""
    quoted = show(shorten(typed.strip(), 20))
    console.print(problem.format(typed=quoted, **values), style="bold red")
    if console.is_terminal:
        time.sleep(PAUSE)


def run_politely(game: Callable[[Console], None]) -> None:
    # No markup or emoji codes, so that whatever a player types is shown as typed.
    console = Console(markup=False, emoji=False, highlight=False)
    try:
        game(console)
    except (Leaving, KeyboardInterrupt, EOFError):
        console.print("\n" + _("Thanks for playing. Goodbye!"))
