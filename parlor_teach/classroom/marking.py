"""Marks one hand-in. A cell that hangs or crashes is left out, and the rest is run again."""

import _thread
import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path

from parlor_teach.classroom import handin
from parlor_teach.classroom.limited_process import LimitedProcess, Lost
from parlor_teach.classroom.rerun import Answer, Rerun, claims, not_yet, worth_running
from parlor_teach.judging.exercise import Exercise
from parlor_teach.text.message import Message, shorten
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import Cell
from parlor_teach.tutor.checking import verdict_on
from parlor_teach.tutor.verdict import Status, Verdict

CELL_SECONDS = 6  # and then it is interrupted, as its owner would
LAST_RESORT = 3  # seconds more, and then its process is killed
START_SECONDS, MOST_RESTARTS = 60, 12
RANK = [Status.NOT_STARTED, Status.NOT_YET, Status.PASSED]


@dataclass(frozen=True)
class Mark:
    exercise: str
    status: str  # a `Status`, by name
    html: str
    mistake: str
    code: str

    @classmethod
    def of(cls, exercise: str, verdict: Verdict, code: str) -> "Mark":
        html = Verdict(verdict.status, verdict.parts).output().html  # with no hints or answers
        failure = verdict.parts[0] if verdict.status is Status.NOT_YET else ""
        mistake = str(verdict.explanation or failure)
        return cls(exercise, verdict.status.name, html, mistake, shorten(code, 6000))

    @property
    def passed(self) -> bool:
        return self.status == Status.PASSED.name


@dataclass
class Marked:
    """Where an exercise is answered more than once, its best answer stands."""

    marks: dict[str, Mark] = field(default_factory=dict)
    lost_cells: set[int] = field(default_factory=set)

    def add(self, mark: Mark) -> None:
        old = self.marks.get(mark.exercise, mark)
        if RANK.index(Status[mark.status]) >= RANK.index(Status[old.status]):
            self.marks[mark.exercise] = mark


def mark(path: Path) -> Marked:
    marked, work = Marked(), handin.read(path)
    for _start in range(MOST_RESTARTS):
        with LimitedProcess(
            _mark_cells, path.resolve(), marked.lost_cells, CELL_SECONDS
        ) as process:
            if (lost := follow(process, marked)) is None:
                break
        index, reason = lost
        if index is None:
            break
        marked.lost_cells.add(index)
        for exercise in claims(work)[index]:
            verdict = not_yet(Message((reason,)))
            marked.add(Mark.of(exercise.name, verdict, work.cells[index].source))
    return marked


def follow(process: LimitedProcess, marked: Marked) -> tuple[int | None, str] | None:
    """Takes in marks to the end, or else returns the cell that the process was lost in, and how."""
    index, seconds = None, float(START_SECONDS)
    try:
        while (news := process.receive(seconds)) is not None:
            seconds = CELL_SECONDS + LAST_RESORT
            if isinstance(news, Mark):
                marked.add(news)
            else:
                index = news
    except Lost as lost:
        return index, str(lost)
    return None


def _mark_cells(pipe: Connection, path: Path, left_out: Collection[int], seconds: float) -> None:
    run_cells(pipe, path, left_out, seconds, lambda _answer: None)
    pipe.send(None)


def run_cells(
    pipe: Connection,
    path: Path,
    left_out: Collection[int],
    seconds: float,
    keep: Callable[[Answer], None],
) -> None:
    """Sends each cell's index as it starts, and then its marks."""
    work = handin.read(path)
    rerun, claimed = Rerun(work.lesson), claims(work)
    too_early: list[tuple[int, Answer]] = []

    def report(index: int, answer: Answer) -> None:
        keep(answer)
        pipe.send(Mark.of(answer.exercise.name, answer.verdict, work.cells[index].source))

    for index in (each for each in worth_running(work) if each not in left_out):
        pipe.send(index)
        for answer in _run_in_time(rerun, work, index, claimed[index], seconds):
            report(index, answer)
            if answer.values and "NameError" in str(answer.verdict.output()):
                too_early.append((index, answer))
    for index, answer in too_early:  # its helper may be further down, and have been run first
        pipe.send(index)
        cell = Cell.parse(work.cells[index].source)
        verdict = verdict_on(answer.exercise.name, answer.values, cell)
        if verdict.status is Status.PASSED:
            report(index, Answer(answer.exercise, verdict, answer.values))


def _run_in_time(
    rerun: Rerun, work: handin.HandIn, index: int, claimed: list[Exercise], seconds: float
) -> list[Answer]:
    late = threading.Event()

    def interrupt() -> None:
        late.set()
        _thread.interrupt_main()

    timer = threading.Timer(seconds, interrupt)
    timer.start()
    try:
        answers = rerun.run(index, work.cells[index], claimed)
    finally:
        timer.cancel()
    if late.is_set():
        verdict = not_yet(Message((_("It was still running when time ran out, and was stopped."),)))
        return [Answer(exercise, verdict) for exercise in claimed]
    return answers
