"""A line of plain help under Python's own error message, in any cell."""

import ast

from parlor_teach.guard.stoppages import Cause, Stoppage
from parlor_teach.guard.whole_cell import CellStopped
from parlor_teach.judging.course import exercises
from parlor_teach.judging.exercise import Kind
from parlor_teach.text.message import Message, say
from parlor_teach.text.output import Output, panel, paragraph
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import Cell
from parlor_teach.tutor.error_advice import advice_on
from parlor_teach.tutor.old_answers import COMPARED
from parlor_teach.tutor.syntax.advice import advice_on_syntax

BLUE = "30,130,220"


def show_help(advice: Message) -> None:
    label = _("Help:")
    Output(f"{label} {advice}", panel(paragraph(f"<b>{label}</b> {advice.html()}"), BLUE)).show()


def help_on(error: BaseException, source: str) -> Message | None:
    if isinstance(error, CellStopped):
        return _why_stopped(error.stoppage)
    if isinstance(error, IndentationError) and _has_shuffled_lines(source):
        problem = _(
            "Leave the spaces as they were, and keep moving lines. The lines that are indented "
            "furthest belong straight under a line that ends in `:`."
        )
        return say(problem)
    if isinstance(error, SyntaxError):
        return advice_on_syntax(error, source)
    cell = Cell.parse(source)
    return _on_check_line(error, cell) or advice_on(error)


def _why_stopped(stoppage: Stoppage) -> Message:
    reasons = {
        Cause.PRINTING: _(
            "This cell kept printing, page after page, so it was stopped. "
            "If it has a loop, that loop may never end: what has to change for it to finish?"
        ),
        Cause.LOOP: _("This cell ran for a long time and did not finish, so it was passed over."),
        Cause.EXIT: _(
            "`exit()` or `quit()` would shut Python down, so only this cell was stopped."
        ),
        Cause.INPUT: _("This cell waits for typing, so it was passed over. Run it when you like."),
    }
    where = stoppage.point_at_line() if stoppage.cause is not Cause.INPUT else None
    reason = say(reasons[stoppage.cause])
    return reason.then(where) if where else reason


def _has_shuffled_lines(source: str) -> bool:
    shuffled = (each for _lesson, each in exercises().values() if each.kind is Kind.REORDER)
    return any(each.check_line in source for each in shuffled)


def _on_check_line(error: BaseException, cell: Cell) -> Message | None:
    """These fail on the way into `check`, so there is no verdict to explain them."""
    for passed in cell.checked():
        if isinstance(passed, ast.Call) and f"{ast.unparse(passed.func)}()" in str(error):
            problem = _(
                "The brackets in `{call}` call your function at once. "
                "`check` does the calling, so give it only the name: `{name}`."
            )
            return say(problem, call=ast.unparse(passed), name=ast.unparse(passed.func))
        name = ast.unparse(passed)
        if isinstance(error, NameError) and error.name == name and name in cell.defined():
            problem = _("This cell has a line that stores `{name}`, but it had not run by then.")
            return say(problem, name=name)
        if isinstance(error, NameError) and error.name == name and name not in cell.defined():
            if cell.compares(name):
                return say(_(COMPARED), name=name)
            if other := cell.defined_like(name):
                problem = _("The check looks for `{name}`, but this cell spells it `{other}`.")
                return say(problem, name=name, other=other)
            problem = _("The check looks for `{name}`, but this cell makes nothing with that name.")
            return say(problem, name=name)
    return None
