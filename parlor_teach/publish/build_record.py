"""What each edition was last built from, so that a build redoes only what has changed."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from parlor_teach.judging.lesson import Lesson
from parlor_teach.publish.extraction import PACKAGE

VERSION = 1
IN_NO_NOTEBOOK = {"classroom", "cli", "in_browser", "lab_settings", "notebooks", "site"}
SHARED_KINDS = (".py", ".css", ".svg", ".mo")


def built_files(notebooks: Path, lesson: Lesson, language: str) -> list[Path]:
    """The learner's edition, the solutions and, except for a quiz, its page of the guide."""
    folder, name = notebooks / language, f"{lesson.stem}.ipynb"
    guide = [] if lesson.is_quiz else [folder / "guide" / f"{lesson.stem}.md"]
    return [folder / name, folder / "solutions" / name, *guide]


class BuildRecord:
    def __init__(self, notebooks: Path) -> None:
        self._notebooks, self._path = notebooks, notebooks / "built.json"
        self._digests: dict[str, str] = {}
        with suppress(OSError, ValueError, KeyError):  # and then everything is built again
            self._digests = json.loads(self._path.read_bytes())["editions"]
        self._shared = _contents(PACKAGE, IN_NO_NOTEBOOK) | _contents(notebooks / "source/common")

    def is_current(self, lesson: Lesson, language: str) -> bool:
        return self._digests.get(f"{language}/{lesson.name}") == self._digest(lesson, language)

    def note(self, lesson: Lesson, language: str) -> None:
        self._digests[f"{language}/{lesson.name}"] = self._digest(lesson, language)

    def save(self, lessons: Iterable[Lesson]) -> None:
        names = {each.name for each in lessons}
        kept = {key: each for key, each in self._digests.items() if key.partition("/")[2] in names}
        text = json.dumps({"version": VERSION, "editions": kept}, indent=1, sort_keys=True)
        self._path.write_bytes(f"{text}\n".encode("utf-8"))

    def _digest(self, lesson: Lesson, language: str) -> str:
        digest = hashlib.sha256()
        for name, content in (*self._shared.items(), *lesson.files().items()):
            path = Path(name)
            if path.suffix not in (".po", ".mo") or language in (path.stem, *path.parts):
                digest.update(name.encode("utf-8") + content)
        for path in built_files(self._notebooks, lesson, language):
            digest.update(path.read_bytes() if path.exists() else b"")
        return digest.hexdigest()[:12]


def _contents(folder: Path, left_out: Iterable[str] = ()) -> dict[str, bytes]:
    paths = [each.relative_to(folder) for each in folder.rglob("*") if each.suffix in SHARED_KINDS]
    names = [each.as_posix() for each in paths if set(each.parts).isdisjoint(left_out)]
    names = [each for each in names if "/." not in f"/{each}"]  # an editor's own copies
    return {f"{folder.name}/{name}": (folder / name).read_bytes() for name in sorted(names)}
