"""The `parlor` command. Each module here adds a group of its commands."""

import argparse
import io
import locale
import sys

from parlor_teach.cli import classroom, course, games
from parlor_teach.cli.commands import Commands, UsageError
from parlor_teach.support.failure import Failure
from parlor_teach.support.translation import _, ask_for_language, use_language


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    language = use_language(locale.getlocale()[0] or "")
    parser = argparse.ArgumentParser("parlor", description=_("Learn Python by building games."))
    commands = Commands(parser)
    for group in (course, games, classroom):
        group.add_to(commands)
    options, unknown = parser.parse_known_args(arguments)
    if unknown and options.command != "lab":
        parser.error(_("unknown arguments: {arguments}").format(arguments=" ".join(unknown)))
    options.jupyter_options = unknown
    options.lang, notice = ask_for_language(options.lang or language)
    if notice:
        print(notice, file=sys.stderr)
    try:
        options.run(options)
    except UsageError as error:
        parser.error(str(error))
    except Failure as error:
        print(error, file=sys.stderr)
        return 1
    return 0
