"""Which exercises have been passed: in this kernel, and in the course folder's record."""

from datetime import UTC, datetime

from parlor_teach.support.message import Message, say
from parlor_teach.support.records import append_record, read_records, records_file
from parlor_teach.support.translation import _, ngettext

KIND = "progress"

_recording = True
_in_this_kernel: set[str] = set()


def keep_records(wanted: bool) -> None:
    global _recording
    _recording = wanted


def note_pass(exercise: str) -> list[Message]:
    """Returns notices for the learner. A folder that cannot be written costs only the record."""
    _in_this_kernel.add(exercise)
    if _recording:
        try:
            now = datetime.now(UTC).isoformat(timespec="seconds")
            append_record(KIND, exercise=exercise, passed_at=now)
        except OSError as error:
            problem = _("This pass could not be saved in `{file}`: {why}. You can carry on.")
            return [say(problem, file=records_file(KIND), why=error.strerror)]
    return []


def passed() -> tuple[set[str], list[Message]]:
    """The exercises' names, and notices about whatever could not be read."""
    if not _recording:
        return set(_in_this_kernel), []
    file = records_file(KIND)
    try:
        stored = read_records(KIND, exercise=str)
    except OSError as error:
        problem = _("Your earlier progress could not be read from `{file}`: {why}.")
        return set(_in_this_kernel), [say(problem, file=file, why=error.strerror)]
    notices = []
    if stored.damaged:
        problem = ngettext(
            "{count} damaged line in `{file}` was skipped.",
            "{count} damaged lines in `{file}` were skipped.",
            stored.damaged,
        )
        notices.append(say(problem, count=stored.damaged, file=file))
    if stored.newer:
        problem = _("Part of `{file}` comes from a newer version of the course. Upgrade to see it.")
        notices.append(say(problem, file=file))
    return _in_this_kernel | {record["exercise"] for record in stored.records}, notices
