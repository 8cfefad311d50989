"""Cells run by IPython in this process: a notebook without the wait for a kernel."""

import sys
from dataclasses import dataclass
from textwrap import dedent

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from parlor_teach.judging.course import exercises


@dataclass
class Shown:
    text: str
    html: str
    error: BaseException | None


@dataclass
class Edit:
    """An answer that differs from the model in one place."""

    old: str
    new: str


class Notebook:
    @staticmethod
    def new_shell():
        main = sys.modules["__main__"]
        shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
        sys.modules["__main__"] = main
        return shell

    def __init__(self, shell):
        self.shell = shell
        for name in [name for name in shell.user_ns if name not in shell.user_ns_hidden]:
            del shell.user_ns[name]
        self.run("from parlor_teach import check, progress, start\nstart()")

    def run(self, source):
        """What the cell displayed."""
        with capture_output() as captured:
            result = self.shell.run_cell(dedent(source).strip("\n"))
        data = [output.data for output in captured.outputs]
        return Shown(
            "\n".join(each["text/plain"] for each in data),
            "".join(each.get("text/html", "") for each in data),
            result.error_before_exec or result.error_in_exec,
        )

    def answer(self, name, code):
        """Runs the lesson's imports, then the exercise's cell with `code` as the answer."""
        lesson, exercise = exercises()[name]
        if isinstance(code, Edit):
            assert code.old in str(exercise.model)
            code = str(exercise.model).replace(code.old, code.new, 1)
        self.run(lesson.imports)
        return self.run(exercise.cell(code))
