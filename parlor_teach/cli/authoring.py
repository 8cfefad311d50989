"""`parlor new` and `build`. Their modules are slow to import, so they are loaded late."""

from argparse import Namespace
from pathlib import Path

from parlor_teach.cli.commands import Commands, UsageError, folder
from parlor_teach.text.translation import _
from parlor_teach.text.typed import plain


def add_to(commands: Commands) -> None:
    new = commands.add("new", _new, _("start a lesson of your own, from a small working one"))
    new.add_argument("folder", type=folder, help=_("a new folder, which gives the lesson its name"))
    build = commands.add("build", _build, _("prove lessons, and build their notebooks"))
    build.add_argument("folder", nargs="?", type=folder, help=_("default: the course's own"))
    build.add_argument("--out", type=folder, metavar="COURSE", help=_("the course folder"))
    build.add_argument("--no-answers", action="store_true", help=_("give hints but no answers"))
    build.add_argument("--check", action="store_true", help=_("only report, and write nothing"))


def _new(options: Namespace) -> None:
    from parlor_teach.publish.own_lessons import start_lesson
    from parlor_teach.storage.records import default_course_folder

    source = start_lesson(options.folder, options.lang)
    command = (
        f'parlor build "{options.folder}" --out "{default_course_folder()}" --lang {options.lang}'
    )
    report = _("Edit {source}, and then put it in a course folder:\n\n    {command}")
    print(report.format(source=source, command=command))


def _build(options: Namespace) -> None:
    from parlor_teach.judging.course import notebooks_folder, shipped
    from parlor_teach.publish.build import Build

    named = [each for each in shipped() if options.folder and _names(options.folder, each.folder)]
    if options.folder and not named:
        _build_own(options)
    elif options.out or options.no_answers:
        raise UsageError(_("--out and --no-answers go with the folder of a lesson of your own."))
    else:
        Build(notebooks_folder(), shipped(), check_only=options.check).run(*named[:1])


def _names(typed: Path, ours: Path) -> bool:
    """One of our lessons is named by its folder, that folder's name, or its number."""
    if typed.exists():
        return typed.resolve() in (ours, ours / "lesson.md")
    return plain(str(typed)).zfill(2) in (ours.name, ours.name.partition("_")[0])


def _build_own(options: Namespace) -> None:
    from parlor_teach.publish.own_lessons import build_into, proven_lessons, solve

    if not (options.out or options.check):
        raise UsageError(_("Say which course folder it goes in, with --out."))
    for lesson in proven_lessons([options.folder]):
        if options.check:
            solve(lesson, options.lang)
        else:
            build_into(options.out, lesson, options.lang, answers=not options.no_answers)
        report = _(
            "{name}: right answers pass, no starter does, and each mistake gets its message."
        )
        print(report.format(name=lesson.name))
