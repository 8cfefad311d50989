"""What every board shares: its frame, its looks, its controls and its notices."""

import threading
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from parlor_teach.boards.focus import KeepsFocus
from parlor_teach.boards.table import Table
from parlor_teach.guard.guarded_strategy import Forfeit
from parlor_teach.text.message import shorten
from parlor_teach.text.output import svg_url
from parlor_teach.text.translation import _

HERE = Path(__file__).parent
PAINTING = threading.RLock()  # a click and a message from the network can arrive together


@cache
def picture_url(name: str) -> str:
    return svg_url((HERE / "art" / f"{name}.svg").read_text(encoding="utf-8"))


@cache
def stylesheet(game: str, pictures: tuple[str, ...]) -> str:
    """Pictures are CSS classes, so that a repaint sends a few words and no drawing."""
    frame, own = ((HERE / f"{name}.css").read_text(encoding="utf-8") for name in ("frame", game))
    # A game's rules have to outrank the frame's, which a later board on the page repeats.
    rules = [frame, own.replace(".parlor-board ", ".parlor-board.parlor-board ")]
    rules += [f'.parlor-{name}{{--picture:url("{picture_url(name)}")}}' for name in pictures]
    return f"<style>{''.join(rules)}</style>"


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(f"parlor-{name}")
    return widget


class BoardButton(KeepsFocus, widgets.Button):
    pass


def button(label: str, action: Callable[[], None], *classes: str) -> Any:
    def clicked(_button: object) -> None:
        with PAINTING:
            if not made.disabled:
                action()

    made = BoardButton(description=label)
    made.on_click(clicked)
    return styled(made, "button", *classes)


def chooser(label: str, options: dict[str, str], chosen: str, action: Callable[[], None]) -> Any:
    """`options` maps each value to the words shown for it."""
    pairs = [(words, value) for value, words in options.items()]
    made = widgets.Dropdown(description=label, options=pairs, value=chosen)
    made.observe(lambda _change: action(), "value")
    return styled(made, "chooser")


def row(*children: Any, name: str) -> Any:
    return styled(widgets.HBox(children), name)


def tag(style: str, text: str) -> str:
    return f'<div class="parlor-{style}">{escape(text)}</div>'


def banner(tone: str, headline: str, detail: str) -> str:
    words = tag("headline", headline) + (tag("detail", detail) if detail else "")
    return f'<div class="parlor-banner parlor-{tone}" role="status">{words}</div>'


def log(lines: Sequence[str]) -> str:
    """Lines of HTML, shown newest first so that the latest move needs no scrolling."""
    items = "".join(f"<li>{line}</li>" for line in reversed(lines))
    return f'<ol class="parlor-log" reversed>{items}</ol>' if lines else ""


def notices(table: Table[Any], what_now: str) -> str:
    """What the computers printed, why one of them could not move, or why the game is unsaved."""
    forfeit = _forfeit_notice(table.forfeit, what_now) if table.forfeit else ""
    unsaved = f'<div class="parlor-printed">{table.unsaved.html()}</div>' if table.unsaved else ""
    return forfeit + unsaved + _printed_notice(table.printed)


def _forfeit_notice(forfeit: Forfeit, what_now: str) -> str:
    lines = "".join(f"<p>{message.html()}</p>" for message in forfeit.messages)
    heading = escape(_("The strategy could not make its move."))
    body = f"<b>⚠ {heading}</b>{lines}<p>{escape(what_now)}</p>"
    return f'<div class="parlor-notice" role="alert">{body}</div>'


def _printed_notice(printed: str) -> str:
    """A callback's prints go nowhere in a notebook, and learners debug with them."""
    if not printed.strip():
        return ""
    heading, text = escape(_("The strategy printed:")), escape(shorten(printed.strip(), 600))
    return f'<div class="parlor-printed">{heading}<pre>{text}</pre></div>'


class StillWidget(widgets.VBox):
    """It leaves a picture and a line behind, where a notebook is read without its kernel."""

    _pictures: tuple[str, ...] = ()

    def __init__(self, title: str, children: Sequence[Any]) -> None:
        self._title = title
        super().__init__(children)

    def __repr__(self) -> str:
        return _("{title}: run this cell to play.").format(title=self._title)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        images = "".join(
            f'<img src="{picture_url(name)}" width="64" alt="">' for name in self._pictures
        )
        still = f"<div>{images}<p><b>{escape(repr(self))}</b></p></div>"
        return {**super()._repr_mimebundle_(**options), "text/html": still}


class Board(StillWidget):
    """A subclass builds its widgets once and updates them in place, which keeps the focus."""

    _game = ""  # names its stylesheet
    _table: Table[Any]

    def __init__(self, title: str, controls: Sequence[Any], body: Sequence[Any]) -> None:
        style = styled(widgets.HTML(stylesheet(self._game, self._pictures)), "style")
        heading = styled(widgets.HTML(escape(title)), "title")
        super().__init__(title, [style, row(heading, *controls, name="header"), *body])
        styled(self, "board")

    def sit_at(self, table: Table[Any]) -> None:
        """Show a game that is kept somewhere else."""
        self._table = table
        styled(self, "far")
        self._start_turn()

    def _start_turn(self) -> None:
        self._paint()

    def _paint(self) -> None:
        raise NotImplementedError
