"""`parlor init`: a learner's own copy of the notebooks. A file that exists is never touched."""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from parlor_teach.judging.course import notebooks_folder
from parlor_teach.judging.lesson import SOURCE, Lesson
from parlor_teach.publish import PublishError
from parlor_teach.publish.no_answers import without_answers
from parlor_teach.storage.records import RECORDS_FOLDER, own_lessons_folder
from parlor_teach.text.translation import _


@dataclass
class Copied:
    folder: Path
    added: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)


def copy_course(
    folder: Path, language: str, *, solutions: bool = False, answers: bool = True
) -> Copied:
    originals = notebooks_folder() / language
    patterns = ["*.ipynb", "quizzes/*.ipynb"]
    if solutions:
        patterns += ["solutions/*.ipynb", "solutions/quizzes/*.ipynb", "guide/*.md"]
    try:
        copied = Copied(folder if language_in(folder) in (None, language) else folder / language)
        (folder / RECORDS_FOLDER).mkdir(parents=True, exist_ok=True)
        for original in sorted(path for pattern in patterns for path in originals.glob(pattern)):
            copy = copied.folder / original.relative_to(originals)
            content = original.read_bytes() if answers else without_answers(original.read_bytes())
            (copied.added if _create(copy, content) else copied.kept).append(copy)
    except OSError as error:
        problem = _("The course could not be copied to {folder}: {why}.")
        raise PublishError(problem.format(folder=folder, why=error.strerror)) from error
    return copied


def copy_checks(lesson: Lesson, course: Path) -> None:
    """What `check` needs of a teacher's own lesson. It replaces what an earlier build left."""
    files, folder = lesson.files(), own_lessons_folder(course) / lesson.name
    shutil.rmtree(folder, ignore_errors=True)
    for name in sorted(files, key=lambda name: name == SOURCE):  # last, as it marks a lesson
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])


def language_in(folder: Path) -> str | None:
    """The file names are the same in every language, so a second one needs a folder of its own."""
    for path in sorted(folder.glob("[0-9][0-9]_*.ipynb")):
        with suppress(ValueError, KeyError, TypeError):
            return str(json.loads(path.read_bytes())["metadata"]["parlor"]["language"])
    return None


def _create(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # half a notebook would be kept for ever as the learner's work
        raise
    return True
