"""What every command has: a summary, a language, and a way to refuse its arguments."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from parlor_teach.text.translation import _


class UsageError(Exception):
    pass


@contextmanager
def reading_arguments() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UsageError(str(error)) from error


def folder(text: str) -> Path:
    return Path(text).expanduser()


def add_lessons_option(command: ArgumentParser) -> None:
    command.add_argument(
        "--lessons",
        type=folder,
        action="append",
        default=[],
        metavar="FOLDER",
        help=_("a lesson of your own, or a folder of them; may be repeated"),
    )


class Commands:
    def __init__(self, parser: ArgumentParser) -> None:
        self._parsers = parser.add_subparsers(required=True, dest="command")

    def add(self, name: str, run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        made = self._parsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        made.add_argument("--lang", help=_("the language (default: your computer's)"))
        made.set_defaults(run=run)
        return made
