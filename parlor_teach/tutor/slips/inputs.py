"""A function that does not work from what it is given. Its code shows that, whatever it gives."""

import ast
from collections.abc import Iterator, Mapping

from parlor_teach.text.message import say
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import Cell, names_defined_by
from parlor_teach.tutor.provenance import has_gap
from parlor_teach.tutor.runs.memory import is_data
from parlor_teach.tutor.slips.draft import inside, is_name, is_read, parameters
from parlor_teach.tutor.slips.finding import Finding
from parlor_teach.tutor.slips.retrial import Retrial


def ignored_input(retrial: Retrial) -> Finding | None:
    """These make a function behave like almost any other mistake, so they are looked for first."""
    cell = retrial.cell
    found = (e for function in _functions(cell) for e in _ignores(function, cell, retrial.names))
    return next(found, None)


def unused_value(retrial: Retrial) -> Finding | None:
    models = {each.name: each for each in _functions(Cell.parse(str(retrial.exercise.model)))}
    cell_tree = ast.Module(list(retrial.cell.statements), [])
    for function in (each for each in _functions(retrial.cell) if each.name in models):
        model = models[function.name]
        for name, ours in zip(parameters(function), parameters(model), strict=False):
            if name != "self" and _uses(model, ours) and not _uses(function, name):
                problem = _(
                    "`{function}` never uses its parameter `{name}`, so it does the same "
                    "whatever `{name}` is. It has to work for every call, and not for one example."
                )
                line = function.body[0].lineno if len(function.body) == 1 else 0
                return Finding(say(problem, function=function.name, name=name), line)
        for node in inside(function, ast.Name):
            if _reads(model, node.id) and not _reads(cell_tree, node.id):
                problem = _("`{name}` is given a value here, but nothing ever uses it.")
                return Finding(say(problem, name=node.id), node.lineno)
    return None


def _functions(cell: Cell) -> list[ast.FunctionDef]:
    return [node for node in cell.nodes() if isinstance(node, ast.FunctionDef)]


def _uses(function: ast.FunctionDef, name: str) -> bool:
    return any(is_name(each, name) for each in ast.walk(function))


def _reads(code: ast.AST, name: str) -> bool:
    return any(is_name(each, name) and is_read(each) for each in ast.walk(code))


def _ignores(
    function: ast.FunctionDef, cell: Cell, names: Mapping[str, object]
) -> Iterator[Finding]:
    given = parameters(function)
    match function.body[0]:
        case ast.Assign([ast.Name(name)], ast.Constant() | ast.List()) if name in given:
            problem = _(
                "`{name}` is a parameter, so each call fills it in. "
                "Your line `{name} = …` throws that value away: delete it."
            )
            yield Finding(say(problem, name=name), function.body[0].lineno)
    own = {*cell.defined(), *(each.arg for each in inside(function, ast.arg))}
    own |= {name for statement in function.body for name in names_defined_by(statement)}
    for node in (each for each in inside(function, ast.Name) if each.id in names.keys() - own):
        value = names[node.id]
        if hasattr(names.get("ready"), node.id) and has_gap(value):
            problem = _(
                "Your function uses your own `{name}`, which still has its `...` in it. "
                "Finish that one first, or use the finished one, `ready.{name}`."
            )
            yield Finding(say(problem, name=node.id), node.lineno)
        if node.id.islower() and is_data(value):
            problem = _(
                "Your function uses `{name}`, but never gives it a value. Python is using a "
                "`{name}` left over from another cell. Did you mean a name of your own?"
            )
            yield Finding(say(problem, name=node.id), node.lineno)
