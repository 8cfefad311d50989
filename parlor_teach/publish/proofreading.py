"""What a machine can tell about a translation: that it keeps what must not change."""

import ast
import re
from collections.abc import Iterator
from string import Formatter

from parlor_teach.text.code_text import CONTEXT

FENCE = re.compile(r"```.*?```", re.S)


def faults(original: str, translated: str, context: str | None, *, prose: bool) -> Iterator[str]:
    if not translated.strip():
        yield "it is not translated"
    elif context == CONTEXT:
        yield from _in_code(original, translated)
    elif prose:
        yield from _in_prose(original, translated)
    elif any(found(original) != found(translated) for found in (_placeholders, _percents)):
        yield "its placeholders differ"
    elif translated.count("`") % 2:
        yield "a backtick has no partner"


def _percents(message: str) -> list[str]:
    return sorted(re.findall(r"%(?:\(\w+\))?[sr]", message))


def _placeholders(message: str) -> object:
    try:
        return {(name, spec, how) for _text, name, spec, how in Formatter().parse(message) if name}
    except ValueError:  # a hint that shows a lone bracket, and is never formatted
        return sorted(re.findall(r"[{}]", message))


def _in_code(original: str, translated: str) -> Iterator[str]:
    if original.startswith("#"):
        if not translated.startswith("#") or "\n" in translated:
            yield "it is no longer one line of comment"
        return
    try:
        after = ast.parse(translated, mode="eval").body
    except SyntaxError:
        yield "it is not a Python string"
        return
    before = ast.parse(original, mode="eval").body
    if type(before) is not type(after) or _values(before) != _values(after):
        yield "its f-string values differ"
    if original.count("\n") != translated.count("\n"):
        yield "its number of lines differs"
    if original.count("[/]") != translated.count("[/]"):
        yield "its rich tags differ"


def _values(string: ast.AST) -> list[str]:
    return sorted(ast.dump(n) for n in ast.walk(string) if isinstance(n, ast.FormattedValue))


def _in_prose(original: str, translated: str) -> Iterator[str]:
    def without_comments(text: str) -> list[str]:
        return [re.sub(r" *# .*", "", each) for each in FENCE.findall(text)]

    def outline(text: str) -> list[str]:
        return re.findall(r"^#+ |</?details>", FENCE.sub("", text), re.M)

    def links(text: str) -> list[str]:
        return sorted(re.findall(r"\]\(([^#)]+)\)", text))

    for what, found in (("code", without_comments), ("headings", outline), ("links", links)):
        if found(original) != found(translated):
            yield f"its {what} should be as in the original"
