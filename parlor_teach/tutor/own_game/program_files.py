"""`my_program()`: writes a learner's programs into the course folder."""

import sys
from base64 import b64encode
from html import escape
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from parlor_teach.storage.records import course_folder, is_recording
from parlor_teach.text.message import Message, say
from parlor_teach.text.output import Output, panel, paragraph
from parlor_teach.text.translation import _
from parlor_teach.tutor.own_game.kept_answers import kept_answers
from parlor_teach.tutor.own_game.kits import Kit
from parlor_teach.tutor.own_game.my import is_only_ours, ready_beside
from parlor_teach.tutor.own_game.program import Programs, program_kit
from parlor_teach.tutor.saving import is_as_saved, stamped

GREEN = "46,160,67"
BUTTON = "padding:4px 12px;border:1px solid;border-radius:6px;white-space:nowrap"


class Written(NamedTuple):
    name: str
    text: str
    news: Message
    is_saved: bool = True


def my_program() -> None:
    """Write this lesson's game as a program, made of your own pieces wherever you have one."""
    kit = program_kit(ready_beside(sys._getframe(1).f_globals)[0])
    if is_only_ours() or not is_recording():
        print(_("These passes are not recorded, so no program is written."))
        return
    files, notices = write_programs(kit)
    html = "".join(paragraph(f"{each.news.html()} {_download(each)}") for each in files)
    html += "".join(paragraph(each.html()) for each in notices)
    text = "\n".join(map(str, [*(each.news for each in files), *notices]))
    Output(text, panel(html, GREEN)).show()


def write_programs(kit: Kit) -> tuple[list[Written], list[Message]]:
    answers, notices = kept_answers()
    programs = Programs(kit, answers)
    return [_write(*each) for each in programs.texts.items()], [*notices, *programs.notices]


def _write(stem: str, program: str) -> Written:
    """A file that has been edited stays as it is, where it is."""
    folder = course_folder()
    usual = folder / f"{stem}.py"
    text = stamped(program)
    try:
        paths = chain([usual], (folder / f"{stem}_{number}.py" for number in count(2)))
        path = next(each for each in paths if _may_write(each))
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        problem = _("`{file}` could not be saved: {why}.")
        return Written(usual.name, text, say(problem, file=usual, why=error.strerror), False)
    news = _("Wrote `{file}`, in `{folder}`.")
    if sys.platform == "emscripten":
        news = _("`{file}` is ready.")
    if path != usual:
        news = _("You have changed `{usual}`, so it stays as it is.") + " " + news
    return Written(path.name, text, say(news, file=path.name, usual=usual.name, folder=folder))


def _may_write(path: Path) -> bool:
    return not path.exists() or (path.is_file() and is_as_saved(path))


def _download(file: Written) -> str:
    data = b64encode(file.text.encode("utf-8")).decode("ascii")
    address, label = f"data:text/x-python;base64,{data}", escape(_("Download"))
    return f'<a download="{file.name}" href="{address}" style="{BUTTON}">{label}</a>'
