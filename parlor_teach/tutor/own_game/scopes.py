"""Every name in a piece of code, and which function it belongs to."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from parlor_teach.tutor.cell import names_defined_by

COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(frozen=True, eq=False)
class Scope:
    names: frozenset[str]
    is_class: bool = False


@dataclass(frozen=True, eq=False)
class Mention:
    name: str
    node: ast.expr | ast.stmt | ast.arg
    around: tuple[Scope, ...]
    dotted: ast.Attribute | None = None  # all of `ready.tidy`, where this is its `ready`

    @property
    def owner(self) -> Scope | None:
        return self.owner_of(self.name)

    def owner_of(self, name: str) -> Scope | None:
        """Whose `name` would be, at this place. `None` is the file itself."""
        seen = (e for e in reversed(self.around) if not e.is_class or e is self.around[-1])
        return next((each for each in seen if name in each.names), None)


def mentions_in(nodes: Iterable[ast.AST | None], around: tuple[Scope, ...] = ()) -> list[Mention]:
    return [each for node in nodes if node for each in _mentions(node, around)]


def _mentions(node: ast.AST, around: tuple[Scope, ...]) -> Iterator[Mention]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        yield Mention(node.name, node, around)
        yield from mentions_in(node.decorator_list, around)
    match node:
        case ast.Attribute(ast.Name(name) as first):
            yield Mention(name, first, around, node)
        case ast.Name(name):
            yield Mention(name, node, around)
        case ast.Global(names) | ast.Nonlocal(names):
            yield from (Mention(name, node, around) for name in names)
        case ast.FunctionDef() | ast.Lambda():
            yield from _in_function(node, around)
        case ast.ClassDef():
            yield from mentions_in(node.bases, around)
            yield from mentions_in(node.body, (*around, _scope(node.body, is_class=True)))
        case _:
            if isinstance(node, COMPREHENSIONS):
                around = (*around, _scope([each.target for each in node.generators]))
            yield from mentions_in(ast.iter_child_nodes(node), around)


def _in_function(node: ast.FunctionDef | ast.Lambda, around: tuple[Scope, ...]) -> list[Mention]:
    parameters = [each for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
    body = node.body if isinstance(node.body, list) else [node.body]
    inside = (*around, _scope(body, {each.arg for each in parameters}))
    hints = [getattr(node, "returns", None), *(each.annotation for each in parameters)]
    return [
        *mentions_in([*node.args.defaults, *node.args.kw_defaults, *hints], around),
        *(Mention(each.arg, each, inside) for each in parameters),
        *mentions_in(body, inside),
    ]


def _scope(body: Iterable[ast.AST], given: Iterable[str] = (), *, is_class: bool = False) -> Scope:
    names = set(given)
    for node in body:
        names |= stored_by(node)
    for node in (each for statement in body for each in _at_one_level(statement)):
        if isinstance(node, ast.Global | ast.Nonlocal):
            names -= set(node.names)
    return Scope(frozenset(names), is_class)


def stored_by(statement: ast.AST) -> set[str]:
    """The names that it gives a value to, where it stands."""
    names = set()
    for node in _at_one_level(statement):
        if isinstance(node, ast.Name | ast.alias | ast.FunctionDef | ast.ClassDef):
            names |= set(names_defined_by(node))
        elif isinstance(node, ast.ExceptHandler) and node.name:
            names.add(node.name)
    return names


def _at_one_level(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Lambda | COMPREHENSIONS):
        for child in ast.iter_child_nodes(node):
            yield from _at_one_level(child)
