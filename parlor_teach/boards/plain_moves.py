"""The moves of any game, offered as a button each, or as a list where there are many."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets

from parlor_teach.boards.focus import offer_focus
from parlor_teach.boards.frame import button, styled
from parlor_teach.guard.legality import among
from parlor_teach.text.message import shorten, show
from parlor_teach.text.translation import _

MOST_BUTTONS, MOST_LISTED = 30, 2000


def move_label(move: object) -> str:
    return shorten(move if isinstance(move, str) else show(move), 40)


class MoveControls(widgets.HBox):
    """A button keeps its move for as long as it can, so a late click cannot play another."""

    def __init__(self, play: Callable[[Any], None]) -> None:
        self._play = play
        self._moves: list[Any] = []
        self._buttons = [button("", partial(self._press, n)) for n in range(MOST_BUTTONS)]
        self._list = styled(widgets.Dropdown(description=_("Move")), "chooser")
        self._go = button(_("Play"), lambda: self._press(self._list.index))
        super().__init__([*self._buttons, self._list, self._go])
        styled(self, "choices")
        self._lay_out([])

    def offer(self, legal: Sequence[Any], *, afresh: bool = False) -> None:
        """Only the moves that are not `legal` rest, unless some new move needs a place."""
        moves = list(legal[:MOST_LISTED])
        have_places = not self._listed and all(among(move, self._moves) for move in moves)
        if afresh or (moves and not have_places):
            self._lay_out(moves)
        self._go.disabled = not (moves and self._listed)
        placed = [] if self._listed else self._moves
        for index, each in enumerate(self._buttons):
            each.disabled = not (index < len(placed) and among(placed[index], moves))

    def offer_focus(self) -> None:
        offer_focus(self._go if self._listed else self._buttons[0])

    @property
    def _listed(self) -> bool:
        return len(self._moves) > MOST_BUTTONS

    def _press(self, index: int) -> None:
        self._play(self._moves[index])

    def _lay_out(self, moves: list[Any]) -> None:
        self._moves = moves
        labels = list(map(move_label, moves))
        if self._listed:
            self._list.options, self._list.index = labels, 0
            labels = []
        for index, each in enumerate(self._buttons):
            each.description = labels[index] if index < len(labels) else ""
        shown = [self._list, self._go] if self._listed else self._buttons[: len(labels)]
        for each in shown:
            each.layout.display = None
        going = [each for each in self.children if each not in shown and not each.layout.display]
        if going:
            self.offer_focus()  # in case one of them has it
        for each in going:
            each.layout.display = "none"
