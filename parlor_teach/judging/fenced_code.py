"""Code as a lesson gives it: written out, taken from a module, or as a diff of other code."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from pathlib import Path

from parlor_teach.judging.markup import Fence, Place
from parlor_teach.text.listing import listing
from parlor_teach.text.translation import _

FROM_MODULE = re.compile(r"^\{\{([\w.]+)(.*)\}\} *$", re.M)
NAME = re.compile(r"[\w.]+(?:\(.*?\))?")


@dataclass(eq=False)
class Code:
    """Worked out when it is first wanted, since a kernel needs few of a course's answers."""

    place: Place
    annotated: bool  # whether a module's code keeps its type annotations
    fences: list[Fence] = field(default_factory=list)
    base: "Code | None" = None  # what a diff changes, if no other fence comes before it

    def __str__(self) -> str:
        return self._text

    @property
    def is_only_a_change(self) -> bool:
        return bool(self.fences) and _is_diff(self.fences[0])

    @cached_property
    def _text(self) -> str:
        text = None
        for fence in self.fences:
            if not _is_diff(fence):
                text = self._with_modules(fence)
            elif text is None and self.base is None:
                raise fence.place.error(_("This diff has no code before it to change."))
            else:
                text = _changed(str(self.base) if text is None else text, fence)
        if not (text and text.strip()):
            raise self.place.error(_("This needs a fence under it, with code in it."))
        return text.strip("\n").rstrip()

    def placed(self) -> tuple[str, Path]:
        """Its text and a file name to compile it with, such that an error names the right line."""
        text, first = str(self), self.fences[0]
        if first.body.rstrip() != text:  # so its lines are not those of the lesson
            return text, first.place.path.with_name("<code>")
        return "\n" * first.place.line + text, first.place.path

    def _with_modules(self, fence: Fence) -> str:
        def source(found: re.Match[str]) -> str:
            try:
                module = import_module(found[1])
                return listing(module, *NAME.findall(found[2]), annotated=self.annotated)
            except (ImportError, LookupError, TypeError, OSError) as error:
                place = fence.place.below(1 + fence.body.count("\n", 0, found.start()))
                raise place.error(_("That code was not found: {error}."), error=error) from None

        return FROM_MODULE.sub(source, fence.body)


def _is_diff(fence: Fence) -> bool:
    return fence.words[:1] == ["diff"]


def _changed(code: str, diff: Fence) -> str:
    lines = [each.rstrip() for each in code.split("\n")]
    place = diff.place.below(1)
    for hunk in re.split(r"\n@@.*\n", diff.body):
        marked = [(each[:1] or " ", each[1:].rstrip()) for each in hunk.split("\n")]
        for number, (mark, _text) in enumerate(marked):
            if mark not in "-+ ":
                raise place.below(number).error(_("A line of a diff starts with -, + or a space."))
        old = [text for mark, text in marked if mark != "+"]
        starts = [n for n in range(len(lines)) if lines[n : n + len(old)] == old]
        if not starts:
            problem = _("The code has no such lines to change. Copy them, with all their spaces.")
            raise place.error(problem)
        if len(starts) > 1 or not old:
            problem = _("This could fit in several places. Add a line beside it, after one space.")
            raise place.error(problem)
        lines[starts[0] : starts[0] + len(old)] = [text for mark, text in marked if mark != "-"]
        place = place.below(len(marked) + 1)
    return "\n".join(lines)
