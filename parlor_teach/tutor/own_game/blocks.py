"""Code cut into statements, each as it was typed and with its comments."""

import ast
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from parlor_teach.tutor.own_game.scopes import Mention, mentions_in, stored_by

CHANGING_METHODS = {
    *("append", "extend", "insert", "remove", "pop", "sort", "reverse"),
    *("update", "setdefault", "clear", "add", "discard"),
}


@dataclass(frozen=True, eq=False)
class Block:
    text: str

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text)

    @cached_property
    def mentions(self) -> list[Mention]:
        return mentions_in(self.tree.body)

    @cached_property
    def uses(self) -> list[str]:
        """The file's names, and not its functions' own."""
        return list(dict.fromkeys(each.name for each in self.mentions if each.owner is None))

    @cached_property
    def makes(self) -> set[str]:
        fresh = (each for each in self.tree.body if not isinstance(each, ast.AugAssign))
        return {name for each in fresh for name in stored_by(each)}

    @cached_property
    def changes(self) -> set[str]:
        """As in `TABLE[key] = 1`, anywhere inside it."""
        return {name for node in ast.walk(self.tree) for name in _changed_by(node)} & {*self.uses}

    @property
    def is_import(self) -> bool:
        return isinstance(self.tree.body[0], ast.Import | ast.ImportFrom)

    @property
    def is_definition(self) -> bool:
        return isinstance(self.tree.body[0], ast.FunctionDef | ast.ClassDef)


Cells = Sequence[Sequence[Block]]


def _changed_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Global(names):
            return names
        case ast.Subscript(target, ctx=ast.Store()) | ast.Attribute(target, ctx=ast.Store()):
            pass
        case ast.AugAssign(target):
            pass
        case ast.Call(ast.Attribute(target, method)) if method in CHANGING_METHODS:
            pass
        case _:
            return []
    while isinstance(target, ast.Subscript | ast.Attribute):
        target = target.value
    return [target.id] if isinstance(target, ast.Name) else []


@lru_cache(maxsize=2000)
def blocks_of(source: str) -> tuple[Block, ...]:
    """Each imported name is a block of its own, and leaves its comments to the next."""
    # Magics, shell lines and the check line are for the notebook only.
    lines = [e for e in source.split("\n") if not e.startswith(("%", "!"))]
    try:
        statements = ast.parse("\n".join(lines)).body
    except (SyntaxError, ValueError):
        return ()
    imports: list[Block] = []
    rest = []
    for node in statements:
        is_alone = not any(e is not node and _share_a_line(e, node) for e in statements)
        if is_alone and isinstance(node, ast.Import | ast.ImportFrom):
            imports += map(Block, _one_by_one(node))
            _leave_only_comments(lines, node)
        elif is_alone and _is_for_the_notebook(node):
            _leave_only_comments(lines, node)
        else:
            rest.append(node)
    return (*imports, *(Block(text) for text, _node in with_comments(lines, rest)))


def _share_a_line(one: ast.stmt, other: ast.stmt) -> bool:
    return one.end_lineno == other.lineno or other.end_lineno == one.lineno


def _is_for_the_notebook(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Name("check" | "save_cell"))):
            return True
    return False


def _leave_only_comments(lines: list[str], node: ast.stmt) -> None:
    for at in range(node.lineno - 1, node.end_lineno or 0):
        lines[at] = "".join(lines[at].partition("#")[1:])


def _one_by_one(node: ast.Import | ast.ImportFrom) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (f"import {ast.unparse(each)}" for each in node.names)
        return
    names = [ast.unparse(each) for each in node.names]
    if names == ["*"]:
        module = sys.modules.get(node.module or "")
        names = [each for each in getattr(module, "__all__", dir(module)) if each[0] != "_"]
    yield from (f"from {node.module} import {each}" for each in names)


def with_comments(
    lines: list[str], statements: Sequence[ast.stmt], start: int = 0
) -> Iterator[tuple[str, ast.stmt]]:
    """A comment goes with the statement below it, unless it is indented into the one above."""
    for node, following in zip(statements, [*statements[1:], None], strict=False):
        end = node.end_lineno or 0 if following else len(lines)
        if following and following.lineno == end:  # after a semicolon
            continue
        for number, line in enumerate(lines[end:], start=end + 1):
            if line.lstrip().startswith("#") and line.index("#") > node.col_offset:
                end = number
            elif line.strip():
                break
        yield "\n".join(lines[start:end]).rstrip().lstrip("\n"), node
        start = end


def making(
    name: str, cells: Cells, counts: Callable[[str, Block], bool] | None = None
) -> list[Block]:
    """From the last cell that makes `name`, with whatever has changed it since."""
    found: list[Block] = []
    for cell in reversed(cells):
        usable = [each for each in cell if counts is None or counts(name, each)]
        found[:0] = [
            each
            for each in usable
            if name in each.makes or (not each.is_definition and name in each.changes)
        ]
        if any(name in each.makes for each in usable):
            return found
    return []


def needed_for(
    names: Iterable[str], cells: Cells, counts: Callable[[str, Block], bool] | None = None
) -> list[Block]:
    """All that makes these names, and what that uses, in the order that it was run."""
    waiting, needed = list(names), set()
    for name in waiting:
        for block in making(name, cells, counts):
            needed.add(block)
            waiting += [each for each in block.uses if each not in waiting]
    latest_first = (each for cell in reversed(cells) for each in reversed(cell) if each in needed)
    return list(dict.fromkeys(latest_first))[::-1]


def joined(texts: Iterable[str]) -> str:
    """With two blank lines round whatever has an indented body."""
    whole, was_tall = "", False
    for text in texts:
        is_tall = any(line.startswith(("def ", "class ")) for line in text.split("\n"))
        whole += ("\n\n\n" if is_tall or was_tall else "\n") + text
        was_tall = is_tall
    return whole.lstrip("\n")


def shape_of(blocks: Iterable[Block]) -> str:
    """The same for code that differs only in its comments and its spaces."""
    return "\n".join(ast.unparse(each.tree) for each in blocks)
