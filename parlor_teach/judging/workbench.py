"""Runs the Python in a lesson's folder: its checks.py, and the code in its lesson.md."""

import ast
import hashlib
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import product
from pathlib import Path
from types import ModuleType
from typing import Any

from parlor_teach.game import PrivateRandom
from parlor_teach.guard.checkpoints import AddCheckpoints
from parlor_teach.guard.learner_code import count_as_ours
from parlor_teach.guard.running import Guard
from parlor_teach.guard.stoppages import Cause
from parlor_teach.judging import judges, recognisers
from parlor_teach.judging.fenced_code import Code
from parlor_teach.judging.markup import Line, Place, SourceError
from parlor_teach.judging.trial import SEED

SOURCES = "parlor_teach.notebooks.source"
BUILT_IN = {**vars(judges), **vars(recognisers), "Cause": Cause, "product": product}
# A browser has no network modules, and the site leaves out the cells that need them.
EXCUSED = (ModuleNotFoundError,) if sys.platform == "emscripten" else ()


@dataclass(eq=False)
class Workbench:
    folder: Path
    set_up: Line  # the lesson's imports

    def __post_init__(self) -> None:
        count_as_ours(self.folder)

    def run(self, code: Code, **given: object) -> dict[str, Any]:
        """The names that `code` leaves, when it is run after the lesson's set-up."""
        names = {**self.imported, **given}
        with self.blaming(code.place):
            text, path = code.placed()
            compiled = compile(AddCheckpoints().visit(ast.parse(text, path)), path, "exec")
        with Guard() as guard, PrivateRandom(SEED):
            run = guard.call(exec, compiled, names)
        if run.stoppage:
            raise self.fault(run.stoppage.error, code.place, str(run.stoppage.explain("lesson.md")))
        return names

    def evaluate(self, expression: Line, **given: object) -> Any:
        """With the general judges, the set-up's imports and all of checks.py to hand."""
        names = {**BUILT_IN, **self.imported, **self.checks, **given}
        with self.blaming(expression.place):
            return eval(expression.written, names)

    @cached_property
    def imported(self) -> dict[str, Any]:
        names: dict[str, Any] = {"__name__": "__main__"}
        for number, line in enumerate(self.set_up.written.split("\n"), start=1):
            place = self.set_up.place.below(number)
            with self.blaming(place), suppress(*EXCUSED), PrivateRandom(SEED):
                exec(line, names)
        return names

    @cached_property
    def checks(self) -> dict[str, Any]:
        file = self.folder / "checks.py"
        if not file.exists():
            return {}
        # Wherever the folder is, it is a package beside ours, so `from ..common import` works.
        key = hashlib.sha256(bytes(self.folder) + file.read_bytes()).hexdigest()[:12]
        package = ModuleType(f"{SOURCES}.lesson_{key}")
        package.__path__ = [str(self.folder)]
        sys.modules.setdefault(package.__name__, package)
        with self.blaming(Place(file, 1)), PrivateRandom(SEED):
            return vars(import_module(f"{package.__name__}.checks"))

    @contextmanager
    def blaming(self, place: Place) -> Iterator[None]:
        try:
            yield
        except SourceError:
            raise
        except Exception as error:
            raise self.fault(error, place) from error

    def fault(self, error: BaseException | None, place: Place, cause: str = "") -> SourceError:
        """At the last line in this folder that the error came through, or else at `place`."""
        if error:
            cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
            if isinstance(error, SyntaxError):
                frames.append((str(error.filename), error.lineno))
                cause = re.sub(r" on line \d+", "", cause)  # which a diff would make untrue
                cause += f": {error.text.strip()}" if error.text else ""
            for name, line in frames:
                if Path(name).parent == self.folder and Path(name).suffix:
                    place = Place(Path(name), line or 1)
        return place.error("{cause}", cause=cause)
