"""How many stones to take: a box and a slider that follow each other."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from parlor_teach.boards.entry_box import EntryBox
from parlor_teach.boards.frame import styled
from parlor_teach.text.translation import _
from parlor_teach.text.typed import number_in


class Amount:
    def __init__(self, changed: Callable[[], None], entered: Callable[[], None]) -> None:
        self._changed = changed
        self._following = False  # while one control is being set to match the other
        self.box = styled(EntryBox(_("How many"), entered), "number")
        self.box.placeholder = "1"
        self.slider = styled(widgets.IntSlider(1, min=1, readout=False), "slider")
        self.box.observe(self._follow, "value")
        self.slider.observe(self._follow, "value")

    @property
    def most(self) -> int:
        return int(self.slider.max)

    @property
    def count(self) -> int | None:
        """None while the box holds no legal take."""
        return number_in(range(1, self.most + 1))(self.box.value.strip() or self.box.placeholder)

    def reset(self, most: int) -> None:
        """The box is emptied, so that the next number can be typed straight in."""
        self._following = True
        self.box.value, self.slider.value, self.slider.max = "", 1, most
        self._following = False

    def allow(self, allowed: bool) -> None:
        self.box.disabled = not allowed
        self.slider.disabled = not allowed or self.most == 1

    def _follow(self, change: dict[str, Any]) -> None:
        if self._following:
            return
        self._following = True
        if change["owner"] is self.slider:
            self.box.value = str(self.slider.value)
        elif self.count:
            self.slider.value = self.count
        self._following = False
        self._changed()
