"""Rock-paper-scissors in the terminal."""

from rich.align import Align
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from parlor_teach.game import fresh
from parlor_teach.rps import STRATEGIES, Match, opponents, outcome
from parlor_teach.rps.commentary import THROW_NAMES, match_report, reveal, round_report
from parlor_teach.support.translation import _
from parlor_teach.support.typed import plain
from parlor_teach.terminal.screen import ask, complain

WIDTH = 60
COLOURS = {"win": "green", "lose": "red", "tie": "yellow"}
SPELLINGS = {
    "rock": ("r", "rock", "石头", "石頭"),
    "paper": ("p", "paper", "布"),
    "scissors": ("s", "scissors", "剪刀", "剪子"),
}
DRAWINGS = {
    "rock": "  .--.  \n /    \\ \n(______)",
    "paper": " .----. \n | == | \n '----' ",
    "scissors": "  \\  /  \n   ><   \n (_)(_) ",
}


def play(console: Console, choice: str) -> None:
    match = Match()
    name = opponents.draw(choice)
    strategy = fresh(STRATEGIES[name])
    console.print(_rules(match, choice))
    while not match.is_over:
        match.play(_ask_throw(console))
        match.play(strategy(match.view()))
        console.print(_round(match))
    ending = Text.assemble((match_report(match), "bold"), "\n", reveal(name), justify="center")
    colour = COLOURS["win" if match.winners == [0] else "lose"]
    console.print(Panel(ending, border_style=colour, padding=(1, 2), width=WIDTH))


def _ask_throw(console: Console) -> str:
    while True:
        typed = ask(console, _("Your throw (r, p or s): "))
        for throw, spellings in SPELLINGS.items():
            if plain(typed) in spellings:
                return throw
        complain(console, typed, _("{typed} is not a throw. Type r, p or s, or q to stop."))


def _rules(match: Match, choice: str) -> Panel:
    if choice in opponents.SECRET_DRAWS:
        rival = _("Your opponent has a secret plan. Can you work it out?")
    else:
        rival = _("Your opponent is {name}.").format(name=choice)
    rules = _(
        "Rock beats scissors, scissors beat paper, and paper beats rock. A won round is one "
        "point, and a tie is none. First to {target} wins the match.\n\n"
        "Type r for rock, p for paper, s for scissors, or q to stop."
    ).format(target=match.target)
    title = Text(_("Rock-paper-scissors"), style="bold")
    return Panel(Text(f"{rules}\n\n{rival}"), title=title, border_style="cyan", width=WIDTH)


def _round(match: Match) -> Panel:
    mine, theirs = match.view(0)[-1]
    table = Table.grid(expand=True)
    for _side in range(2):
        table.add_column(justify="center", ratio=1)
    table.add_row(
        _("You: {throw}").format(throw=_(THROW_NAMES[mine])),
        _("Computer: {throw}").format(throw=_(THROW_NAMES[theirs])),
    )
    table.add_row(*(Align.center(Text(DRAWINGS[each], justify="left")) for each in (mine, theirs)))
    score = _("You {mine}   Computer {theirs}   Ties {ties}").format(
        mine=match.scores[0], theirs=match.scores[1], ties=match.ties
    )
    title = _("Round {number}: {report}").format(
        number=len(match.view(0)), report=round_report(mine, theirs)
    )
    colour = COLOURS[outcome(mine, theirs)]
    return Panel(table, title=Text(title), subtitle=Text(score), border_style=colour, width=WIDTH)
