"""A lesson, as read from its folder."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from parlor_teach.judging.exercise import Exercise
from parlor_teach.judging.fenced_code import Code
from parlor_teach.judging.markup import Place
from parlor_teach.judging.workbench import Workbench
from parlor_teach.text.phrasebook import Phrasebook
from parlor_teach.text.translation import _

SOURCE = "lesson.md"
PICTURE = re.compile(r"(!\[.*?\]\()([^:()\n]+)(?=\))")


class Prose(NamedTuple):
    place: Place
    text: str
    tags: list[str]


class Example(NamedTuple):
    """A cell that is run."""

    code: Code
    tags: list[str]


class Listing(NamedTuple):
    """Code that is only shown."""

    code: Code
    tags: list[str]


class SetUp(NamedTuple):
    place: Place


Step = Prose | Example | Listing | SetUp | Exercise


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    folder: Path
    title: str
    unit: str
    after: str  # for a quiz, the number of the lesson that it follows
    steps: Sequence[Step]
    words: Phrasebook
    workbench: Workbench

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def stem(self) -> str:
        """Its notebook's path in a course folder, without the ending."""
        return f"quizzes/{self.name}" if self.is_quiz else self.name

    @property
    def number(self) -> str:
        return self.after or number_in(self.name)

    @property
    def is_quiz(self) -> bool:
        return bool(self.after)

    @property
    def imports(self) -> str:
        """What the set-up cell provides to every answer."""
        return self.workbench.set_up.written

    @property
    def exercises(self) -> list[Exercise]:
        return [each for each in self.steps if isinstance(each, Exercise)]

    @property
    def shown_title(self) -> str:
        return self.words(self.title)

    @property
    def shown_unit(self) -> str:
        return self.words(self.unit) or _("More lessons")

    @property
    def heading(self) -> str:
        numbered = self.number and not self.is_quiz
        return f"{self.number} · {self.shown_title}" if numbered else self.shown_title

    def texts(self) -> Iterator[Prose]:
        for step in self.steps:
            if isinstance(step, Prose):
                yield step
            elif isinstance(step, Exercise):
                yield Prose(step.task_place, step.task, [])

    def pictures(self) -> list[Path]:
        paths = []
        for prose in self.texts():
            for found in PICTURE.finditer(prose.text):
                path = self.folder / found[2]
                if not (path.is_file() and path.resolve().is_relative_to(self.folder)):
                    place = prose.place.below(prose.text.count("\n", 0, found.start()))
                    problem = _("There is no picture {name} in this lesson's folder.")
                    raise place.error(problem, name=found[2])
                paths.append(path)
        return paths

    def files(self) -> dict[str, bytes]:
        """All that the lesson is made of, by its path inside the folder."""
        beside = [path for kind in ("*.py", "*.po", "*.mo") for path in self.folder.glob(kind)]
        paths = [self.folder / SOURCE, *beside, *self.pictures()]
        named = {path.relative_to(self.folder).as_posix(): path for path in paths}
        return {name: named[name].read_bytes() for name in sorted(named)}


def number_in(folder_name: str) -> str:
    found = re.match(r"[0-9]+([a-z](?=_))?", folder_name)
    return found[0] if found else ""
