"""`parlor build`: every lesson's source, made into its two committed notebooks."""

from collections.abc import Iterator
from pathlib import Path

import nbformat

from parlor_teach.exercises import lessons, quizzes
from parlor_teach.exercises.definition import Lesson
from parlor_teach.publish import PublishError, catalogues
from parlor_teach.publish.editions import edition
from parlor_teach.publish.extraction import sections
from parlor_teach.publish.guide import front_page, lesson_page
from parlor_teach.publish.outputs import add_outputs
from parlor_teach.text.translation import _, language_code, languages, speaking

MOST_LISTED = 20


def build_all(notebooks: Path, *, check_only: bool) -> None:
    problems = []
    for language in catalogues.started_languages():
        try:
            build_catalogues(notebooks, language, check_only=check_only)
        except PublishError as error:  # every language gets its new entries from one build
            problems.append(str(error))
    if problems:
        raise PublishError("\n".join(problems))
    for language in languages():
        build(notebooks, language, check_only=check_only)
    print(_("The notebooks are up to date."))


def build_catalogues(notebooks: Path, language: str, *, check_only: bool) -> None:
    """New English is added for translating, and what is no longer used is dropped."""
    if language != (bare := language_code(language)):
        raise PublishError(
            f"Rename locale/{language} to {bare}. A region goes in its Language line."
        )
    problems: list[str] = []
    for domain in catalogues.EXTRACTORS:
        catalogue = catalogues.in_step(notebooks, language, domain)
        if faults := list(catalogues.problems(catalogue)):
            problems.append(f"{catalogues.path_of(language, domain)}: {len(faults)} to put right")
            problems += (f"  {each}" for each in faults[:MOST_LISTED])
        for path, content in catalogues.files(catalogue, language):
            if not check_only:
                path.write_bytes(content)
            elif not path.exists() or path.read_bytes() != content:
                problems.append(_("{path} is out of date. Run: parlor build").format(path=path))
    if problems:
        raise PublishError("\n".join(problems))


def build(notebooks: Path, language: str, *, check_only: bool) -> None:
    problems = [
        _("{path} belongs to no lesson.").format(path=path) for path in strays(notebooks, language)
    ]
    for lesson in (*lessons(), *quizzes()):
        for path, content in out_of_date(notebooks, lesson, language):
            if check_only:
                problems.append(_("{path} is out of date. Run: parlor build").format(path=path))
            elif has_been_worked_in(path):
                problem = _("{path} has been worked in, so it was kept. Move it, and build again.")
                problems.append(problem.format(path=path))
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                print(_("Built {path}").format(path=path))
    if problems:
        raise PublishError("\n".join(problems))


def built(notebooks: Path, lesson: Lesson, language: str) -> list[tuple[Path, bytes]]:
    with speaking(language):
        return list(_files(notebooks, lesson, language))


def _files(notebooks: Path, lesson: Lesson, language: str) -> Iterator[tuple[Path, bytes]]:
    source = notebooks / "source" / f"{lesson.stem}.md"
    if not source.is_file():
        raise PublishError(f"{lesson.stem} has exercises, but {source} is missing.")
    for solutions, path in enumerate(_paths(notebooks, lesson, language)):
        notebook = edition(source, lesson, language, solutions=bool(solutions))
        if solutions:
            add_outputs(notebook, source.name)
        yield path, (nbformat.writes(notebook) + "\n").encode("utf-8")
    guide = notebooks / language / "guide"
    if not lesson.is_quiz:
        yield guide / f"{lesson.stem}.md", lesson_page(lesson, notebook).encode("utf-8")
    if lesson is lessons()[0]:
        text = (notebooks / "source" / "guide" / "README.md").read_text(encoding="utf-8")
        text = "\n\n".join(catalogues.lesson_text(each, language) for each in sections(text))
        yield guide / "README.md", front_page(text, lessons()).encode("utf-8")


def out_of_date(notebooks: Path, lesson: Lesson, language: str) -> Iterator[tuple[Path, bytes]]:
    for path, content in built(notebooks, lesson, language):
        if not path.is_file() or path.read_bytes() != content:
            yield path, content


def strays(notebooks: Path, language: str) -> list[Path]:
    """Sources and lesson notebooks that belong to no lesson."""
    stems = {Path(lesson.stem).name for lesson in (*lessons(), *quizzes())}
    built_here = ("[0-9]*.ipynb", "quizzes/*.ipynb", "solutions/**/*.ipynb", "guide/[0-9]*.md")
    patterns = ("source/*.md", "source/quizzes/*.md", *(f"{language}/{p}" for p in built_here))
    found = [path for pattern in patterns for path in notebooks.glob(pattern)]
    return sorted(path for path in found if path.stem not in stems)


def has_been_worked_in(path: Path) -> bool:
    """A learner's edition is built with no cell run, so a run cell is somebody's work."""
    if not path.is_file() or path.suffix != ".ipynb" or "solutions" in path.parts[-3:]:
        return False
    return any(cell.get("execution_count") for cell in nbformat.read(path, as_version=4).cells)


def _paths(notebooks: Path, lesson: Lesson, language: str) -> tuple[Path, Path]:
    name = f"{lesson.stem}.ipynb"
    return notebooks / language / name, notebooks / language / "solutions" / name
