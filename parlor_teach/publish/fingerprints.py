"""Tells our cells from a learner's typing. `lab_extension/cells.js` does the same in the page."""

import json
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from parlor_teach.storage.lesson_files import LessonFile

# The notebooks of the first release carry no fingerprints, so theirs are kept here.
UNSTAMPED = Path(__file__).parent / "lab_extension" / "unstamped.json"
NO_ANSWERS = ", answers=False"


def fingerprints(cells: Iterable[Mapping[str, Any]]) -> str:
    """One for each cell that is not blank, and the same with or without model answers."""
    return " ".join(_fingerprint(each) for each in cells if each["source"].strip())


def _fingerprint(cell: Mapping[str, Any]) -> str:
    is_listing = "answers" in cell["metadata"].get("tags", ())
    source = "" if is_listing else cell["source"].replace(NO_ANSWERS, "", 1)
    return f"{zlib.crc32(source.encode('utf-8', 'replace')):08x}"


def has_been_edited(file: LessonFile) -> bool:
    stamp = file.notebook["metadata"]["parlor"].get("cells")
    handed_out = stamp or _unstamped().get(f"{file.language}/{file.stem}")
    set_aside = any("parlor_earlier" in each["metadata"] for each in file.cells)  # by Start again
    return set_aside or fingerprints(file.cells) != handed_out


@cache
def _unstamped() -> dict[str, str]:
    return dict(json.loads(UNSTAMPED.read_bytes()))
