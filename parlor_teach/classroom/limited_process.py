"""A process and a scratch folder for one hand-in, under limits. It is no sandbox."""

import io
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Self

import psutil

from parlor_teach.judging.course import chosen_folders, only_these_added
from parlor_teach.judging.lesson_source import read_lesson
from parlor_teach.storage.records import keep_records
from parlor_teach.text.translation import _, current_language, use_language

MOST_MEMORY = 1024  # megabytes
MOST_OUTPUT = 2_000_000  # characters
LARGEST_FILE = 50 * 2**20

if "forkserver" in multiprocessing.get_all_start_methods():
    CONTEXT: Any = multiprocessing.get_context("forkserver")
    CONTEXT.set_forkserver_preload(["parlor_teach.classroom.preload"])
else:
    CONTEXT = multiprocessing.get_context("spawn")


class Lost(Exception):
    """The process was stopped, or died. The message says which."""


class TooMuchOutput(BaseException):
    pass


class Drain(io.TextIOBase):
    encoding = "utf-8"
    written = 0

    def write(self, text: str) -> int:
        self.written += len(text)
        if self.written > MOST_OUTPUT:
            self.written = 0
            raise TooMuchOutput(_("it printed too much"))
        return len(text)


def _enter(
    work: Callable[..., None],
    pipe: Connection,
    folder: str,
    language: str,
    own_lessons: list[Path],
    *args: Any,
) -> None:
    os.chdir(folder)
    sys.path.insert(0, folder)
    os.environ["PARLOR_HOME"] = folder
    keep_records(False)
    use_language(language)
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Drain(), Drain()
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with only_these_added([read_lesson(each) for each in own_lessons]):
        work(pipe, *args)


class LimitedProcess:
    """Runs `work(pipe, *args)` in a new process."""

    def __init__(self, work: Callable[..., None], *args: Any) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="parlor-", ignore_cleanup_errors=True)
        self._pipe, theirs = CONTEXT.Pipe()
        arguments = (work, theirs, self._scratch.name, current_language(), chosen_folders(), *args)
        self._process = CONTEXT.Process(target=_enter, args=arguments, daemon=True)
        self._process.start()
        theirs.close()

    def ask(self, question: object, seconds: float) -> Any:
        with suppress(OSError):  # a dead process is noticed below
            self._pipe.send(question)
        return self.receive(seconds)

    def receive(self, seconds: float) -> Any:
        deadline = time.monotonic() + seconds
        try:
            while not self._pipe.poll(0.05):
                if time.monotonic() > deadline:
                    raise Lost(_("It was still running when time ran out, and was stopped."))
                if psutil.Process(self._process.pid).memory_info().rss > MOST_MEMORY * 2**20:
                    raise Lost(_("It used too much memory, and was stopped."))
            return self._pipe.recv()
        except (EOFError, OSError, psutil.Error):
            raise Lost(_("It crashed Python, or shut it down.")) from None

    def close(self) -> None:
        with suppress(psutil.Error):
            for child in psutil.Process(self._process.pid).children(recursive=True):
                child.kill()
        self._process.kill()
        self._process.join()
        self._pipe.close()
        self._scratch.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()
