"""Which exercises have been passed: in this kernel, and in the course folder's record."""

from collections.abc import Mapping

from parlor_teach.storage.records import keep, recall, records_file, timestamp
from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _
from parlor_teach.tutor.own_game.kept_answers import keep_answer

KIND = "progress"

_in_this_kernel: set[str] = set()


def note_pass(exercise: str, source: str, names: Mapping[str, object]) -> list[Message]:
    """Returns notices for the learner. A folder that cannot be written costs only the record."""
    _in_this_kernel.add(exercise)
    try:
        try:
            keep_answer(exercise, source, names)
        finally:
            keep(KIND, exercise=exercise, passed_at=timestamp())
    except OSError as error:
        problem = _("This pass could not be saved in `{file}`: {why}. You can carry on.")
        return [say(problem, file=error.filename or records_file(KIND), why=error.strerror)]
    return []


def passed() -> tuple[set[str], list[Message]]:
    """The exercises' names, and notices about whatever could not be read."""
    records, notices = recall(KIND, exercise=str)
    return _in_this_kernel | {record["exercise"] for record in records}, notices
