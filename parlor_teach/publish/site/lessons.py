"""The same notebooks, with a note in place of whatever a browser cannot do."""

import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from parlor_teach.judging.course import notebooks_folder, shipped
from parlor_teach.judging.lesson import Lesson
from parlor_teach.publish.build_record import built_files
from parlor_teach.publish.editions import Edition
from parlor_teach.publish.fingerprints import fingerprints
from parlor_teach.publish.no_answers import without_answers
from parlor_teach.text.translation import _, languages, speaking

KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}
NETWORK_IMPORT = re.compile(r"^from (parlor_teach\.network|websockets).*\n", re.M)
NETWORK_CALL = re.compile(r"(?<![.\w])(host|join)\(|referee\.")


def write_lessons(
    folder: Path,
    own_lessons: Sequence[Lesson] = (),
    *,
    solutions: bool = False,
    answers: bool = True,
) -> None:
    """Without answers there are no quizzes either, since a site cannot keep one for the day."""
    wanted = [each for each in (*shipped(), *own_lessons) if answers or not each.is_quiz]
    for language, lesson in product(languages(), wanted):
        learners, solved = _editions(lesson, language)
        with speaking(language):
            content = solved if solutions else learners if answers else without_answers(learners)
            notebook = _parsed(content)
            _adapt(notebook, _parsed(solved))
        path = folder / language / f"{lesson.stem}.ipynb"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(nbformat.writes(notebook), encoding="utf-8")


def _editions(lesson: Lesson, language: str) -> list[bytes]:
    if lesson in shipped():
        return [path.read_bytes() for path in built_files(notebooks_folder(), lesson, language)[:2]]
    return [bytes(Edition(lesson, language, solutions=each)) for each in (False, True)]


def _parsed(content: bytes) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(content.decode("utf-8"), as_version=4)
    return notebook


def _adapt(notebook: NotebookNode, solved: NotebookNode) -> None:
    printed = {
        cell.id: "".join(output.get("text", "") for output in cell.get("outputs", []))
        for cell in solved.cells
    }
    notebook.metadata.kernelspec = KERNEL
    cells, online = [], False
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            cell.source, imports = NETWORK_IMPORT.subn("", cell.source)
            online = online or bool(imports)
            if online and NETWORK_CALL.search(cell.source):
                note = _no_network(cell.source, printed[cell.id])
                cell = new_markdown_cell(
                    note, id=cell.id, metadata={"deletable": False, "editable": False}
                )
        cells.append(cell)
    notebook.cells = cells
    if "cells" in notebook.metadata.parlor:
        notebook.metadata.parlor.cells = fingerprints(cells)


def _no_network(code: str, printed: str) -> str:
    note = _(
        "A browser cannot host or join a network game, so just read this one. "
        "Every exercise still works."
    )
    caption = _("It printed:")
    result = f"\n\n{caption}\n\n```\n{printed}```" if printed else ""
    return f"> {note}\n\n```python\n{code}\n```{result}"
