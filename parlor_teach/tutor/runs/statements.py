"""A function's source, and the statement that each of its lines belongs to."""

import ast
import inspect
import linecache
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

Statement = ast.stmt | ast.ExceptHandler
PAUSES = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR


@dataclass(frozen=True, eq=False)
class Listing:
    filename: str
    definition: ast.FunctionDef
    lines: dict[int, str]  # by their numbers in the cell
    statements: dict[int, Statement]
    loops: list[ast.For | ast.While]
    outer_names: list[str]  # which it may take from outside the function

    def loop_round(self, statement: Statement) -> ast.For | ast.While | None:
        """The innermost. A loop's own first line is part of it."""
        return next((each for each in reversed(self.loops) if holds(each, statement)), None)


def holds(outer: Statement, inner: Statement) -> bool:
    return outer.lineno <= inner.lineno <= (outer.end_lineno or 0)


def own_lines(statement: Statement) -> range:
    """Not those of the block under it."""
    body = getattr(statement, "body", None)
    end = max(body[0].lineno - 1, statement.lineno) if body else statement.end_lineno or 0
    return range(statement.lineno, end + 1)


def listing_of(code: CodeType) -> Listing | None:
    """None for a lambda, a comprehension or a generator, which count as part of their line."""
    return None if code.co_flags & PAUSES else _listing(code, code.co_filename)


@lru_cache(maxsize=256)
def _listing(code: CodeType, filename: str) -> Listing | None:  # equal code may be another cell's
    lines = linecache.getlines(filename) if code.co_name.isidentifier() else []
    for node in _definitions("".join(lines)):
        top = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        if (node.name, top) == (code.co_name, code.co_firstlineno):
            inside = [each for each in ast.walk(node) if isinstance(each, Statement)][1:]
            own = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
            numbers = range(node.lineno, (node.end_lineno or 0) + 1)
            return Listing(
                filename,
                node,
                {n: lines[n - 1].rstrip()[node.col_offset :] for n in numbers},
                {n: each for each in reversed(inside) for n in own_lines(each)},
                [each for each in inside if isinstance(each, ast.For | ast.While)],
                [e.id for e in ast.walk(node) if isinstance(e, ast.Name) and e.id not in own],
            )
    return None


@lru_cache(maxsize=16)
def _definitions(source: str) -> list[ast.FunctionDef]:
    try:
        return [each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.FunctionDef)]
    except SyntaxError:  # a file that was edited after it was imported
        return []
