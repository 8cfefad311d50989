"""`parlor build`: the course's committed notebooks, guide and catalogues, from their source."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from parlor_teach.judging.course import refuse_clashes
from parlor_teach.judging.lesson import Lesson
from parlor_teach.judging.markup import SourceError
from parlor_teach.publish import PublishError, catalogues, extraction
from parlor_teach.publish.build_record import BuildRecord, built_files
from parlor_teach.publish.catalogues import Catalogue
from parlor_teach.publish.editions import Edition
from parlor_teach.publish.guide import front_page, lesson_page
from parlor_teach.publish.outputs import add_outputs, copy_outputs
from parlor_teach.publish.proving import prove
from parlor_teach.text.translation import SOURCE_LANGUAGE, _, language_code, speaking

MOST_KERNELS = 4


class Build:
    """A language whose translations need putting right is passed over, and the rest is built."""

    def __init__(self, notebooks: Path, course: Sequence[Lesson], *, check_only: bool) -> None:
        self._notebooks, self._course, self._check_only = notebooks, course, check_only
        self._problems: list[str] = []
        self._to_translate: list[str] = []

    def run(self, only: Lesson | None = None) -> None:
        """A lesson that is named is built even if nothing has changed."""
        refuse_clashes(self._course)
        languages = [SOURCE_LANGUAGE, *filter(self._is_ready, catalogues.started_languages())]
        record = BuildRecord(self._notebooks)
        editions = []
        for lesson in [only] if only else self._course:
            stale = [each for each in languages if only or not record.is_current(lesson, each)]
            try:
                editions += self._editions(lesson, stale)
            except SourceError as error:
                self._problems.append(str(error))
        try:
            self._run_and_write(editions, record, afresh=bool(only))
        finally:
            if not self._check_only:
                record.save(self._course)
        for language in languages:
            self._finish(language)
        self._report()

    def _is_ready(self, language: str) -> bool:
        """Whether all that the lessons share is translated."""
        if language != (bare := language_code(language)):
            problem = f"Rename locale/{language} to {bare}. A region goes in its Language line."
            self._problems.append(problem)
            return False
        common = self._notebooks / "source" / "common"
        package = self._translated(
            catalogues.of_package(language), language, extraction.of_package()
        )
        shared = self._translated(common / f"{language}.po", language, extraction.of_python(common))
        if not (package and shared):  # so that one build lists all that there is to translate
            for lesson in self._course:
                self._is_translated(lesson, language)
            self._guide_is_translated(language)
        return package and shared

    def _is_translated(self, lesson: Lesson, language: str) -> bool:
        return self._translated(
            lesson.folder / f"{language}.po", language, extraction.of_lesson(lesson)
        )

    def _guide_is_translated(self, language: str) -> bool:
        guide = self._notebooks / "source" / "guide"
        return self._translated(
            guide / f"{language}.po", language, extraction.of_page(guide / "README.md")
        )

    def _translated(self, path: Path, language: str, texts: Iterable[extraction.Text]) -> bool:
        if language == SOURCE_LANGUAGE:
            return True
        catalogue = Catalogue(path, language, texts)
        problems = catalogue.problems()
        self._to_translate += problems
        if not self._check_only:
            catalogue.save()
        elif not problems:
            for file, content in catalogue.files().items():
                self._put(file, content)
        return not problems

    def _editions(self, lesson: Lesson, stale: list[str]) -> list[Edition]:
        stale = [each for each in stale if self._is_translated(lesson, each)]
        if SOURCE_LANGUAGE in stale:
            prove(lesson)
        if self._check_only:
            for language in stale:
                self._out_of_date(built_files(self._notebooks, lesson, language)[0])
            return []
        return [Edition(lesson, language, solutions=True) for language in stale]

    def _run_and_write(self, editions: list[Edition], record: BuildRecord, *, afresh: bool) -> None:
        # Decided here, since Python 3.11 cannot parse code on two threads at once.
        to_run = [each for each in editions if afresh or not record.has_outputs_for(each)]

        def fill_in(each: Edition) -> None:
            if each in to_run:
                add_outputs(each)
            else:
                copy_outputs(each, built_files(self._notebooks, each.lesson, each.language)[1])

        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_KERNELS))
        try:
            for solutions, running in [(each, pool.submit(fill_in, each)) for each in editions]:
                try:
                    running.result()
                except SourceError as error:
                    self._problems.append(str(error))
                    continue
                written = [
                    self._put(*each) for each in files_of(self._notebooks, solutions).items()
                ]
                if all(written):
                    record.note(solutions)
        finally:
            pool.shutdown(cancel_futures=True)

    def _finish(self, language: str) -> None:
        if self._guide_is_translated(language):
            with speaking(language):
                page = front_page(self._notebooks / "source" / "guide", self._course)
            self._put(self._notebooks / language / "guide" / "README.md", page.encode("utf-8"))
        for path in strays(self._notebooks, self._course, language):
            self._problems.append(_("{path} belongs to no lesson.").format(path=path))

    def _put(self, path: Path, content: bytes) -> bool:
        if path.is_file() and path.read_bytes() == content:
            return True
        if self._check_only:
            self._out_of_date(path)
        elif has_been_worked_in(path):
            problem = _("{path} has been worked in, so it was kept. Move it, and build again.")
            self._problems.append(problem.format(path=path))
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            print(_("Built {path}").format(path=path))
            return True
        return False

    def _out_of_date(self, path: Path) -> None:
        self._problems.append(_("{path} is out of date. Run: parlor build").format(path=path))

    def _report(self) -> None:
        if self._to_translate:
            self._to_translate.append(
                _("Those translations have to be put right before they are built.")
            )
        if self._problems or (self._check_only and self._to_translate):
            raise PublishError("\n".join(dict.fromkeys([*self._to_translate, *self._problems])))
        if self._to_translate:
            print("\n".join(self._to_translate), file=sys.stderr)
        else:
            print(_("The notebooks are up to date."))


def files_of(notebooks: Path, solutions: Edition) -> dict[Path, bytes]:
    lesson, language = solutions.lesson, solutions.language
    contents = [bytes(Edition(lesson, language, solutions=False)), bytes(solutions)]
    if not lesson.is_quiz:
        with speaking(language):
            contents.append(lesson_page(lesson, solutions.notebook).encode("utf-8"))
    return dict(zip(built_files(notebooks, lesson, language), contents, strict=True))


def strays(notebooks: Path, course: Sequence[Lesson], language: str) -> list[Path]:
    """Built files that belong to no lesson."""
    wanted = {path for lesson in course for path in built_files(notebooks, lesson, language)}
    patterns = (
        "[0-9]*.ipynb",
        "quizzes/*.ipynb",
        "solutions/*.ipynb",
        "solutions/quizzes/*.ipynb",
        "guide/[0-9]*.md",
    )
    return sorted(
        {path for each in patterns for path in (notebooks / language).glob(each)} - wanted
    )


def has_been_worked_in(path: Path) -> bool:
    """A learner's edition is built with no cell run, so a run cell is somebody's work."""
    if not path.is_file() or path.suffix != ".ipynb" or "solutions" in path.parts[-3:]:
        return False
    return any(cell.get("execution_count") for cell in json.loads(path.read_bytes())["cells"])
