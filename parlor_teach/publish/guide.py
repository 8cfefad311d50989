"""The teacher's guide, made from the lessons themselves so that it cannot drift from them."""

import re
from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode

from parlor_teach.judging.lesson import Lesson
from parlor_teach.publish.extraction import sections
from parlor_teach.text.phrasebook import Phrasebook
from parlor_teach.text.translation import _


def lesson_page(lesson: Lesson, solutions: NotebookNode) -> str:
    texts = [cell for cell in solutions.cells if cell.cell_type == "markdown"]
    notes = "\n\n".join(c.source for c in texts if "teacher" in c.metadata.get("tags", []))
    opening = "\n\n".join(cell.source for cell in texts[:2])
    objectives = "\n".join(re.findall(r"^- .*", opening, re.M))
    links = _(
        "[The lesson](../{file}), [its solutions](../solutions/{file}), [this guide](README.md)"
    )
    rows = [
        f"| {number} | {each.shown_title} | {_(each.level)} "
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
    for each in (each for each in lesson.exercises if each.is_project):
        parts += ["## " + _("A sample"), f"```python\n{each.words.code(str(each.model))}\n```"]
    return "\n\n".join(parts) + "\n"


def front_page(folder: Path, course: Sequence[Lesson]) -> str:
    written = (folder / "README.md").read_text(encoding="utf-8")
    text = "\n\n".join(map(Phrasebook(folder), sections(written)))
    lessons = [each for each in course if not each.is_quiz]
    listed = "\n".join(f"- [{each.heading}]({each.stem}.md)" for each in lessons)
    heading = _("The lessons")
    return f"{text.rstrip()}\n\n## {heading}\n\n{listed}\n"
