"""Reads a `lesson.md`. docs/lessons.md describes the form."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile
from pathlib import Path

from parlor_teach.judging.exercise_source import Setting, read_exercise
from parlor_teach.judging.fenced_code import Code
from parlor_teach.judging.lesson import (
    SOURCE,
    Example,
    Lesson,
    Listing,
    Prose,
    SetUp,
    Step,
    number_in,
)
from parlor_teach.judging.markup import Fence, Line, Place, pieces_of
from parlor_teach.judging.workbench import Workbench
from parlor_teach.text.phrasebook import Phrasebook
from parlor_teach.text.translation import _
from parlor_teach.text.typed import plain

FORMAT = "1"
SETTINGS = ("format", "unit", "after")
MOST_SETTINGS_LINES = 10
TYPE_HINTS_LESSON = "18"
TAGS = {
    "+++": ["teacher"],
    "cell": ["given", "raises-exception", "nbval-ignore-output"],
    "listing": ["answers"],
    "setup": [],
}


def read_lesson(folder: Path) -> Lesson:
    folder = folder.resolve()
    pieces = list(pieces_of(folder / SOURCE))
    top, name = Place(folder / SOURCE, 1), folder.name
    settings, pieces = _settings_in(pieces, top)
    after = settings.get("after", "")
    setting = Setting(
        Phrasebook(folder),
        Workbench(folder, _set_up_in(pieces, top)),
        annotated=(after or number_in(name)) >= TYPE_HINTS_LESSON,
        is_quiz=bool(after),
    )
    steps = list(_steps(pieces, setting))
    opening = steps[0].text if steps and isinstance(steps[0], Prose) else ""
    if not (title := re.match(r"# +(?:\d+[a-z]? · )?(\S.*)", opening)):
        first = next((each.place for each in pieces if each.written.strip()), top)
        raise first.error(_("A lesson starts with its title, like this: # Rolling dice"))
    if not any(isinstance(each, SetUp) for each in steps):
        texts = takewhile(lambda step: isinstance(step, Prose), steps)
        steps.insert(len(list(texts)), SetUp(top))
    return Lesson(
        folder=folder,
        title=title[1].strip(),
        unit=settings.get("unit", ""),
        after=after,
        steps=steps,
        words=setting.words,
        workbench=setting.workbench,
    )


def _settings_in(
    pieces: list[Line | Fence], top: Place
) -> tuple[dict[str, str], list[Line | Fence]]:
    pieces = list(dropwhile(lambda each: not each.written.strip(), pieces))
    rules = [
        n for n, each in enumerate(pieces[:MOST_SETTINGS_LINES]) if each.written.strip() == "---"
    ]
    inside = pieces[1 : rules[1]] if len(rules) > 1 and rules[0] == 0 else []
    settings = {}
    for line in (each for each in inside if each.written.strip()):
        key, *value = re.split("[:：]", line.written, maxsplit=1)
        if plain(key) not in SETTINGS or not value:
            raise line.place.error(_("The settings are these: {known}."), known=", ".join(SETTINGS))
        settings[plain(key)] = value[0].strip()
    if "format" not in settings:
        raise top.error(_("The first three lines of a lesson are ---, format: 1 and --- again."))
    if plain(settings["format"]) != FORMAT:
        raise top.error(_("This lesson's format is for a newer version of the course. Upgrade."))
    return settings, pieces[rules[1] + 1 :]


def _set_up_in(pieces: Sequence[Line | Fence], top: Place) -> Line:
    cells = [each for each in pieces if _cell_kind(each) or _opens_exercise(each)]
    for late in (each for each in cells[1:] if _cell_kind(each) == "setup"):
        raise late.place.error(_("A lesson has one set-up, before any other code."))
    if not (cells and isinstance(first := cells[0], Fence) and _cell_kind(first) == "setup"):
        return Line(top, "")
    for number, line in enumerate(first.body.split("\n"), start=1):
        if line.strip() and not line.startswith(("import ", "from ")):
            problem = _("The set-up holds only imports, one to a line. Put the rest in a cell.")
            raise first.place.below(number).error(problem)
    return Line(first.place, first.body)


def _steps(pieces: Sequence[Line | Fence], setting: Setting) -> Iterator[Step]:
    opening: Line | None = None
    gathered: list[Line | Fence] = []
    for piece in pieces:
        if not (piece.written.startswith("+++") or _cell_kind(piece)):
            gathered.append(piece)
            continue
        yield from _gathered(opening, gathered, setting)
        in_notes = opening and plain(opening.written[3:]) == "teacher"
        if in_notes and _cell_kind(piece) in ("cell", "listing"):
            problem = _("Pupils get this cell, so end the teacher's notes with +++ above it.")
            raise piece.place.error(problem)
        opening, gathered = piece if isinstance(piece, Line) else None, []
        if isinstance(piece, Fence):
            yield _fenced(piece, setting)
    yield from _gathered(opening, gathered, setting)


def _gathered(opening: Line | None, pieces: list[Line | Fence], setting: Setting) -> Iterator[Step]:
    if opening and _opens_exercise(opening):
        yield read_exercise(opening, pieces, setting)
        return
    tags = _tags(opening.place, "+++", plain(opening.written[3:]).split()) if opening else []
    for piece in pieces:
        if plain(piece.written).strip("-* ") in ("starter:", "model:"):
            problem = _("This is outside any exercise. One runs from +++ exercise to the next +++.")
            raise piece.place.error(problem)
    if first := next((each for each in pieces if each.written.strip()), None):
        yield Prose(first.place, "\n".join(each.written for each in pieces).strip(), tags)


def _fenced(fence: Fence, setting: Setting) -> Step:
    _python, kind, *words = fence.words
    if kind not in TAGS:
        raise fence.place.error(
            _("In a fence's first line, python is followed by cell, listing or setup.")
        )
    tags, code = _tags(fence.place, kind, words), Code(fence.place, setting.annotated, [fence])
    if kind == "setup":
        return SetUp(fence.place)
    return Example(code, tags) if kind == "cell" else Listing(code, tags)


def _tags(place: Place, kind: str, words: list[str]) -> list[str]:
    known = [*TAGS[kind], "exercise"] if kind == "+++" else TAGS[kind]
    for word in (each for each in words if each not in TAGS[kind]):
        problem = _("{word} means nothing after {kind}. These do: {known}.")
        raise place.error(problem, word=word, kind=kind, known=", ".join(known) or "-")
    return words


def _cell_kind(piece: Line | Fence) -> str:
    return (
        "".join(piece.words[1:2])
        if isinstance(piece, Fence) and piece.words[:1] == ["python"]
        else ""
    )


def _opens_exercise(piece: Line | Fence) -> bool:
    return piece.written.startswith("+++") and plain(piece.written[3:]).startswith("exercise")
