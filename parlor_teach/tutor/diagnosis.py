"""From a failure to its explanation: a mistake known to the exercise, or else a general one."""

from parlor_teach.exercises.definition import Exercise, Lesson, Mistake
from parlor_teach.exercises.trial import Wrong, try_answers
from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import Cell
from parlor_teach.tutor.code_slips import ignored_input, visible_slip
from parlor_teach.tutor.general_mistakes import general_mistake
from parlor_teach.tutor.verdict import Quote


def explain(
    lesson: Lesson, exercise: Exercise, wrong: Wrong, answers: tuple[object, ...], cell: Cell
) -> Message | None:
    if ignored := ignored_input(cell, answers):
        return ignored
    if known := known_mistake(lesson, exercise, wrong):
        return say(_(known.message))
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


def known_mistake(lesson: Lesson, exercise: Exercise, wrong: Wrong) -> Mistake | None:
    for mistake in exercise.mistakes:
        if mistake.when:
            if mistake.when(wrong):
                return mistake
        elif wrong.fingerprint == _fingerprint(lesson, exercise, mistake):
            return mistake
    return None


def _fingerprint(lesson: Lesson, exercise: Exercise, mistake: Mistake) -> tuple[str, ...]:
    names: dict[str, object] = {}
    # Compiled as one of our own files, so that the guard does not trace it.
    exec(compile(f"{lesson.imports}\n{exercise.code(mistake.example)}", __file__, "exec"), names)
    result = try_answers(exercise.judge, *(names[name] for name in exercise.answers))
    return result.fingerprint if isinstance(result, Wrong) else ()
