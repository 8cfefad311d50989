"""Every exercise, one module a lesson. A module named `lessonNN` is found without being listed."""

import pkgutil
from functools import cache
from importlib import import_module

from parlor_teach.exercises.definition import Exercise, Lesson


@cache
def lessons() -> tuple[Lesson, ...]:
    names = sorted(each.name for each in pkgutil.iter_modules(__path__))
    found = [import_module(f"{__name__}.{name}") for name in names if name.startswith("lesson")]
    return tuple(module.LESSON for module in found)


@cache
def exercises() -> dict[str, tuple[Lesson, Exercise]]:
    return {each.name: (lesson, each) for lesson in lessons() for each in lesson.exercises}
