"""What the verdicts say to answers that were written without sight of the checks.

python -m tests.benchmarks.answers [--harder] [--show]
"""

import os
import re
import sys
import tempfile
from collections import Counter
from contextlib import chdir

from parlor_teach.judging.course import exercises
from tests.course.beginners import FRESH, HARDER
from tests.notebook import Notebook


def outcomes(answer, shown):
    passed = shown.text.startswith("✓")
    if answer.right:
        yield "right, and passed" if passed else "right, but refused"
        return
    yield "wrong, but passed" if passed else "wrong, and refused"
    if re.search(rf"[Ll]ine {answer.line}\b", shown.text):
        yield "wrong, and given the very line of the label"
    if "Watch your code run" in shown.html:
        yield "wrong, and offered its run"


if __name__ == "__main__":
    counts = Counter()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["PARLOR_HOME"] = scratch
        shell = Notebook.new_shell()
        for answer in HARDER if "--harder" in sys.argv else FRESH:
            notebook = Notebook(shell)
            notebook.run(exercises()[answer.exercise][0].imports)
            shown = notebook.run(answer.cell)
            counts.update(outcomes(answer, shown))
            if "--show" in sys.argv and not answer.right:
                print(f"{answer.exercise}, line {answer.line}: {answer.slip}\n{shown.text}\n")
    for outcome, count in sorted(counts.items()):
        print(f"{outcome}: {count}")
