"""The source of the cell that a learner has just run."""

import ast
import builtins
import difflib
import linecache
import re
from dataclasses import dataclass
from types import FrameType

CHECK_LINE = re.compile(r"""\bcheck\(\s*["']([^"'\n]{1,80})["']""")
PREFIX = re.compile(r"\b(?:my|ready|finished)\.(?=[A-Za-z_])")  # before a piece of a game


@dataclass(frozen=True)
class Cell:
    statements: list[ast.stmt]  # none where the source is out of reach
    source: str = ""

    @classmethod
    def parse(cls, source: str) -> "Cell":
        python = without_magics(source)
        try:
            return cls(ast.parse(python).body, python)
        except (SyntaxError, ValueError):
            return cls([])

    def nodes(self) -> list[ast.AST]:
        return [node for statement in self.statements for node in ast.walk(statement)]

    def defined(self) -> list[str]:
        return [name for statement in self.statements for name in names_defined_by(statement)]

    def borrowed(self) -> list[str]:
        """Names that the cell uses, and that only some other cell can have made."""
        own = {*dir(builtins), "check", "save_cell"} - {"my"}
        for node in self.nodes():
            own |= {getattr(node, "arg", ""), getattr(node, "name", ""), *names_defined_by(node)}
        names = [node.id for node in self.nodes() if isinstance(node, ast.Name)]
        return [name for name in names if name not in own]

    def defined_like(self, name: str) -> str | None:
        """A name in this cell that looks like a misspelling of `name`."""
        others = {each.casefold(): each for each in self.defined() if each != name}
        close = difflib.get_close_matches(name.casefold(), others, n=1, cutoff=0.7)
        return others[close[0]] if close else None

    def check_calls(self) -> list[ast.Call]:
        calls = (node for node in self.nodes() if isinstance(node, ast.Call))
        return [call for call in calls if ast.unparse(call.func) == "check"]

    def checked(self) -> list[ast.expr]:
        """What the cell's one `check` line passes as answers."""
        calls = self.check_calls()
        return calls[0].args[1:] if len(calls) == 1 else []

    def has_check_line(self) -> bool:
        """As a statement of the cell itself, where all that it is given are the cell's names."""
        lines = [each.value for each in self.statements if isinstance(each, ast.Expr)]
        return any(call in lines for call in self.check_calls())

    def compares(self, name: str) -> bool:
        """Whether a line is only `name == …`, which was meant to store."""
        return any(ast.unparse(each).startswith(f"{name} == ") for each in self.statements)


def without_magics(source: str) -> str:
    """Magics and shell lines are not Python, and define nothing. Other lines keep their numbers."""
    return re.sub(r"(?m)^[%!].*", "", source)


def source_of(frame: FrameType) -> str:
    return "".join(linecache.getlines(frame.f_code.co_filename))


def remember_source(name: str, source: str) -> None:
    """So that a verdict can quote a cell that no kernel ran, once it is compiled as `name`."""
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)


def names_defined_by(node: ast.AST) -> list[str]:
    """Not counting the names inside a function or a class."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return [node.id]
    if isinstance(node, ast.alias):
        return [(node.asname or node.name).partition(".")[0]]
    return [name for child in ast.iter_child_nodes(node) for name in names_defined_by(child)]
