"""The package's real source as a beginner reads it: less annotations until they are taught."""

import ast
import inspect
import re
import textwrap
from functools import cache
from types import ModuleType

TYPING_MODULES = ("typing", "collections.abc")


def listing(module: ModuleType, *names: str, annotated: bool = False) -> str:
    """The named parts of a module, or else all of it.

    `Match.play` is a method alone, and `Match(__init__, play)` a class with only those members.
    """
    source, tree = _parsed(module, annotated)
    if not names:
        return source.strip()
    lines = source.splitlines()

    def text_of(node: ast.stmt) -> str:
        return "\n".join(lines[_first_line(node) - 1 : node.end_lineno])

    def part(name: str) -> str:
        outer, *members = re.findall(r"[\w.]+", name)
        node = _find(tree, outer)
        if not (members and isinstance(node, ast.ClassDef)):
            return textwrap.dedent(text_of(node))
        first, *others = [_find(node, each) for each in members]
        text = "\n".join([*lines[_first_line(node) - 1 : node.lineno], text_of(first)])
        for each in others:
            text += ("\n\n" if isinstance(each, ast.FunctionDef) else "\n") + text_of(each)
        return text

    return "\n\n\n".join(map(part, names))


def _first_line(node: ast.stmt) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _find(tree: ast.Module | ast.ClassDef, name: str) -> ast.stmt:
    first, _dot, rest = name.partition(".")
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == first:
            return _find(node, rest) if rest and isinstance(node, ast.ClassDef) else node
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == first:
            return node
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.target) == first:
            return node
    raise LookupError(f"there is no {name!r} to list")


@cache
def _parsed(module: ModuleType, annotated: bool) -> tuple[str, ast.Module]:
    source = inspect.getsource(module)
    source = source if annotated else without_annotations(source)
    return source, ast.parse(source)


def without_annotations(source: str) -> str:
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
