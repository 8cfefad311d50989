"""A learner who passes exercises, and plays the programs that come of it."""

import random
import subprocess
import sys

from parlor_teach.judging.course import exercises, shipped
from parlor_teach.tutor.own_game import kept_answers
from tests.notebook import Notebook

WORDS = {
    "rps": ["rock", "paper", "scissors", "r", " P ", "banana", ""],
    "nim": ["1", "1", "1", "2", "9", "40", "150", "banana", ""],
    "cards": ["y", "n", "n", "banana"],
}
WITHOUT_PAUSES = """
import runpy, sys, time
time.sleep = lambda seconds: None
runpy.run_path(sys.argv[1], run_name="__main__")
"""


def opening(shell, number):
    """That lesson, in a kernel of its own."""
    kept_answers._cells_so_far.clear()
    notebook = Notebook(shell)
    notebook.run(next(each for each in shipped() if each.number == number).imports)
    return notebook


def passing(shell, name, code=None, *, above=()):
    lesson, exercise = exercises()[name]
    notebook = opening(shell, lesson.number)
    for cell in above:
        notebook.run(cell)
    verdict = notebook.answer(name, code or exercise.model).text
    assert verdict.startswith("✓"), verdict
    return notebook


def value(notebook, expression):
    shown = notebook.run(f"found = {expression}")
    assert shown.error is None, shown.error
    return notebook.shell.user_ns["found"]


def program(shell, number, path):
    assert opening(shell, number).run("my_program()").error is None
    return path.read_text(encoding="utf-8")


def play(path, first, words, seed=0):
    """What it prints. `-S` hides every installed package, unless the program asks for rich."""
    typed = [*first, *random.Random(seed).choices(words, k=20_000)]
    bare = [] if "pip install rich" in path.read_text(encoding="utf-8") else ["-S"]
    result = subprocess.run(
        [sys.executable, *bare, "-E", "-X", "utf8", "-c", WITHOUT_PAUSES, path],
        input="\n".join(typed),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert result.returncode == 0, f"{path} {first}: {result.stderr[-600:]}"
    return result.stdout
