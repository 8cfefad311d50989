"""Every exercise, one module a lesson. `lessonNN` and `quiz_*` are found without being listed."""

import pkgutil
from functools import cache
from importlib import import_module

from parlor_teach.exercises.definition import Exercise, Lesson
from parlor_teach.text.typed import plain_name


def exercise_name(typed: str) -> str:
    return plain_name(typed).replace("_", "-")


def _named(prefix: str) -> tuple[Lesson, ...]:
    names = [each.name for each in pkgutil.iter_modules(__path__) if each.name.startswith(prefix)]
    found = [import_module(f"{__name__}.{name}").LESSON for name in names]
    return tuple(sorted(found, key=lambda lesson: lesson.number))


@cache
def lessons() -> tuple[Lesson, ...]:
    return _named("lesson")


@cache
def quizzes() -> tuple[Lesson, ...]:
    return _named("quiz")


@cache
def exercises() -> dict[str, tuple[Lesson, Exercise]]:
    everything = (*lessons(), *quizzes())
    return {each.name: (lesson, each) for lesson in everything for each in lesson.exercises}
