"""What an exercise is made of. The notebooks, `check` and the tests all read this one record."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from textwrap import dedent

from parlor_teach.exercises.trial import Judge, Wrong
from parlor_teach.text.code_text import translate_code
from parlor_teach.text.translation import N_, _


class Kind(Enum):
    WRITE = N_("write")
    PREDICT = N_("predict")
    BUG_HUNT = N_("bug hunt")
    REORDER = N_("shuffled lines")


@dataclass(frozen=True)
class Edit:
    """An answer that differs from the model in one place."""

    old: str
    new: str


@dataclass(frozen=True)
class Mistake:
    """Recognised by `when`, or else by going wrong on every case exactly as `example` does."""

    message: str
    example: str | Edit
    when: Callable[[Wrong], bool] | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise:
    name: str
    title: str
    answers: tuple[str, ...]  # the names that the check line passes
    kind: Kind = Kind.WRITE
    stretch: bool = False
    starter: str
    model: str
    also_right: Sequence[str | Edit]  # written differently; the tests hold that they pass
    judge: Judge
    on_pass: str
    hints: Sequence[str] = ()  # none in a quiz, which keeps its model answers back too
    mistakes: Sequence[Mistake] = ()
    saved_as: str = ""  # the file that the cell writes its code to

    @property
    def check_line(self) -> str:
        return f'check("{self.name}", {", ".join(self.answers)})'

    def code(self, answer: str | Edit) -> str:
        if isinstance(answer, str):
            return dedent(answer).strip()
        model = self.code(self.model)
        if answer.old not in model:
            raise LookupError(f"{self.name}: the model answer has no {answer.old!r} to edit")
        return model.replace(answer.old, answer.new, 1)

    def cell(self, answer: str | Edit) -> str:
        code = translate_code(self.code(answer))
        gap = "\n\n\n" if code.splitlines()[-1].startswith(" ") else "\n\n"
        saving = f'save_cell("{self.saved_as}")\n' if self.saved_as else ""
        return code + gap + saving + self.check_line


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    stem: str  # the notebook's file name, without its ending
    title: str
    unit: str
    imports: str = ""  # what the set-up cell provides to every answer
    exercises: Sequence[Exercise]
    after: str = ""  # for a quiz, the number of the lesson that it follows

    @property
    def number(self) -> str:
        return self.after or self.stem[:2]

    @property
    def is_quiz(self) -> bool:
        return bool(self.after)

    @property
    def heading(self) -> str:
        return _(self.title) if self.is_quiz else f"{self.number} · {_(self.title)}"
