"""The `parlor` command."""

import argparse
import io
import locale
import random
import sys
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from rich.console import Console

from parlor_teach.cards import STRATEGIES as CARD_STRATEGIES
from parlor_teach.cards.commentary import USUAL_RIVAL
from parlor_teach.cards.rules import HOUSE_RULES
from parlor_teach.publish import PublishError, notebooks_folder
from parlor_teach.publish.course_copy import copy_course
from parlor_teach.publish.lab import open_lab
from parlor_teach.rps import opponents
from parlor_teach.support.records import default_course_folder
from parlor_teach.support.translation import _, ask_for_language, use_language
from parlor_teach.support.typed import one_of, plain
from parlor_teach.terminal import cards, nim, rps
from parlor_teach.terminal.screen import run_politely


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    language = use_language(locale.getlocale()[0] or "")
    parser = _parser()
    options, unknown = parser.parse_known_args(arguments)
    if unknown and options.run is not _lab:
        parser.error(_("unknown arguments: {arguments}").format(arguments=" ".join(unknown)))
    if options.run is _play:
        try:
            options.play = _terminal_game(options)
        except ValueError as error:
            parser.error(str(error))
    options.jupyter_options = unknown
    options.lang, notice = ask_for_language(options.lang or language)
    if notice:
        print(notice, file=sys.stderr)
    try:
        options.run(options)
    except PublishError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("parlor", description=_("Learn Python by building games."))
    commands = parser.add_subparsers(required=True, dest="command")

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        made.add_argument("--lang", help=_("the language (default: your computer's)"))
        made.set_defaults(run=run)
        return made

    lab = command("lab", _lab, _("copy the course to a folder, and open it in JupyterLab"))
    lab.add_argument("dir", nargs="?", type=_folder, help=_("default: ~/parlor-course"))
    lab.add_argument("--port", type=int, help=_("default: the first free one from 8888"))
    lab.epilog = _("Other options go to JupyterLab. Write them with =, as in --browser=firefox.")
    init = command("init", _init, _("copy the course to a folder, keeping all that is there"))
    init.add_argument("dir", type=_folder, help=_("the folder"))
    init.add_argument("--solutions", action="store_true", help=_("add the solutions too"))
    play = command("play", _play, _("play a game in the terminal"))
    play.add_argument("game", type=plain, choices=["rps", "nim", "cards"])
    play.add_argument("--seed", type=int, help=_("repeat a game by giving the same number"))
    rivals = f"rps: {', '.join(opponents.CHOICES)}; cards: {', '.join(CARD_STRATEGIES)}"
    play.add_argument("--opponent", help=rivals)
    play.add_argument("--rules", help=f"cards: {', '.join(HOUSE_RULES)}")
    build = command("build", _build, _("build the notebooks from their source"))
    build.add_argument("--check", action="store_true", help=_("only report what is out of date"))
    return parser


def _folder(text: str) -> Path:
    return Path(text).expanduser()


def _terminal_game(options: argparse.Namespace) -> Callable[[Console], None]:
    if options.game == "cards":
        rules = HOUSE_RULES[one_of(HOUSE_RULES, options.rules or "original")]
        rival = one_of(CARD_STRATEGIES, options.opponent or USUAL_RIVAL)
        return partial(cards.play, rival=rival, rules=rules)
    if options.rules:
        raise ValueError(_("--rules is for cards."))
    if options.game == "rps":
        return partial(rps.play, choice=opponents.choice_named(options.opponent or "secret"))
    if options.opponent:
        raise ValueError(
            _("--opponent is for rps and cards. In nim, choose a level from the menu.")
        )
    return nim.play


def _init(options: argparse.Namespace) -> None:
    copied = copy_course(options.dir, options.lang, solutions=options.solutions)
    report = _("Your course is in {folder}. Notebooks added: {added}. Left as they were: {kept}.")
    print(report.format(folder=options.dir, added=len(copied.added), kept=len(copied.kept)))


def _lab(options: argparse.Namespace) -> None:
    options.dir = options.dir or default_course_folder()
    options.solutions = False
    _init(options)
    print(_("Opening JupyterLab. Keep this window open while you work."), flush=True)
    port = [] if options.port is None else [f"--port={options.port}"]
    open_lab(options.dir, [*port, *options.jupyter_options])


def _play(options: argparse.Namespace) -> None:
    random.seed(options.seed)
    run_politely(options.play)


def _build(options: argparse.Namespace) -> None:
    if not find_spec("jupytext"):
        raise PublishError(_('Building needs jupytext. In the checkout: pip install -e ".[build]"'))
    from parlor_teach.publish.build import build

    build(notebooks_folder(), options.lang, check_only=options.check)
