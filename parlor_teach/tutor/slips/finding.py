"""What is known about the cause of a failure."""

from dataclasses import dataclass, replace

from parlor_teach.text.message import Message, say, shorten
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import Cell


@dataclass(frozen=True)
class Finding:
    explanation: Message | None = None  # with no line number, so that a class's can be counted
    line: int = 0
    hunch: str = ""  # where the slip has no name: what is known of its `{line}` and `{code}`

    def explained_by(self, explanation: Message | None) -> "Finding":
        return replace(self, explanation=explanation)

    @property
    def is_a_hunch(self) -> bool:
        return bool(self.hunch)

    def pointer(self, cell: Cell) -> Message | None:
        if not self.line:
            return None
        code = shorten(cell.source.split("\n")[self.line - 1].strip())
        return say(self.hunch or _("Look at line {line}: `{code}`"), line=self.line, code=code)
