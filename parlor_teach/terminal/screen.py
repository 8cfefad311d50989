"""What every terminal game shares: its console, its questions and its way out."""

from collections.abc import Callable

from rich.console import Console
from rich.text import Text

from parlor_teach.support.translation import _
from parlor_teach.support.typed import plain

QUIT_WORDS = ("q", "quit", "exit", "退出")


class Leaving(Exception):
    """The player asked to stop."""


def ask(console: Console, question: str) -> str:
    reply = console.input(Text(question, style="bold"))
    if plain(reply) in QUIT_WORDS:
        raise Leaving
    return reply


def run_politely(game: Callable[[Console], None]) -> None:
    # No markup or emoji codes, so that whatever a player types is shown as typed.
    console = Console(markup=False, emoji=False, highlight=False)
    try:
        game(console)
    except (Leaving, KeyboardInterrupt, EOFError):
        console.print("\n" + _("Thanks for playing. Goodbye!"))
