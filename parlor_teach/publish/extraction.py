"""Everything that has to be translated, found where it is written."""

import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import jupytext
from babel.messages.extract import extract_from_dir

from parlor_teach.exercises import lessons, quizzes
from parlor_teach.text import code_text
from parlor_teach.text.listing import listing

PACKAGE = Path(__file__).parent.parent
READERS = [("**.py", "python"), ("**.html", "jinja2")]
PICTURE = "picture"
LABEL = re.compile(r"(<text[^>]*>)([^<]*[A-Za-z]{2}[^<]*)(?=<)")


class Text(NamedTuple):
    words: str | tuple[str, ...]  # with its plural, where it has one
    context: str | None
    place: str
    note: str = ""


def for_the_package(notebooks: Path) -> Iterator[Text]:
    found = extract_from_dir(PACKAGE, READERS, comment_tags=["Translators:"])
    for file, _line, words, notes, _context in found:
        yield Text(words, None, Path(file).as_posix(), " ".join(notes))
    for place, source in _lesson_code(notebooks):
        yield from (Text(words, code_text.CONTEXT, place) for words in code_text.texts_in(source))


def for_the_lessons(notebooks: Path) -> Iterator[Text]:
    source = notebooks / "source"
    for lesson in (*lessons(), *quizzes()):
        for cell in _cells(source / f"{lesson.stem}.md"):
            if cell.cell_type == "markdown":
                yield Text(cell.source, None, f"{lesson.stem}.md")
    for picture in sorted(source.glob("pictures/*.svg")):
        for _tag, words in LABEL.findall(picture.read_text(encoding="utf-8")):
            yield Text(words, PICTURE, f"pictures/{picture.name}")
    for section in sections((source / "guide" / "README.md").read_text(encoding="utf-8")):
        yield Text(section, None, "guide/README.md")


def sections(page: str) -> list[str]:
    return [each.strip() for each in re.split(r"^(?=##+ )", page, flags=re.M)]


def _cells(path: Path) -> list[Any]:
    return list(jupytext.reads(path.read_text(encoding="utf-8"), fmt="md:myst").cells)


def _lesson_code(notebooks: Path) -> Iterator[tuple[str, str]]:
    for lesson in (*lessons(), *quizzes()):
        place = f"{lesson.stem}.md"
        for cell in _cells(notebooks / "source" / place):
            if "listing" in cell.metadata:
                module, *names = cell.metadata["listing"].split()
                yield place, listing(import_module(module), *names)
            elif cell.cell_type == "code":
                yield place, cell.source
        for each in lesson.exercises:
            yield from ((place, each.code(code)) for code in (each.starter, each.model))
    for path in [*sorted(PACKAGE.glob("procedural/[a-z]*.py")), PACKAGE / "cards" / "classes.py"]:
        yield path.relative_to(PACKAGE).as_posix(), path.read_text(encoding="utf-8")
