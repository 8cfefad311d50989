"""Slips that show in the code itself. They only ever explain an answer that has already failed."""

import ast
import inspect
import re
from collections.abc import Iterator

from parlor_teach.guard.learner_code import functions_of
from parlor_teach.judging.trial import Wrong
from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import Cell, names_defined_by
from parlor_teach.tutor.provenance import has_gap


def ignored_input(cell: Cell, answers: tuple[object, ...]) -> Message | None:
    """These make a function behave like almost any other mistake, so they are looked for first."""
    spaces = [function.__globals__ for answer in answers for function in functions_of(answer)]
    found = (each for function in _functions(cell) for each in _ignores(function, cell, spaces))
    return next(found, None)


def visible_slip(cell: Cell, wrong: Wrong) -> Message | None:
    found = (each for function in _functions(cell) for each in _slips(function, wrong))
    return next(found, None)


def _functions(cell: Cell) -> list[ast.FunctionDef]:
    return [node for node in cell.nodes() if isinstance(node, ast.FunctionDef)]


def _parameters(function: ast.FunctionDef) -> set[str]:
    return {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}


def _variables(function: ast.FunctionDef) -> set[str]:
    stored = {name for statement in function.body for name in names_defined_by(statement)}
    return stored | _parameters(function)


def _ignores(
    function: ast.FunctionDef, cell: Cell, spaces: list[dict[str, object]]
) -> Iterator[Message]:
    match function.body[0]:
        case ast.Assign([ast.Name(name)], ast.Constant() | ast.List()) if name in _parameters(
            function
        ):
            problem = _(
                "`{name}` is a parameter, so each call fills it in. "
                "Your line `{name} = …` throws that value away: delete it."
            )
            yield say(problem, name=name)
    own = _variables(function) | set(cell.defined())
    for node in ast.walk(function):
        if isinstance(node, ast.Name) and node.id not in own and _is_unwritten(node.id, spaces):
            problem = _(
                "Your function uses your own `{name}`, which still has its `...` in it. "
                "Finish that one first, or use the finished one, `ready.{name}`."
            )
            yield say(problem, name=node.id)
        if isinstance(node, ast.Name) and node.id not in own and node.id.islower():
            values = [space[node.id] for space in spaces if node.id in space]
            if values and not callable(values[0]) and not inspect.ismodule(values[0]):
                problem = _(
                    "Your function uses `{name}`, but never gives it a value. Python is using a "
                    "`{name}` left over from another cell. Did you mean a name of your own?"
                )
                yield say(problem, name=node.id)


def _is_unwritten(name: str, spaces: list[dict[str, object]]) -> bool:
    return any(hasattr(each.get("ready"), name) and has_gap(each.get(name)) for each in spaces)


def _slips(function: ast.FunctionDef, wrong: Wrong) -> Iterator[Message]:
    variables = _variables(function)
    for node in ast.walk(function):
        if problem := _slip(node, variables, wrong):
            yield say(problem, line=getattr(node, "lineno", 0), code=ast.unparse(node))


def _slip(node: ast.AST, variables: set[str], wrong: Wrong) -> str | None:
    match node:
        case ast.For(body=[*_rest, ast.Return()]):
            return _(
                "The loop on line {line} has a `return` in it that runs on the very first lap. "
                "Line the `return` up with the `for`, so that it waits for the loop to finish."
            )
        case ast.For(body=body) if _restarts_a_count(body):
            return _("The loop on line {line} starts its count again on every lap. Start it above.")
        case ast.BoolOp(ast.Or(), values) if _has_half_a_question(values, wrong):
            return _("On line {line}, each side of the `or` has to be a whole comparison.")
        case ast.Constant(str(text)) if variables & set(re.findall(r"\{(\w+)", text)):
            return _("The string on line {line} has curly brackets, so it needs an `f` in front.")
        case ast.Subscript(slice=ast.Constant(str(key))) if key in variables and (
            isinstance(wrong.error, KeyError) and wrong.error.args == (key,)
        ):
            return _(
                "On line {line}, `{code}` looks up a word. Without quotes it is your variable."
            )
        case ast.Expr(ast.Attribute()):
            return _("On line {line}, `{code}` does nothing. A call needs round brackets.")
        case ast.Expr(ast.Call(ast.Name("sorted"))):
            return _("On line {line}, `sorted` makes a new list, and nothing keeps it. Store it.")
        case ast.Attribute(ast.Name("ready" | "my"), name) if f"<function {name} " in wrong.printed:
            return _("`{code}` needs round brackets after it, or it is never called.")
    return None


def _restarts_a_count(body: list[ast.stmt]) -> bool:
    steps = [node for each in body for node in ast.walk(each) if isinstance(node, ast.AugAssign)]
    return any(f"{ast.unparse(step.target)} = 0" in map(ast.unparse, body) for step in steps)


def _has_half_a_question(sides: list[ast.expr], wrong: Wrong) -> bool:
    if not any(isinstance(side, ast.Compare) for side in sides):
        return False
    bare_value = isinstance(wrong.want, bool) and not isinstance(wrong.got, bool)
    return any(
        isinstance(side, ast.Constant) or (bare_value and not isinstance(side, ast.Compare))
        for side in sides
    )
