"""One source file, made into the learner's notebook or the solutions."""

import hashlib
import re
from importlib import import_module
from pathlib import Path

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from parlor_teach.exercises import exercises
from parlor_teach.exercises.definition import Exercise, Kind, Lesson
from parlor_teach.publish import PublishError, extraction
from parlor_teach.publish.catalogues import lesson_text
from parlor_teach.text.code_text import translate_code
from parlor_teach.text.listing import listing
from parlor_teach.text.output import svg_url
from parlor_teach.text.translation import _

KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
TYPE_HINTS_LESSON = "18"
PICTURE = re.compile(r"(?<=\]\()pictures/[\w-]+\.svg(?=\))")


def edition(source: Path, lesson: Lesson, language: str, *, solutions: bool) -> NotebookNode:
    written = jupytext.reads(source.read_text(encoding="utf-8"), fmt="md:myst").cells
    placed = [cell.metadata["exercise"] for cell in written if "exercise" in cell.metadata]
    if placed != (defined := [each.name for each in lesson.exercises]):
        raise PublishError(f"{source.name} places {placed}, but its module defines {defined}.")
    cells: list[NotebookNode] = []
    for cell in written:
        if "exercise" in cell.metadata:
            number = placed.index(cell.metadata["exercise"])
            exercise = lesson.exercises[number]
            cells[-1].source = f"{_heading(number + 1, exercise)}\n\n{cells[-1].source}"
            cells.append(_exercise_cell(exercise, solutions=solutions))
        else:
            made = _cell(
                cell, source.parent, language, annotated=lesson.number >= TYPE_HINTS_LESSON
            )
            if "setup" in made.metadata.get("tags", []):
                made.source = set_up(lesson, language, solutions=solutions)
            made.id = _id(cell, taken={each.id for each in cells})
            cells.append(made)
    kept = [cell for cell in cells if solutions or "teacher" not in cell.metadata.get("tags", [])]
    about = {"lesson": lesson.stem, "language": language, "solutions": solutions}
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, "parlor": about}
    notebook: NotebookNode = new_notebook(cells=kept, metadata=metadata, nbformat_minor=5)
    return notebook


def set_up(lesson: Lesson, language: str, *, solutions: bool) -> str:
    lines = {"from parlor_teach import check, progress, start", *lesson.imports.splitlines()}
    call = f'start(language="{language}")'
    if solutions:
        lines.add("import random")
        why_seed = _("so that these pages come out the same every time")
        why_unrecorded = _("these passes are not yours")
        call = (
            f"random.seed(1)  # {why_seed}\n"
            f'start(language="{language}", record=False)  # {why_unrecorded}'
        )
    groups = [
        sorted(each for each in lines if each.startswith(word)) for word in ("import", "from")
    ]
    return "\n\n".join("\n".join(group) for group in (*groups, [call]) if group)


def _cell(written: NotebookNode, folder: Path, language: str, *, annotated: bool) -> NotebookNode:
    tags = {"tags": written.metadata["tags"]} if written.metadata.get("tags") else {}
    made: NotebookNode
    if "listing" in written.metadata:
        module, *names = written.metadata["listing"].split()
        code = listing(import_module(module), *names, annotated=annotated)
        labels = ["reference", "answers"] if _gives_answers(module, code) else ["reference"]
        made = new_markdown_cell(
            f"```python\n{translate_code(code)}\n```", metadata={"tags": labels}
        )
    elif written.cell_type == "code":
        made = new_code_cell(translate_code(written.source), metadata=tags)
    else:
        text = lesson_text(written.source, language)
        text = PICTURE.sub(lambda found: _embedded(folder / found[0], language), text)
        made = new_markdown_cell(text, metadata=tags)
    return made


def _gives_answers(module: str, code: str) -> bool:
    wanted = {name for _lesson, each in exercises().values() for name in each.answers}
    return ".procedural." in module and bool(wanted & set(re.findall(r"def (\w+)", code)))


def _embedded(picture: Path, language: str) -> str:
    """Inside the notebook, so that it can be handed out or handed in alone."""

    def label(found: re.Match[str]) -> str:
        return found[1] + lesson_text(found[2], language, extraction.PICTURE)

    return svg_url(extraction.LABEL.sub(label, picture.read_text(encoding="utf-8")))


def _id(written: NotebookNode, taken: set[str]) -> str:
    """From the source, so it is the same in every edition and survives edits to other cells."""
    seed = written.source + written.metadata.get("listing", "")
    while (digest := hashlib.sha256(seed.encode("utf-8")).hexdigest()[:8]) in taken:
        seed += "+"
    return digest


def _heading(number: int, exercise: Exercise) -> str:
    labels = [_("stretch") if exercise.stretch else _("core")]
    if exercise.kind is not Kind.WRITE:
        labels.append(_(exercise.kind.value))
    heading = _("Exercise {number}: {title} ({labels})")
    return "### " + heading.format(
        number=number, title=_(exercise.title), labels=_(", ").join(labels)
    )


def _exercise_cell(exercise: Exercise, *, solutions: bool) -> NotebookNode:
    code = exercise.cell(exercise.model if solutions else exercise.starter)
    metadata = {"tags": ["exercise"], "deletable": False}
    cell: NotebookNode = new_code_cell(code, id=exercise.name, metadata=metadata)
    return cell
