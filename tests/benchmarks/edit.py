"""`parlor build` after a small edit to each lesson, or those named, in a copy of the checkout.

python -m tests.benchmarks.edit [LESSON …]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from parlor_teach.judging.course import notebooks_folder, shipped
from parlor_teach.publish.extraction import PACKAGE


def main(scratch):
    shutil.copytree(PACKAGE, scratch / "parlor_teach")
    notebooks = shutil.copytree(notebooks_folder(), scratch / "parlor_teach" / "notebooks")

    def build():
        started, command = time.perf_counter(), [sys.executable, "-m", "parlor_teach", "build"]
        environment = {**os.environ, "PYTHONPATH": str(scratch)}
        subprocess.run(command, cwd=scratch, env=environment, check=True, capture_output=True)
        return time.perf_counter() - started

    print(f"nothing changed: {build():.1f} s")

    def edited(lesson, old, new):
        source = notebooks / "source" / lesson.name / "lesson.md"
        source.write_bytes(source.read_bytes().replace(old, new, 1))
        seconds = build()
        for folder in (f"source/{lesson.name}", "en"):
            shutil.copytree(notebooks_folder() / folder, notebooks / folder, dirs_exist_ok=True)
        shutil.copy(notebooks_folder() / "built.json", notebooks)
        return seconds

    wanted = [each for each in shipped() if each.name[:2] in sys.argv[1:]] or shipped()
    edits = {"prose": (b" the ", b" that "), "a verdict": (b"Passed: ", b"Passed: So. ")}
    for kind, edit in edits.items():
        times = {each.name: edited(each, *edit) for each in wanted}
        slowest = max(times, key=times.get)
        print(f"{kind}: median {median(times.values()):.1f} s, {slowest} {times[slowest]:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
