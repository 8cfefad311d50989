"""The teacher's guide, made from the lessons themselves so that it cannot drift from them."""

import re
from collections.abc import Sequence

from nbformat import NotebookNode

from parlor_teach.exercises.definition import Lesson
from parlor_teach.text.translation import _


def lesson_page(lesson: Lesson, solutions: NotebookNode) -> str:
    texts = [cell for cell in solutions.cells if cell.cell_type == "markdown"]
    (notes,) = [cell.source for cell in texts if "teacher" in cell.metadata.get("tags", [])]
    opening = "\n\n".join(cell.source for cell in texts[:2])
    objectives = "\n".join(re.findall(r"^- .*", opening, re.M))
    links = _(
        "[The lesson](../{file}), [its solutions](../solutions/{file}), [this guide](README.md)"
    )
    levels = (_("core"), _("stretch"))
    rows = [
        f"| {number} | {_(each.title)} | {levels[each.stretch]} "
        f"| {_(each.kind.value)} | `{each.name}` |"
        for number, each in enumerate(lesson.exercises, start=1)
    ]
    headings = _("| | Exercise | Level | Kind | In the gradebook |")
    parts = [
        f"# {lesson.heading}",
        links.format(file=f"{lesson.stem}.ipynb"),
        "## " + _("Objectives"),
        objectives,
        "## " + _("Exercises"),
        "\n".join([headings, "|---|---|---|---|---|", *rows]),
        re.sub(r"^###", "##", notes.partition("\n")[2].strip(), flags=re.M),
    ]
    return "\n\n".join(parts) + "\n"


def front_page(text: str, lessons: Sequence[Lesson]) -> str:
    listed = "\n".join(f"- [{each.heading}]({each.stem}.md)" for each in lessons)
    heading = _("The lessons")
    return f"{text.rstrip()}\n\n## {heading}\n\n{listed}\n"
