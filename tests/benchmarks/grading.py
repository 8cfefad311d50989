"""`parlor grade` beside `nbgrader autograde`, on the same answers and the same checks.

python -m tests.benchmarks.grading      (needs the `benchmark` extra)
"""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from nbformat.v4 import new_code_cell, new_notebook

from parlor_teach.judging.course import exercises
from tests.classroom.handins import hand_in, table, worked

LESSON = exercises()["rps-outcome"][0]
JUDGE = """from parlor_teach.judging.course import exercises
from parlor_teach.judging.trial import Wrong, try_answers"""


def timed(folder, *command):
    """Seconds, and the most megabytes that the command and its children held at once."""
    started, peak = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen([sys.executable, "-m", *command], cwd=folder, **quiet)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.05)
    assert process.returncode == 0, command
    return time.perf_counter() - started, peak / 2**20


def ours(folder, count):
    for number in range(count):
        hand_in(folder / "in" / f"pupil{number}" / "work.ipynb", worked(LESSON.stem))
    figures = timed(folder, "parlor_teach", "grade", "in", "--out", "out")
    assert [row["rps-outcome"] for row in table(folder / "out" / "gradebook.csv")] == ["1"] * count
    return figures


def nbgraders(folder, count):
    def cell(source, name, **role):
        about = {"schema_version": 3, "grade_id": name, "locked": False, "task": False}
        return new_code_cell(source, metadata={"nbgrader": {**about, **role}})

    cells = [new_code_cell(f"{JUDGE}\n{LESSON.imports}")]
    for each in LESSON.exercises:
        judged = f"try_answers(exercises()[{each.name!r}][1].judge, {', '.join(each.answers)})"
        cells += [
            cell(str(each.model), each.name, solution=True, grade=False),
            cell(
                f"assert not isinstance({judged}, Wrong)",
                f"t-{each.name}",
                solution=False,
                grade=True,
                points=1,
            ),
        ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})
    hand_in(folder / "source" / "a" / "work.ipynb", notebook)
    timed(folder, "nbgrader", "generate_assignment", "a")
    for number in range(count):
        hand_in(folder / "submitted" / f"pupil{number}" / "a" / "work.ipynb", notebook)
    figures = timed(folder, "nbgrader", "autograde", "a")
    timed(folder, "nbgrader", "export")
    assert [float(row["score"]) for row in table(folder / "grades.csv")] == [
        len(LESSON.exercises)
    ] * count
    return figures


if __name__ == "__main__":
    for grader, count in ((nbgraders, 30), (ours, 30), (ours, 300)):
        with tempfile.TemporaryDirectory() as scratch:
            seconds, memory = grader(Path(scratch), count)
        print(f"{grader.__name__}, {count} hand-ins: {seconds:.1f} s, {memory:.0f} MB", flush=True)
