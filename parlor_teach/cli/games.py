"""`parlor play`, `host` and `join`."""

import random
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rich.console import Console

from parlor_teach.cards import STRATEGIES as CARD_STRATEGIES
from parlor_teach.cards.commentary import USUAL_RIVAL
from parlor_teach.cards.rules import HOUSE_RULES
from parlor_teach.cli.commands import Commands, reading_arguments
from parlor_teach.rps import opponents
from parlor_teach.terminal import cards, nim, rps
from parlor_teach.terminal.screen import run_politely
from parlor_teach.text.translation import _
from parlor_teach.text.typed import one_of, plain

Play = Callable[[Console], None]


def _rps(options: Namespace) -> Play:
    return partial(rps.play, choice=opponents.choice_named(options.opponent or "secret"))


def _nim(options: Namespace) -> Play:
    if options.opponent:
        problem = _("--opponent is for rps and cards. In nim, choose a level from the menu.")
        raise ValueError(problem)
    return nim.play


def _cards(options: Namespace) -> Play:
    rules = HOUSE_RULES[one_of(HOUSE_RULES, options.rules or "original")]
    rival = one_of(CARD_STRATEGIES, options.opponent or USUAL_RIVAL)
    return partial(cards.play, rival=rival, rules=rules)


GAMES = {"rps": _rps, "nim": _nim, "cards": _cards}


def add_to(commands: Commands) -> None:
    play = commands.add("play", _play, _("play a game in the terminal"))
    host = commands.add("host", _host, _("start a referee, for people to join over a network"))
    for each in (play, host):
        each.add_argument("game", type=plain, choices=GAMES)
        each.add_argument("--seed", type=int, help=_("repeat a game by giving the same number"))
        each.add_argument("--rules", help=f"cards: {', '.join(HOUSE_RULES)}")
    rivals = f"rps: {', '.join(opponents.CHOICES)}; cards: {', '.join(CARD_STRATEGIES)}"
    play.add_argument("--opponent", help=rivals)
    host.add_argument("--lan", action="store_true", help=_("let other computers join"))
    host.add_argument("--port", type=int, default=0, help=_("default: any that is free"))
    host.add_argument("--players", type=int, help=_("all the seats, computers' included"))
    host.add_argument("--computers", type=int, default=0, help=_("how many seats are computers"))
    host.add_argument("--opponent", help=_("the computers' strategy"))
    join = commands.add("join", _join, _("join a game that somebody is hosting"))
    join.add_argument("url", help=_("the address that the host printed"))
    join.add_argument("--name", default="", help=_("use the same name to return to your seat"))


def _play(options: Namespace) -> None:
    with reading_arguments():
        if options.rules and options.game != "cards":
            raise ValueError(_("--rules is for cards."))
        game = GAMES[options.game](options)
    random.seed(options.seed)
    run_politely(game)


def _host(options: Namespace) -> None:
    from parlor_teach.network import host  # slow to import, and few commands need it

    random.seed(options.seed)
    wanted = ("players", "computers", "opponent", "rules", "lan", "port")
    with reading_arguments():
        referee = host(options.game, **{name: getattr(options, name) for name in wanted})
    with referee, suppress(KeyboardInterrupt):
        print(_("Your room is open. Each player runs this, with their own name:"))
        print(f"parlor join {referee.address} --name NAME")
        if not options.lan:
            print(_("Only this computer can join. To let others in, host again with --lan."))
        print(_("Press Ctrl-C to close the room."), flush=True)
        for line in referee.news():
            print(line, flush=True)


def _join(options: Namespace) -> None:
    from parlor_teach.network.at_terminal import play

    run_politely(partial(play, address=options.url, name=options.name))
