"""Changes names in a block of code, and leaves every other character as it was typed."""

import ast
import io
import re
import tokenize
from collections.abc import Iterable, Mapping

from parlor_teach.tutor.cell import PREFIX
from parlor_teach.tutor.own_game.blocks import Block
from parlor_teach.tutor.own_game.scopes import Mention


def renamed(block: Block, names: Mapping[Mention, str], dotted: Iterable[Mention]) -> str:
    """Each of `dotted`, such as `ready.tidy`, loses its first part."""
    lines = block.text.split("\n")
    starts = [0, 0, *(found.end() for found in re.finditer("\n", block.text))]

    def span(node: ast.expr | ast.stmt | ast.arg) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:  # the parser counts columns in bytes
            return starts[line] + len(lines[line - 1].encode("utf-8")[:column].decode("utf-8"))

        end = offset(node.end_lineno or 0, node.end_col_offset or 0)
        return offset(node.lineno, node.col_offset), end

    edits = {span(each.dotted): each.dotted.attr for each in dotted if each.dotted}
    for mention, name in names.items():
        word = re.compile(rf"\b{mention.name}\b").search(block.text, *span(mention.node))
        edits[word.span() if word else span(mention.node)] = name
    for token in tokenize.generate_tokens(io.StringIO(block.text).readline):
        if token.type == tokenize.COMMENT:
            start = starts[token.start[0]] + token.start[1]
            edits[start, start + len(token.string)] = PREFIX.sub("", token.string)
    text = block.text
    for (start, end), new in sorted(edits.items(), reverse=True):
        text = text[:start] + new + text[end:]
    return text


def imported_as(block: Block, name: str) -> str:
    return block.text if name in block.makes else f"{block.text.partition(' as ')[0]} as {name}"
