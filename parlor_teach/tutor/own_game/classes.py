"""A lesson builds its class a method at a time. This puts the learner's methods into one."""

import ast
from collections.abc import Collection, Sequence
from textwrap import dedent

from parlor_teach.text.translation import _
from parlor_teach.tutor.own_game.blocks import blocks_of, with_comments
from parlor_teach.tutor.own_game.scopes import stored_by

INDENT = "    "


def parts_of(code: str, name: str) -> tuple[str, dict[str, str]]:
    """The lines down to `class`, and each member's lines by its name."""
    for block in reversed(blocks_of(code)):
        if isinstance(node := block.tree.body[0], ast.ClassDef) and node.name == name:
            lines = block.text.split("\n")
            spaces = lines[node.body[0].lineno - 1][: node.body[0].col_offset]
            members = {
                " ".join(sorted(stored_by(each))) or text: _indented(text, spaces)
                for text, each in with_comments(lines, node.body, node.lineno)
            }
            return "\n".join(lines[: node.lineno]), members
    return "", {}


def _indented(text: str, spaces: str) -> str:
    lines = text.split("\n")
    return "\n".join(INDENT + e.removeprefix(spaces) if e.startswith(spaces) else e for e in lines)


def merged(name: str, ours: str, theirs: Sequence[tuple[str, Collection[str]]]) -> str:
    """`theirs` has each of the learner's versions, with the members not to take from it."""
    opening, members = parts_of(ours, name)
    for member, text in members.items():
        members[member] = _credited(text, _("From the course."))
    comments = []
    for code, left_out in theirs:
        heading, written = parts_of(code, name)
        comments += [each for each in heading.split("\n") if each.startswith("#")]
        members |= {e: _credited(written[e], _("Yours.")) for e in written if e not in left_out}
    body = ""
    for text in sorted(members.values(), key=_is_method):
        body += ("\n\n" if body and _is_method(text) else "\n") + text
    return "\n".join([*dict.fromkeys(comments), opening]) + body


def _credited(text: str, credit: str) -> str:
    return f"{INDENT}# {credit}\n{text}" if _is_method(text) else text


def _is_method(text: str) -> bool:
    return any(line.startswith("def ") for line in map(dedent, text.split("\n")))
