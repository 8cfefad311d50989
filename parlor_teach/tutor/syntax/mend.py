"""One line as it might have been meant, and the means to read a line that Python cannot."""

import re
from dataclasses import dataclass, field

STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*""")
IN_STRING = "\x01"


@dataclass(frozen=True)
class Mend:
    text: str
    advice: str  # which may use `{line}` and the keys of `values`
    values: dict[str, str] = field(default_factory=dict)


def masked(line: str) -> str:
    """With its comment dropped and its strings blotted out. All else stays where it is."""

    def blot(found: re.Match[str]) -> str:
        return "" if found[0][0] == "#" else f'"{IN_STRING * (len(found[0]) - 2)}"'

    return STRING_OR_COMMENT.sub(blot, line).rstrip()
