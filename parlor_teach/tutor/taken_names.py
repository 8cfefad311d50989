"""A learner's `=` can take a name that Python or the lesson needs, as in `print = "hi"`."""

import ast
import builtins
import re
import sys
import traceback
from collections.abc import Iterator
from inspect import isfunction, ismodule
from typing import Any

from parlor_teach.guard.shared_tables import SharedTables
from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import Cell, names_defined_by

# Others, such as `max` or `start`, make good variables until something calls them.
NO_LESSON_WORKS_WITHOUT = ("print", "input")


class NeededNames:
    """Made before a cell is run, so that afterwards it can put back what the cell took."""

    def __init__(self, names: dict[str, Any], cell: Cell) -> None:
        self._names = names
        modules: dict[str, Any] = {
            name: each for name, each in names.items() if ismodule(each) and name[0] != "_"
        }
        for node in cell.nodes():
            for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
                is_whole = isinstance(node, ast.Import) and "." not in alias.name
                modules[names_defined_by(alias)[0]] = is_whole and sys.modules.get(alias.name)
        self._modules = {name: each for name, each in modules.items() if each}
        self._check = names.get("check")
        self._tables = SharedTables()
        self._functions = [
            (ast.unparse(node), module, node.attr, getattr(module, node.attr))
            for node in cell.nodes()
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if (module := self._modules.get(ast.unparse(node.value)))
            if callable(getattr(module, node.attr, None))
        ]

    def put_back(self) -> list[Message]:
        problem = _(
            "This cell gave the name `{name}` to something of yours, but other cells need the "
            "real `{name}`, so it has been put back. Choose another name for yours."
        )
        notices = [say(problem, name=name) for name in self._restore()]
        return notices + [advice_on_changed_table(name) for name in self._tables.put_back()]

    def _restore(self) -> Iterator[str]:
        names = self._names
        for name in NO_LESSON_WORKS_WITHOUT:
            if not callable(names.get(name, print)):
                del names[name]
                yield name
        if _is_ours(self._check) and not _is_ours(names.get("check", self._check)):
            names["check"] = self._check
            yield "check"
        for name, module in self._modules.items():
            if not ismodule(names.get(name, module)):
                names[name] = module
                yield name
        for written, module, name, function in self._functions:
            if not callable(getattr(module, name, None)):
                setattr(module, name, function)
                yield written


def _is_ours(function: object) -> bool:
    return isfunction(function) and str(function.__module__).startswith("parlor_teach.")


def advice_on_changed_table(name: str) -> Message:
    advice = _(
        "Your code changed `ready.{name}`, which the whole game shares, so it has been put back. "
        "To have one that you can change, make a copy: `mine = ready.{name}.copy()`."
    )
    return say(advice, name=name)


def advice_on_taken_name(error: BaseException) -> Message | None:
    steps = list(traceback.walk_tb(error.__traceback__))
    if not steps:
        return None
    frame, line = steps[-1][0], traceback.extract_tb(error.__traceback__)[-1].line or ""
    own = {} if frame.f_locals is frame.f_globals else frame.f_locals
    held = {**frame.f_globals, **own}
    for name, use in re.findall(r"(?<![.\w])(\w+)(\(|\.\w+)", line):
        if not _is_the_cause(error, name, use, held):
            continue
        if name in own or isinstance(error, UnboundLocalError):
            advice = _(
                "This function has a variable called `{name}`, which hides the real `{name}`. "
                "Choose another name for the variable."
            )
            return say(advice, name=name)
        advice = _(
            "`{name}` no longer means the real `{name}`, because the name was given to something "
            "else. Choose another name for that. Then, to get the real one back, run `{cure}`."
        )
        return say(advice, name=name, cure=_cure(name, use))
    return None


def _is_the_cause(error: BaseException, name: str, use: str, held: dict[str, Any]) -> bool:
    if not _cure(name, use):
        return False
    if isinstance(error, UnboundLocalError):
        return f"'{name}'" in str(error)
    if name not in held:
        return False
    if isinstance(error, AttributeError):
        return error.obj is held[name] and f".{error.name}" == use
    return use == "(" and str(error) == f"'{type(held[name]).__name__}' object is not callable"


def _cure(name: str, use: str) -> str:
    """The line that brings back what `name` stood for, if it stood for anything with this use."""
    if use != "(":
        return f"import {name}" if hasattr(sys.modules.get(name), use[1:]) else ""
    if hasattr(builtins, name):
        return f"del {name}"
    homes = ("parlor_teach", "parlor_teach.boards", "parlor_teach.arena", "parlor_teach.network")
    home = next((e for e in homes if name in getattr(sys.modules.get(e), "__all__", ())), None)
    return f"from {home} import {name}" if home else ""
