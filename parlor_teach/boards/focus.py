"""Keeping the keyboard's focus on a board, without ever taking it from somewhere else."""

from typing import Any

import ipywidgets as widgets
from traitlets import Bool, observe

from parlor_teach.text.translation import _


class KeepsFocus(widgets.DOMWidget):
    """A control that rests while it is `disabled`: it is grey, and Tab passes it by.

    A browser drops the focus of a control that it knows to be disabled, so it is not told.
    """

    disabled = Bool(False)

    @observe("disabled")
    def _rest_or_wake(self, _change: object) -> None:
        with self.hold_sync():
            (self.add_class if self.disabled else self.remove_class)("parlor-resting")
            self.tabbable = False if self.disabled else None
            self.tooltip = _("You cannot use this now.") if self.disabled else None


def offer_focus(control: Any) -> None:
    """Moves the focus to `control`, if it is still on a button of the same board.

    Only the page knows that. Otherwise frame.css hides the control for this instant, and what
    is hidden cannot take the focus.
    """
    control.add_class("parlor-offered")
    control.focus()
    control.remove_class("parlor-offered")
