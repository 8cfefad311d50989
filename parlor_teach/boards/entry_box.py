"""A text box that acts on Enter, and not on being left."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from traitlets import Int, observe

from parlor_teach.boards.focus import KeepsFocus


class EntryBox(KeepsFocus, widgets.Text):
    """The page holds typing back while the kernel is busy, but sends Enter at once.

    So Enter can overtake the 2 of "12". Each one is therefore counted, and acted on when the page
    has copied the count back, which it does in order with the typing.
    """

    enters_heard = Int(0).tag(sync=True)
    enters_confirmed = Int(0).tag(sync=True)

    def __init__(self, label: str, action: Callable[[], None]) -> None:
        super().__init__(description=label)
        self._action = action
        self.on_msg(self._hear)
        widgets.jsdlink((self, "enters_heard"), (self, "enters_confirmed"))

    def _hear(self, _box: object, message: dict[str, Any], _buffers: object) -> None:
        if message.get("event") == "submit" and not self.disabled:
            self.enters_heard += 1

    @observe("enters_confirmed")
    def _act(self, change: Any) -> None:
        for _enter in range(change.old, change.new):
            self._action()
