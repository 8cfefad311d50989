"""`watch`: one call, for a learner to step through."""

import builtins
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TextIO

from IPython.display import display

from parlor_teach.guard.learner_code import functions_of
from parlor_teach.guard.running import Guard
from parlor_teach.guard.stoppages import Cause
from parlor_teach.guard.whole_cell import CellStopped
from parlor_teach.judging.trial import call_text
from parlor_teach.text.message import Message, say, show
from parlor_teach.text.output import Output, fold, paragraph
from parlor_teach.text.translation import _
from parlor_teach.tutor.error_advice import advice_on
from parlor_teach.tutor.error_help import show_help
from parlor_teach.tutor.runs.recording import Limits, Recorder, Recording
from parlor_teach.tutor.runs.table import table_of

LIMITS = Limits(first=150, last=50, copied=2_000, most=100_000)


def watch(function: Callable[..., object], /, *arguments: object, **keywords: object) -> None:
    """Call `function` with these arguments, and show the call step by step."""
    if not callable(function):
        problem = _(
            "`watch` does the calling, but it was given `{got}`. Give it the function's name with "
            'no brackets, and then the values, like this: `watch(tidy, " Rock")`.'
        )
        show_help(say(problem, got=show(function)))
        return
    call = call_text(function, arguments, keywords)
    recording = _record(function, partial(function, *arguments, **keywords))
    ending = _ending(call, recording)
    if not recording.steps:
        no_steps = say(_("It has no lines of yours to show."))
        show_help(ending if recording.run.stoppage else ending.then(no_steps))
        return
    from parlor_teach.tutor.runs.stepper import Stepper  # few cells need ipywidgets, which is slow

    display(Stepper(call, recording, ending))
    table = table_of(recording)
    html = fold(_("All the steps, as a table"), table.html + paragraph(ending.html()))
    Output(f"{table.text}\n{ending}", html).show()


def _record(function: object, call: Callable[[], object]) -> Recording:
    guard = Guard(function)
    replies = _really_typed(guard, builtins.input, sys.stdout)
    files = {each.__code__.co_filename for each in functions_of(function)}
    with guard:
        recording = Recorder(guard, LIMITS, files).record(
            partial(guard.call, call, replies=replies)
        )
    if (stoppage := recording.run.stoppage) and isinstance(stoppage.error, CellStopped):
        raise stoppage.error
    return recording


def _really_typed(guard: Guard, ask: Callable[[str], str], screen: TextIO) -> Iterator[str]:
    """The guard holds back what is printed, and a player needs to read it before they answer."""
    seen = 0
    while True:
        unseen, newline, prompt = guard.run.screen[seen:].rpartition("\n")
        print(unseen, end=newline, file=screen, flush=True)
        reply = ask(prompt)
        seen = len(guard.run.screen + reply) + 1
        guard.renew_budget()
        yield reply


def _ending(call: str, recording: Recording) -> Message:
    stoppage = recording.run.stoppage
    if stoppage is None:
        return say(_("`{call}` gave `{got}`."), call=call, got=show(recording.run.value))
    if stoppage.cause is Cause.LOOP:
        ending = _(
            "`{call}` was still running, so it was stopped here. If it has a loop that never "
            "ends, what would have to change for it to finish?"
        )
        return say(ending, call=call)
    advice = stoppage.error and advice_on(stoppage.error)
    return stoppage.explain(call).then(advice) if advice else stoppage.explain(call)
