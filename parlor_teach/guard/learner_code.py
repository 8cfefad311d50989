"""Tells a learner's code from ours and from libraries, and finds its lines."""

import linecache
import os
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import FrameType, FunctionType, MethodType

from parlor_teach.text.message import shorten

_not_theirs: tuple[str, ...] = (
    f"{Path(__file__).parent.parent}{os.sep}",
    # In a browser these start with two slashes, and the standard library is in a zip.
    *(sysconfig.get_path(name).replace("//", "/") for name in ("stdlib", "purelib", "platlib")),
    str(Path(dataclass.__code__.co_filename).parent),
    "<frozen ",
)


@dataclass(frozen=True)
class Line:
    number: int
    text: str


def count_as_ours(folder: Path) -> None:
    """A lesson's judges are no learner's code, wherever its folder is."""
    global _not_theirs
    _not_theirs = tuple({*_not_theirs, f"{folder.resolve()}{os.sep}"})


def is_learners(filename: str) -> bool:
    return not filename.startswith(_not_theirs)


def first_learner_line(frames: Iterable[tuple[FrameType, int]]) -> Line | None:
    for frame, number in frames:
        filename = frame.f_code.co_filename
        if is_learners(filename) and number:
            return Line(number, shorten(linecache.getline(filename, number).strip()))
    return None


def functions_of(thing: object) -> list[FunctionType]:
    """The Python functions behind a function, a method, a class or a callable object."""
    if isinstance(thing, FunctionType):
        return [thing]
    if isinstance(thing, MethodType):
        return functions_of(thing.__func__)
    if isinstance(thing, partial):
        return functions_of(thing.func)
    if wrapped := getattr(thing, "__wrapped__", None):
        return functions_of(wrapped)
    kind = thing if isinstance(thing, type) else type(thing)
    members = [member for base in kind.__mro__ for member in vars(base).values()]
    return [member for member in members if isinstance(member, FunctionType)]
