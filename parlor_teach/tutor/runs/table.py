"""A recording as a plain table, which needs no kernel and survives in a saved notebook."""

from collections.abc import Iterator
from html import escape

from parlor_teach.text.message import Message, say, shorten
from parlor_teach.text.output import Output
from parlor_teach.text.translation import _
from parlor_teach.tutor.runs.memory import Memory
from parlor_teach.tutor.runs.recording import OUTSIDE, Recording, Step

LONGEST_CHANGE = 120
LONGEST_LINE = 80
DEEPEST_INDENT = 6
MARK = "▶"
CELL = '<td style="text-align:left;vertical-align:top;padding:2px 8px{}">{}</td>'
HEADING = '<th style="text-align:left;padding:2px 8px;white-space:nowrap">{}</th>'
MARKED = ";background-color:rgba(226,120,20,0.25)"


def what_happened(recording: Recording, index: int) -> list[Message]:
    step, before = recording.steps[index], step_before(recording, index)
    changes = [say("`{code}`", code=shorten(each, LONGEST_CHANGE)) for each in _new(step, before)]
    told = [*([step.event] if step.event else []), *changes]
    start = before.printed if before else 0 if index == 0 else step.printed
    if printed := recording.run.screen[start : step.printed].rstrip():
        event = _("On the screen: `{text}`") if recording.run.typed else _("It prints `{text}`")
        told.append(say(event, text=shorten(printed, LONGEST_CHANGE)))
    return told


def step_before(recording: Recording, index: int) -> Step | None:
    """None at the start, and after steps that are left out."""
    step, before = recording.steps[index], recording.steps[index - 1]
    return before if before.number == step.number - 1 else None


def left_out(recording: Recording, index: int) -> str:
    missing = index and recording.steps[index].number - recording.steps[index - 1].number - 1
    return _("… steps left out: {count} …").format(count=f"{missing:,}") if missing else ""


def _new(step: Step, before: Step | None) -> Iterator[str]:
    now, was = step.memory, before.memory if before else Memory({}, {})
    latest = next(reversed(now.scopes))
    for key in (latest, OUTSIDE):
        old = was.scopes[key].rows if key in was.scopes else {}
        for name, slot in now.scopes[key].rows.items() if key in now.scopes else ():
            if name in step.stored and (key == latest or name not in now.scopes[latest].rows):
                yield f"{name} = {now.written(slot)}"
            elif key == latest or name in old:
                yield from now.changes(name, slot, was, old.get(name))


def table_of(recording: Recording, marked: Step | None = None) -> Output:
    headings = (_("Step"), _("Line"), _("Code"), _("What happened"))
    text, html = [" | ".join(headings)], []
    for index, step in enumerate(recording.steps):
        if gap := left_out(recording, index):
            text.append(gap)
            html.append(f'<tr><td colspan="4" style="text-align:center">{escape(gap)}</td></tr>')
        number = f"{MARK} {step.number}" if step is marked else str(step.number)
        line, told = step.statement.lineno, what_happened(recording, index)
        code = "│ " * min(step.depth - 1, DEEPEST_INDENT) + shorten(
            step.listing.lines[line].strip(), LONGEST_LINE
        )
        text.append(f"{number} | {line} | {code} | {'  '.join(map(str, told))}".rstrip())
        cells = (
            number,
            line,
            say("`{code}`", code=code).html(),
            "<br>".join(e.html() for e in told),
        )
        style = MARKED if step is marked else ""
        row = "".join(
            CELL.format(style + ";white-space:nowrap" * (column < 2), each)
            for column, each in enumerate(cells)
        )
        html.append(f"<tr>{row}</tr>")
    head = "".join(HEADING.format(each) for each in headings)
    table = (
        '<table style="font-size:14px;margin-left:0;table-layout:auto">'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(html)}</tbody></table>"
    )
    return Output("\n".join(text), table)
