"""A card table drawn with rich, 80 columns wide. Marks say everything that colour says."""

from collections.abc import Sequence

from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from parlor_teach.cards import Rules, View
from parlor_teach.cards.commentary import TITLE, pass_cards, ranking, rule_lines
from parlor_teach.cards.rules import CARDS, runs
from parlor_teach.text.translation import _

WIDTH = 80
ACROSS = 7  # cards in a row of the grid
COLOURS = ("cyan", "magenta", "green", "yellow", "blue", "red", "bright_cyan", "bright_magenta")


def whole_table(view: View, names: Sequence[str], news: Sequence[str]) -> Group:
    return Group(
        rules_panel(view.rules), _grid(view, names), _players(view, names), _middle(view, news)
    )


def rules_panel(rules: Rules) -> Panel:
    title = Text(_(TITLE), style="bold")
    return Panel(Text("\n".join(rule_lines(rules))), title=title, width=WIDTH, border_style="cyan")


def _grid(view: View, names: Sequence[str]) -> Panel:
    cells = {card: Text(f"{card:3}", "" if card in view.unseen else "dim") for card in CARDS}
    for seat, hand in enumerate(view.hands):
        for card in hand:
            cells[card] = Text(f"{card:3} {_short(names, seat)}", COLOURS[seat])
    if view.card is not None:
        cells[view.card] = Text(f"{view.card:3} <<", "bold reverse")
    grid = Table.grid(expand=True)
    for _column in range(ACROSS):
        grid.add_column(ratio=1, no_wrap=True)
    for start in range(0, len(CARDS), ACROSS):
        grid.add_row(*(cells[card] for card in CARDS[start : start + ACROSS]))
    return Panel(grid, title=Text(_("Who has what")), width=WIDTH, padding=(0, 0, 0, 1))


def _short(names: Sequence[str], seat: int) -> str:
    """Six columns of a name, or the seat's number where that would not tell two names apart."""
    cut = [Text(name) for name in names]
    for each in cut:
        each.truncate(6, overflow="ellipsis")
    return cut[seat].plain if cut.count(cut[seat]) == 1 else f"#{seat + 1}"


def _players(view: View, names: Sequence[str]) -> Table:
    panels = [_player(view, seat, name) for seat, name in enumerate(names)]
    grid = Table.grid()
    for start in range(0, len(panels), 2):
        grid.add_row(*panels[start : start + 2])
    return grid


def _player(view: View, seat: int, name: str) -> Panel:
    hand = Text(" ").join(
        Text.assemble((str(counted), "bold"), *((f" ({card})", "dim") for card in cancelled))
        for counted, *cancelled in runs(view.hands[seat])
    )
    to_move = seat == view.turn and view.card is not None
    title = Text(f"{'> ' * to_move}#{seat + 1} {name}", "bold reverse" if to_move else "bold")
    facts = _("Score {score}, {passes}").format(
        score=view.scores[seat], passes=pass_cards(view.passes[seat])
    )
    return Panel(
        hand,
        title=title,
        title_align="left",
        subtitle=Text(facts),
        subtitle_align="right",
        border_style=COLOURS[seat],
        width=WIDTH // 2,
    )


def _middle(view: View, news: Sequence[str]) -> Table:
    face = Text("\n" + str(view.card or "-"), "bold", justify="center")
    facts = _("Pot: {pot}   Cards left: {left}").format(
        pot=pass_cards(view.pot), left=view.cards_left
    )
    lines = Text("\n".join(news), no_wrap=True, overflow="ellipsis")
    grid = Table.grid()
    grid.add_row(
        Panel(face, width=9, height=5, border_style="bold"),
        Panel(lines, title=Text(facts, "bold"), title_align="left", width=WIDTH - 9, height=5),
    )
    return grid


def ranking_table(view: View, names: Sequence[str]) -> Table:
    table = Table(_("Place"), _("Player"), _("Score"))
    for place, seat, score in ranking(view):
        table.add_row(str(place), Text(names[seat], COLOURS[seat]), str(score))
    return table
