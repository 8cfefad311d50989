"""The `parlor` command. Each module here adds a group of its commands."""

import argparse
import ctypes
import hashlib
import io
import locale
import sys
from importlib.metadata import version

from parlor_teach.cli import authoring, classroom, course, games
from parlor_teach.cli.commands import Commands, UsageError
from parlor_teach.judging.course import notebooks_folder
from parlor_teach.text.failure import Failure
from parlor_teach.text.translation import N_, _, ask_for_language, use_language

# What argparse says for itself.
ARGPARSE = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("the following arguments are required: %s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
)


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    early.add_argument("--lang", nargs="?")  # so that help and errors are in that language too
    language = use_language(early.parse_known_args(arguments)[0].lang or _computers_language())
    vars(argparse)["_"] = _
    parser = argparse.ArgumentParser("parlor", description=_("Learn Python by building games."))
    parser.add_argument(
        "--version", action="version", version=_version(), help=_("show the version and exit")
    )
    commands = Commands(parser)
    for group in (course, games, classroom, authoring):
        group.add_to(commands)
    options, unknown = parser.parse_known_args(arguments)
    if unknown and options.command != "lab":
        parser.error(_("unknown arguments: {arguments}").format(arguments=" ".join(unknown)))
    options.jupyter_options = unknown
    options.language_was_given = bool(options.lang)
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
    except OSError as error:  # such as a full disk, which any command can meet
        print(f"parlor: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\n" + _("Stopped before the end. Run the command again to finish."), file=sys.stderr)
        return 130
    return 0


def _version() -> str:
    """The number seldom changes, so the digest of the built course tells two copies apart."""
    built = hashlib.sha256((notebooks_folder() / "built.json").read_bytes()).hexdigest()[:8]
    return f"parlor-teach {version('parlor-teach')} ({built})"


def _computers_language() -> str:
    if sys.platform == "win32":  # where `getlocale` gives names such as "Chinese_China"
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""
