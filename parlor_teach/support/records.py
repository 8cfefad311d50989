"""What is stored in the course folder: append-only JSON Lines, with a version on each line."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

FORMAT_VERSION = 1
RECORDS_FOLDER = ".parlor"  # its presence also marks a course folder


def default_course_folder() -> Path:
    return Path.home() / "parlor-course"


def course_folder() -> Path:
    if named := os.environ.get("PARLOR_HOME"):
        return Path(named).expanduser()
    here = Path.cwd()
    marked = (folder for folder in (here, *here.parents) if (folder / RECORDS_FOLDER).is_dir())
    return next(marked, None) or default_course_folder()


def records_file(kind: str) -> Path:
    return course_folder() / RECORDS_FOLDER / f"{kind}.jsonl"


def append_record(kind: str, **fields: object) -> None:
    """Raises `OSError` where the folder cannot be written."""
    path = records_file(kind)
    path.parent.mkdir(parents=True, exist_ok=True)
    line = json.dumps({"version": FORMAT_VERSION, **fields}, ensure_ascii=False)
    # One write, so two kernels cannot interleave. It opens a new line in case the last is torn.
    with path.open("ab", buffering=0) as file:
        file.write(f"\n{line}\n".encode("utf-8"))


@dataclass
class Stored:
    records: list[dict[str, Any]] = field(default_factory=list)
    damaged: int = 0
    newer: int = 0  # lines in a format from a later release


def read_records(kind: str, **required: type) -> Stored:
    """The lines that have the `required` fields. Raises `OSError` where the file is unreadable."""
    stored = Stored()
    path = records_file(kind)
    if not path.exists():
        return stored
    for line in path.read_text(encoding="utf-8-sig", errors="replace").split("\n"):
        if not line.strip():
            continue
        record = _parsed(line)
        version = record.get("version")
        if isinstance(version, int) and version > FORMAT_VERSION:
            stored.newer += 1
        elif version == FORMAT_VERSION and all(
            isinstance(record.get(name), expected) for name, expected in required.items()
        ):
            stored.records.append(record)
        else:
            stored.damaged += 1
    return stored


def _parsed(line: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except ValueError:
        return {}
    return record if isinstance(record, dict) else {}
