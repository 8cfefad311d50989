"""Finds the lessons in a course folder by what they say they are, since a file can be renamed."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parlor_teach.storage.records import RECORDS_FOLDER

EARLIER_VERSIONS = "earlier_versions"  # where Repair keeps a lesson as it was


@dataclass(frozen=True)
class LessonFile:
    path: Path
    stem: str
    language: str
    notebook: dict[str, Any]

    @property
    def has_been_run(self) -> bool:
        return any(each.get("execution_count") or each.get("outputs") for each in self.cells)

    @property
    def cells(self) -> list[dict[str, Any]]:
        return list(self.notebook["cells"])


def read_lesson_file(path: Path) -> LessonFile | None:
    """Nothing for the solutions, somebody's own notebook or a damaged file."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        notebook = json.loads(path.read_bytes())
        about = notebook["metadata"]["parlor"]
        for cell in notebook["cells"]:
            cell["source"], cell["metadata"] = "".join(cell["source"]), dict(cell["metadata"])
        if not about.get("solutions"):
            return LessonFile(path, str(about["lesson"]), str(about["language"]), notebook)
    return None


def lesson_files(folder: Path, language: str) -> dict[str, LessonFile]:
    """By stem. Of several files for one lesson, the one that was last worked in."""
    inside = [each for each in folder.glob("*/") if _may_hold_lessons(each)]
    paths = (path for each in (folder, *inside) for path in each.glob("[!.]*.ipynb"))
    found = [each for each in map(read_lesson_file, paths) if each and each.language == language]
    found.sort(key=lambda each: (each.has_been_run, each.path.stat().st_mtime))
    return {each.stem: each for each in found}


def _may_hold_lessons(folder: Path) -> bool:
    is_ours = folder.name in ("solutions", EARLIER_VERSIONS) or folder.name.startswith(".")
    return not (is_ours or (folder / RECORDS_FOLDER).exists())
