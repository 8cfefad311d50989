"""A learner's code, and the ways to make a changed copy of it. Changes are made to its text."""

import ast
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from parlor_teach.text.message import say
from parlor_teach.tutor.cell import names_defined_by
from parlor_teach.tutor.slips.finding import Finding

Node = ast.expr | ast.stmt
Loop = ast.For | ast.While
Kind = TypeVar("Kind")

NEXT_LINE = "\0"  # in a new text: go on below, level with the node that is replaced


@dataclass(frozen=True)
class Edit:
    source: str
    finding: Finding  # what is learnt if the changed code passes
    is_certain: bool = False  # a slip whatever else is wrong, so that getting further is enough


Rule = Callable[["Draft", Node], Iterator[Edit]]


def slip(node: Node, source: str, message: str, *, certain: bool = False, **values: str) -> Edit:
    return Edit(source, Finding(say(message, **values), node.lineno), certain)


class Draft:
    def __init__(self, source: str, model: str, names: Mapping[str, Any]) -> None:
        self.source, self.names = source, names
        self.tree, self.model = ast.parse(source), list(ast.walk(ast.parse(model)))
        self.model_source = ast.unparse(self.model[0])
        self.lines = source.split("\n")
        self._bytes = [line.encode("utf-8") for line in self.lines]  # as the parser counts columns
        self.parent = {c: node for node in ast.walk(self.tree) for c in ast.iter_child_nodes(node)}
        self.nodes = [
            node
            for node in self.parent
            if isinstance(node, Node)
            and not (
                isinstance(self.parent[node], ast.JoinedStr) and isinstance(node, ast.Constant)
            )
        ]
        self._variables: dict[ast.AST, list[str]] = {}

    def around(self, node: ast.AST, kind: Any) -> Any:
        """The nearest node of this kind that it is inside, or None."""
        while (outer := self.parent.get(node)) and not isinstance(outer, kind):
            node = outer
        return outer

    def statement_of(self, node: Node) -> ast.stmt:
        return node if isinstance(node, ast.stmt) else self.around(node, ast.stmt)

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        fields = (value for _name, value in ast.iter_fields(self.parent[statement]))
        return next(each for each in fields if isinstance(each, list) and statement in each)

    def after(self, statement: ast.stmt) -> list[ast.stmt]:
        block = self.block_of(statement)
        return block[block.index(statement) + 1 :]

    def variables(self, node: ast.AST) -> list[str]:
        """Those of the function that it is in, parameters first."""
        scope = self.around(node, ast.FunctionDef) or self.tree
        if scope not in self._variables:
            self._variables[scope] = _variables_of(scope)
        return self._variables[scope]

    @cached_property
    def attributes(self) -> list[str]:
        """What `self.` is followed by, here or in the model answer, or could be."""
        nodes = [*self.nodes, *self.model]
        used = [e.attr for e in nodes if isinstance(e, ast.Attribute) and is_name(e.value, "self")]
        bodies = [line for each in nodes if isinstance(each, ast.ClassDef) for line in each.body]
        return list(dict.fromkeys([*used, *(n for e in bodies for n in names_defined_by(e))]))

    def models_of(self, function: ast.FunctionDef | None) -> list[ast.FunctionDef]:
        """The model answer's functions of the same name."""
        models = (each for each in self.model if isinstance(each, ast.FunctionDef))
        return [each for each in models if function and each.name == function.name]

    def in_their_words(self, part: ast.AST, place: ast.AST) -> str:
        """A part of the model answer, with the names that the learner uses at `place`."""
        code, function = ast.unparse(part), self.around(place, ast.FunctionDef)
        for model in self.models_of(function):
            # Variables are paired in the order in which they first appear.
            ours, theirs = _variables_of(model), _variables_of(function)
            unmatched = [e for e in ours if e not in theirs], [e for e in theirs if e not in ours]
            for old, new in zip(*unmatched, strict=False):
                code = re.sub(rf"(?<![.'\w]){old}\b", new, code)
        return code

    def text(self, node: Node) -> str:
        lines = self._bytes[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        return b"\n".join(lines)[node.col_offset :].decode("utf-8", "replace")

    def replaced(self, node: Node, text: str) -> str:
        return self.replaced_all({node: text})

    def replaced_all(self, texts: Mapping[Any, str]) -> str:
        """No node is inside another."""
        lines = list(self._bytes)
        for node in sorted(texts, key=lambda each: (each.lineno, each.col_offset), reverse=True):
            first, last = node.lineno - 1, node.end_lineno - 1
            new = texts[node].replace(NEXT_LINE, "\n" + " " * node.col_offset).encode("utf-8")
            joined = lines[first][: node.col_offset] + new + lines[last][node.end_col_offset :]
            lines[first : last + 1] = [joined]
        return b"\n".join(lines).decode("utf-8", "replace")

    def inserted(self, text: str, above: int, column: int) -> str:
        new = [" " * column + line for line in text.split("\n")]
        return "\n".join([*self.lines[: above - 1], *new, *self.lines[above - 1 :]])

    def moved(self, statements: Sequence[ast.stmt], above: int, column: int) -> str:
        """Neighbours in one block, put above that line and indented so far."""
        first, last = statements[0], statements[-1]
        start, end = first.lineno - 1, last.end_lineno or 0
        new = [" " * column + line[first.col_offset :] for line in self.lines[start:end]]
        lines = [[line] for line in (*self.lines, "")]
        is_all = len(self.block_of(first)) == len(statements)
        lines[start:end] = [[] for _each in new]
        lines[start] = [" " * first.col_offset + "pass"] if is_all else []
        lines[above - 1] = new + lines[above - 1]
        return "\n".join(line for each in lines for line in each)


def _variables_of(scope: ast.FunctionDef | ast.Module) -> list[str]:
    names = parameters(scope) if isinstance(scope, ast.FunctionDef) else []
    body = [each for each in scope.body if not isinstance(each, ast.FunctionDef | ast.ClassDef)]
    names += [name for each in body for name in names_defined_by(each)]
    return [each for each in dict.fromkeys(names) if each != "self"]


def below(statement: ast.stmt) -> int:
    return (statement.end_lineno or statement.lineno) + 1


def parameters(function: ast.FunctionDef) -> list[str]:
    return [each.arg for each in (*function.args.args, *function.args.kwonlyargs)]


def is_name(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def inside(node: ast.AST, kind: type[Kind]) -> list[Kind]:
    return [each for each in ast.walk(node) if isinstance(each, kind)]
