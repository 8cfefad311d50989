"""The package's real source as a beginner reads it: less annotations until they are taught."""

import ast
import inspect
import re
import textwrap
from functools import cache
from types import ModuleType

TYPING_MODULES = ("typing", "collections.abc")


def listing(module: ModuleType, *names: str, annotated: bool = False) -> str:
    """The named functions, constants or `Class.method`s of a module, or else all of it."""
    source, tree = _parsed(module, annotated)
    if not names:
        return source.strip()
    lines = source.splitlines()
    nodes = [_find(tree, name) for name in names]
    parts = ["\n".join(lines[_first_line(node) - 1 : node.end_lineno]) for node in nodes]
    return "\n\n\n".join(textwrap.dedent(part) for part in parts)


def model_answer(module: ModuleType, *names: str) -> str:
    """A procedural game's own code, reaching the rest of that game through `ready.`."""
    return qualified(listing(module, *names), module, "ready")


def qualified(source: str, module: ModuleType, alias: str) -> str:
    """`source`, with `alias.` before each name that it borrows from `module`."""
    tree = ast.parse(source)
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    own |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    theirs = {name for name, value in vars(module).items() if not _is_imported(value, module)} - own
    lines = source.encode("utf-8").split(b"\n")
    for name in sorted(names, key=lambda name: -name.col_offset):
        if name.id in theirs:
            line, column = lines[name.lineno - 1], name.col_offset
            lines[name.lineno - 1] = line[:column] + f"{alias}.".encode("utf-8") + line[column:]
    return b"\n".join(lines).decode("utf-8")


def _is_imported(value: object, module: ModuleType) -> bool:
    home = getattr(value, "__module__", module.__name__)
    return inspect.ismodule(value) or home != module.__name__


def _first_line(node: ast.stmt) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _find(tree: ast.Module | ast.ClassDef, name: str) -> ast.stmt:
    first, _dot, rest = name.partition(".")
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == first:
            return _find(node, rest) if rest and isinstance(node, ast.ClassDef) else node
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == first:
            return node
    raise LookupError(f"there is no {name!r} to list")


@cache
def _parsed(module: ModuleType, annotated: bool) -> tuple[str, ast.Module]:
    source = inspect.getsource(module)
    source = source if annotated else _without_annotations(source)
    return source, ast.parse(source)


def _without_annotations(source: str) -> str:
    data = source.encode("utf-8")  # the parser counts columns in bytes
    starts = [0, 0, *(match.end() for match in re.finditer(b"\n", data))]

    def span(node: ast.expr | ast.stmt) -> tuple[int, int]:
        end = starts[node.end_lineno or 0] + (node.end_col_offset or 0)
        return starts[node.lineno] + node.col_offset, end

    cuts = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and _is_only_for_typing(node):
            start, end = span(node)
            cuts.append((start, end + 1))
        elif isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            start, end = span(node.annotation)
            if isinstance(node, ast.arg) and data.startswith(b" = ", end):
                cuts.append((end + 2, end + 3))  # a bare default has no spaces round its `=`
                end += 1
            cuts.append((data.rindex(b":", 0, start), end))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            start, end = span(node.returns)
            cuts.append((data.rindex(b" ->", 0, start), end))
    for start, end in sorted(cuts, reverse=True):
        data = data[:start] + data[end:]
    return re.sub(r"(?m)^((?:from \S+ )?import .*)\n{3,}(?=[A-Z])", r"\1\n\n", data.decode("utf-8"))


def _is_only_for_typing(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.module in TYPING_MODULES
    return isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias"
