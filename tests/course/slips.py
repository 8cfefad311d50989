"""Beginners' kinds of slip, each made in every model answer that has room for it."""

import ast
import re
import warnings
from itertools import pairwise

from tests.course.mutants import mutants

# Each is made on one line: a pattern in it, and what takes that pattern's place.
ON_A_LINE = {
    "print for return": (r"^( *)return (.+)", r"\1print(\2)"),
    "no return": (r"^( *)return (.+)", r"\1\2"),
    "dropped result": (r"^( +)\w+ = (.+\))$", r"\1\2"),
    "not called": (r"(?<!def )\b((?:\w+\.)+\w+)\(\)", r"\1"),
    "if for elif": (r"\belif\b", "if"),
    "= for +=": (r" \+= ", " = "),
    "quoted name": (r"(?<=\[)([a-z_]+)(?=\])|(?<=return )(\w+)$", r"'\g<0>'"),
    "no self": (r"\bself\.", ""),
    "stored None": (r"^( *)(\w+)(\.(?:append|sort|add)\(.*)", r"\1\2 = \2\3"),
    "misspelt string": (r"(?<=')([a-z]{2})[a-z]([a-z]+')", r"\1\2"),
    "misspelt attribute": (r"(?<=\.)(\w{3})\w(\w+)", r"\1\2"),
    "indented too far": (r"^    (return .*)", r"        \1"),
    "not indented enough": (r"^     {4}( *\S.*[^:])$", r"    \1"),
    "line left out": (r"^( +)\S.*[^:]$", r"\1pass"),
}


def slipped(exercise):
    """Each one's code, and its kind. The mutants are among them."""
    found = dict.fromkeys(mutants(exercise), "mutant")
    lines = ast.unparse(ast.parse(str(exercise.model))).split("\n")
    starter = str(exercise.starter)
    given = {*ast.unparse(ast.parse(starter)).split("\n")} if compiles(starter) else ()
    for kind, (pattern, replacement) in ON_A_LINE.items():
        for index, line in enumerate(lines):
            changed = re.sub(pattern, replacement, line, count=1)
            code = "\n".join([*lines[:index], changed, *lines[index + 1 :]])
            if changed != line and line not in given and compiles(code):
                found[code] = kind
    found |= dict.fromkeys(filter(compiles, _started_on_every_lap(lines)), "reset in the loop")
    return found


def _started_on_every_lap(lines):
    for index, (line, following) in enumerate(pairwise(lines)):
        if re.match(r" +\w+ = ", line) and re.match(r" +for ", following):
            yield "\n".join([*lines[:index], following, "    " + line, *lines[index + 2 :]])


def compiles(code):
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "<slip>", "exec")
    except SyntaxError:
        return False
    return True
