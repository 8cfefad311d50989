"""The lines and code fences of a `lesson.md`, each with its place, for messages about them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from parlor_teach.text.failure import Failure
from parlor_teach.text.translation import _

FENCE = re.compile(r"(`{3,})([^`]*)")


class SourceError(Failure):
    pass


class Place(NamedTuple):
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def below(self, lines: int) -> "Place":
        return Place(self.path, self.line + lines)

    def error(self, cause: str, /, **values: object) -> SourceError:
        return SourceError(f"{self}: {cause.format(**values)}")


class Line(NamedTuple):
    place: Place
    written: str


class Fence(NamedTuple):
    place: Place
    written: str
    words: list[str]  # those after the opening backticks
    body: str


def pieces_of(path: Path) -> Iterator[Line | Fence]:
    numbered = enumerate(_text_of(path).split("\n"), start=1)
    for number, line in numbered:
        place = Place(path, number)
        if line.startswith("```") and (opening := FENCE.fullmatch(line)):
            *body, closing = _through_closing(place, opening[1], numbered)
            written = "\n".join([line, *body, closing])
            yield Fence(place, written, opening[2].lower().split(), "\n".join(body))
        else:
            yield Line(place, line)


def _through_closing(place: Place, ticks: str, lines: Iterator[tuple[int, str]]) -> Iterator[str]:
    for _number, line in lines:
        yield line
        if line.rstrip() == ticks:
            return
        if line.startswith(ticks):
            break
    raise place.error(_("This fence is never closed. End it with a line of {ticks}."), ticks=ticks)


def _text_of(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(path, error.object.count(b"\n", 0, error.start) + 1)
        raise place.error(_("This is not UTF-8. Save the file again, as UTF-8.")) from None
    except OSError as error:
        problem = _("{path} could not be read: {why}.")
        raise SourceError(problem.format(path=path, why=error.strerror)) from None
