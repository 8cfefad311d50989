"""A lesson's set-up cell, and then its first verdict, in a new kernel each time.

python -m tests.benchmarks.set_up

To measure another release beside it, name that checkout in PYTHONPATH.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

import nbformat
from jupyter_client.manager import start_new_kernel

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
RUNS = 7


def seconds(cells, scratch):
    manager, client = start_new_kernel(cwd=scratch, extra_arguments=["--log-level=ERROR"])
    times = []
    for cell in cells:
        started = time.perf_counter()
        reply = client.execute_interactive(cell.source, output_hook=lambda _message: None)
        assert reply["content"]["status"] == "ok", reply
        times.append(time.perf_counter() - started)
    client.stop_channels()
    manager.shutdown_kernel(now=True)
    return times


if __name__ == "__main__":
    for name in ("en/03_the_computer_throws", "zh/18_from_dicts_to_classes"):
        cells = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4).cells
        first = [
            next(c for c in cells if tag in c.metadata.get("tags", []))
            for tag in ("setup", "exercise")
        ]
        with tempfile.TemporaryDirectory() as scratch:
            set_up, verdict = map(
                median, zip(*(seconds(first, scratch) for _run in range(RUNS)), strict=True)
            )
        print(f"{name}: set-up {set_up:.3f} s, first verdict {verdict:.3f} s")
