"""From sending an exercise's cell to a real kernel until its verdict is back.

python -m tests.benchmarks.verdicts
"""

import tempfile
import time
from statistics import median

from jupyter_client.manager import start_new_kernel

from parlor_teach.judging.course import exercises
from tests.guard import runaways


def main(scratch):
    manager, client = start_new_kernel(cwd=scratch, extra_arguments=["--log-level=ERROR"])

    def seconds(code):
        started = time.perf_counter()
        reply = client.execute_interactive(code, output_hook=lambda _message: None, timeout=60)
        assert reply["content"]["status"] == "ok", reply
        return time.perf_counter() - started

    seconds("from parlor_teach import check, start\nstart(record=False)")
    times = {"right answers": {}, "known mistakes": {}, "runaways": {}}
    for name, (lesson, exercise) in exercises().items():
        seconds(lesson.imports)
        times["right answers"][name] = seconds(exercise.cell(exercise.model))
        for number, mistake in enumerate(exercise.mistakes, start=1):
            times["known mistakes"][f"{name} #{number}"] = seconds(exercise.cell(mistake.example))
    for body, _words in (*runaways.PLAIN, *runaways.RAISED_BY_PYTHON):
        for label, wrapping in (("", runaways.ALONE), (", under except:", runaways.RETRIED)):
            code = runaways.source(body, wrapping) + "check('rps-outcome', f)"
            times["runaways"][body + label] = seconds(code)
    client.stop_channels()
    manager.shutdown_kernel(now=True)
    for group, each in times.items():
        print(f"{group} ({len(each)}): median {median(each.values()):.3f} s. The slowest:")
        for name in sorted(each, key=each.get, reverse=True)[:5]:
            print(f"  {each[name]:.3f} s  {name}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:  # one exercise saves a file
        main(folder)
