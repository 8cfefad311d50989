"""From a failure to its explanation: a mistake known to the exercise, or else a general one."""

from parlor_teach.judging.exercise import Exercise
from parlor_teach.judging.trial import Wrong
from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import Cell
from parlor_teach.tutor.code_slips import ignored_input, visible_slip
from parlor_teach.tutor.general_mistakes import general_mistake
from parlor_teach.tutor.verdict import Quote


def explain(
    exercise: Exercise, wrong: Wrong, answers: tuple[object, ...], cell: Cell
) -> Message | None:
    if ignored := ignored_input(cell, answers):
        return ignored
    if known := exercise.known_mistake(wrong):
        return say(exercise.words(known.message))
    return visible_slip(cell, wrong) or general_mistake(exercise, wrong)


def evidence(wrong: Wrong, explanation: Message | None = None) -> list[Message | Quote]:
    """What was called and what happened, in the order that a person would tell it."""
    attempt = wrong.attempt
    before = screen = line = None
    if attempt and attempt.lead_up:
        before = Quote(_("The check ran these lines first:"), attempt.lead_up)
    if attempt and attempt.run.stoppage:
        line = attempt.run.stoppage.point_at_line()
    if attempt and attempt.run.screen.strip():
        caption = _("The check did the typing. This is how it went:")
        screen = Quote(caption if attempt.run.typed else _("It printed:"), attempt.run.screen)
    return [part for part in (before, wrong.summary, line, explanation, screen) if part]
