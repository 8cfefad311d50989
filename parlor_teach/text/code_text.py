"""The words inside lesson code: its comments, and the strings that a person reads.

Learners read that code, so it cannot be marked with `_()`. It is translated as source instead.
"""

import ast
import inspect
import io
import re
import sys
import tokenize
from collections.abc import Iterator
from functools import cache
from gettext import NullTranslations

from parlor_teach.text.translation import SOURCE_LANGUAGE, catalogue_for, current_language

CONTEXT = "code"
LESSON_CODE = re.compile(r"parlor_teach\.(procedural\.[a-z]\w*|\w+\.classes|[\w.]+\.mains\.[a-z]+)")
# A lone word in small letters, such as "rock", is a value that the code depends on, unless
# it is printed straight away.
FOR_PEOPLE = re.compile(r"[A-Z][a-z]|[a-z]{2}[ .!?:,]| [a-z]{2}")
NOT_WORDS = re.compile(r"\{[^}]*\}|\[[a-z/ ]*\]|\.(py|txt|jsonl)")

_spoken_by: dict[str, str] = {}


def _spans(source: str) -> Iterator[tuple[int, int]]:
    lines = source.split("\n")
    starts = [0, 0, *(found.end() for found in re.finditer("\n", source))]

    def offset(line: int, column: int) -> int:  # the parser counts columns in bytes
        return starts[line] + len(lines[line - 1].encode("utf-8")[:column].decode("utf-8"))

    def strings(node: ast.AST) -> Iterator[tuple[int, int]]:
        text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if isinstance(node, ast.Constant | ast.JoinedStr) and (
            text or isinstance(node, ast.JoinedStr)
        ):
            start = offset(node.lineno, node.col_offset)
            yield start, offset(node.end_lineno or 0, node.end_col_offset or 0)
        else:
            for child in ast.iter_child_nodes(node):
                yield from strings(child)

    try:
        tree = ast.parse(source)
    except SyntaxError:  # a bug hunt may start so
        return
    printed = {span for node in _printed_in(tree) for span in strings(node)}
    for start, end in strings(tree):
        words = NOT_WORDS.sub("", source[start:end])
        if FOR_PEOPLE.search(words) or ((start, end) in printed and re.search("[a-z]{2}", words)):
            yield start, end
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT and not _is_code(token.string):
            start = starts[token.start[0]] + token.start[1]
            yield start, start + len(token.string)


def _printed_in(tree: ast.AST) -> Iterator[ast.Constant]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "print":
            yield from (each for each in node.args if isinstance(each, ast.Constant))


def _is_code(comment: str) -> bool:
    """A line for the learner to uncomment."""
    try:
        return "(" in comment and bool(ast.parse(comment.lstrip("# ")).body)
    except SyntaxError:
        return False


def texts_in(source: str) -> list[str]:
    return [source[start:end] for start, end in sorted(_spans(source))]


@cache
def translate_code(source: str, catalogue: NullTranslations) -> str:
    if type(catalogue) is not NullTranslations:
        for start, end in sorted(_spans(source), reverse=True):
            source = source[:start] + catalogue.pgettext(CONTEXT, source[start:end]) + source[end:]
    return source


def translate_ready() -> None:
    """Make the finished code that a lesson has imported print in the current language."""
    for name, module in list(sys.modules.items()):
        if (
            LESSON_CODE.fullmatch(name)
            and _spoken_by.get(name, SOURCE_LANGUAGE) != current_language()
        ):
            source = translate_code(inspect.getsource(module), catalogue_for(current_language()))
            exec(compile(source, inspect.getfile(module), "exec"), vars(module))
            _spoken_by[name] = current_language()
