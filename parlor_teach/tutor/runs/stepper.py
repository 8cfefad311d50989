"""Steps forward and back through a recording, on the page."""

from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from parlor_teach.boards.frame import StillWidget, row, styled
from parlor_teach.text.message import Message, shorten
from parlor_teach.text.translation import _
from parlor_teach.tutor.runs.drawing import drawing_of
from parlor_teach.tutor.runs.recording import Recording, Step
from parlor_teach.tutor.runs.statements import own_lines
from parlor_teach.tutor.runs.table import MARK, left_out, step_before, what_happened

MOST_LINES = 24  # of a function, round the one that has just run
MOST_PRINTED_LINES = 8


class Stepper(StillWidget):
    def __init__(self, call: str, recording: Recording, ending: Message) -> None:
        self._recording, self._ending = recording, ending
        self._slider = widgets.IntSlider(max=len(recording.steps) - 1, readout=False)
        self._slider.observe(lambda _change: self._paint(), "value")
        self._view = widgets.HTML()
        css = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
        style = widgets.HTML(f"<style>{css}</style>", layout={"display": "none"})
        buttons = self._button(_("◀ Back"), -1), self._button(_("Next ▶"), 1)
        super().__init__(call, [style, row(*buttons, self._slider, name="controls"), self._view])
        styled(self, "watch")
        self._paint()

    def __repr__(self) -> str:
        return _("{call}: run this cell to step through it.").format(call=self._title)

    def _button(self, label: str, steps: int) -> Any:
        def move(_button: object) -> None:
            self._slider.value += steps  # which stops at either end

        button = widgets.Button(description=label, button_style="primary" if steps > 0 else "")
        button.on_click(move)
        return button

    def _paint(self) -> None:
        recording, index = self._recording, self._slider.value
        step, last = recording.steps[index], recording.steps[-1]
        before = step_before(recording, index)
        told = what_happened(recording, index)
        place = _("Step {number} of {total}, line {line}.").format(
            number=f"{step.number:,}", total=f"{last.number:,}", line=step.statement.lineno
        )
        words = [escape(left_out(recording, index)), f"<b>{escape(place)}</b>"]
        words += [each.html() for each in told]
        if step is last:
            the_end = escape(_("The end."))
            words.append(f"<br><b>{the_end}</b> {self._ending.html()}")
        variables = step.memory.scopes[next(reversed(step.memory.scopes))].rows.items()
        description = ", ".join(f"{name} = {step.memory.written(e)}" for name, e in variables)
        drawing = drawing_of(step.memory, before.memory if before else None, description)
        self._view.value = (
            f'<div class="parlor-told" role="status">{" ".join(words)}</div>'
            f'<div class="parlor-panes"><pre>{_code(step)}</pre><div>{drawing}</div></div>'
            + _screen(recording.run.screen[: step.printed])
        )


def _code(step: Step) -> str:
    ran, lines = own_lines(step.statement), list(step.listing.lines.items())
    start = max(0, min(ran.start - lines[0][0] - MOST_LINES // 2, len(lines) - MOST_LINES))
    return "".join(
        f'<div class="parlor-{"ran" if number in ran else "line"}">'
        f"{MARK if number == ran.start else ' '}{number:3}  {escape(shorten(text))}</div>"
        for number, text in lines[start : start + MOST_LINES]
    )


def _screen(printed: str) -> str:
    lines = printed.splitlines()
    if len(lines) > MOST_PRINTED_LINES:
        lines = ["…", *lines[-MOST_PRINTED_LINES:]]
    text = escape("\n".join(map(shorten, lines)))
    caption = escape(_("Printed so far:"))
    return f'{caption}<pre class="parlor-screen">{text}</pre>' if lines else ""
