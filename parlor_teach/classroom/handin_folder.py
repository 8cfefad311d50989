"""Who handed in what, from a folder as teachers really get one."""

import hashlib
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from parlor_teach.classroom import handin
from parlor_teach.judging.lesson import Lesson
from parlor_teach.storage.lesson_files import EARLIER_VERSIONS
from parlor_teach.text.failure import Failure
from parlor_teach.text.message import shorten
from parlor_teach.text.translation import _, languages
from parlor_teach.text.typed import plain

# What browsers, file managers, Moodle and Canvas add to a name.
CLUTTER = re.compile(
    r"\s*[(（]\d+[)）]|[-_ ]+(copy ?\d*|副本)(?=$|[-_ ])|^copy of "
    r"|_\d+_assignsubmission_file.*|(_late)?_\d{4,}_\d{4,}_.*",
    re.I,
)
GAP = "[-_ .]"


class Found(NamedTuple):
    path: Path
    lesson: Lesson


@dataclass
class HandInFolder:
    folder: Path
    learners: dict[str, list[Found]] = field(default_factory=dict)
    notes: list[tuple[str, str]] = field(default_factory=list)  # a file, and what about it

    def shown(self, path: Path) -> str:
        return shorten(path.relative_to(self.folder).as_posix())

    def note(self, path: Path, words: str) -> None:
        self.notes.append((self.shown(path), words))

    def files_of(self, name: str) -> list[Found]:
        known = next((each for each in self.learners if plain(each) == plain(name)), name)
        return self.learners.setdefault(known, [])


def find_handins(folder: Path, out: Path) -> HandInFolder:
    if not folder.is_dir():
        raise Failure(_("{folder} is not a folder. Unzip a download first.").format(folder=folder))
    handins, found, damaged = HandInFolder(folder), [], []
    first_with: dict[bytes, Path] = {}
    for path in _files(folder, out):
        try:
            found.append(Found(path, _lesson_in(path, handins)))
        except handin.Unreadable as problem:
            handins.note(path, _("Skipped. {reason}").format(reason=problem))
            if path.suffix.lower() == ".ipynb":
                damaged.append(path)
            continue
        twin = first_with.setdefault(hashlib.sha256(path.read_bytes()).digest(), path)
        if twin != path and b'"execution_count": 1' in path.read_bytes():  # not just unopened
            handins.note(
                path, _("It is the very same file as {other}.").format(other=handins.shown(twin))
            )
    # In "ann_02", the 02 is the lesson only if that holds for the whole class.
    numbered = all(each.lesson.number in each.path.stem for each in found)
    numbered = numbered and len(found) > 1
    top = _inside_wrappers(folder, found, numbered)
    for path in damaged:
        if top in path.parent.parents:
            handins.files_of(_tidied(path.relative_to(top).parts[0]))
    named = {plain(_learner(each, top, numbered)) for each in found} - {""}
    for each in found:
        unnumbered = _learner(each, top, numbered=True)  # "ann_07" is Ann, if there is an Ann
        name = unnumbered if plain(unnumbered) in named else _learner(each, top, numbered)
        handins.files_of(name or shorten(_stem(each.path))).append(each)
    _point_out_classes(handins, top, found, numbered)
    handins.learners = dict(sorted(handins.learners.items(), key=lambda each: plain(each[0])))
    return handins


def _files(folder: Path, out: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        hidden = (".", "__", EARLIER_VERSIONS)
        ours = [name for name in folders if Path(parent, name).resolve() == out.resolve()]
        folders[:] = sorted(n for n in folders if not n.startswith(hidden) and n not in ours)
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def _lesson_in(path: Path, handins: HandInFolder) -> Lesson:
    if path.suffix.lower() == ".zip":
        raise handin.Unreadable(_("Unzip it first."))
    if not path.is_file() or not re.search(r"\.ipynb(\.json|\.txt)?$", path.name, re.I):
        raise handin.Unreadable(_("It is not a notebook."))
    read = handin.read(path)
    if read.is_solutions:
        handins.note(path, _("It is a copy of the solutions, and was graded all the same."))
    return read.lesson


def _inside_wrappers(folder: Path, found: list[Found], numbered: bool) -> Path:
    inner = Path(os.path.commonpath([each.path.parent for each in found] or [folder]))
    return inner if _looks_like_a_class(inner, found, numbered) else folder


def _point_out_classes(
    handins: HandInFolder, top: Path, found: list[Found], numbered: bool
) -> None:
    """One of several folders may equally be a learner's drafts, so that is left to the teacher."""
    within = defaultdict(list)
    for each in found:
        if each.path.parent != top:
            within[top / each.path.relative_to(top).parts[0]].append(each)
    for folder, files in within.items():
        if _looks_like_a_class(folder, files, numbered):
            words = _("It was taken for one learner. If it is a class, use that folder by itself.")
            handins.note(folder, words)


def _looks_like_a_class(folder: Path, found: list[Found], numbered: bool) -> bool:
    """It has one lesson under several names."""
    named = {(each.lesson, plain(_learner(each, folder, numbered))) for each in found}
    hand_ins = Counter(lesson for lesson, name in named if name)
    return max(hand_ins.values(), default=0) > 1


def _about(lesson: Lesson) -> str:
    """A pattern for whatever in a file's name says only which lesson it is."""
    in_name = re.split(GAP, re.sub(r"^\d+_", "", lesson.name))
    titles = (lesson.words(lesson.title, each).strip("?？") for each in languages())
    names = [f"{GAP}*".join(map(re.escape, in_name)), *map(re.escape, titles)]
    words, number = (
        "|".join(sorted(filter(None, names), key=len, reverse=True)),
        re.escape(lesson.number),
    )
    if not number:  # a teacher's own may be one short word, and "dice" is part of "Candice"
        words = f"(?<![a-z])({words})(?![a-z])"
    site_folders = rf"((?<![a-z])({'|'.join(languages())}|quizzes)_)*"  # its downloads start so
    about = rf"{site_folders}({number}{GAP}*)?({words})[?？]?|^quizzes$"
    about += rf"|(lesson|homework|第){GAP}*0*{number.lstrip('0')}(?!\d)( ?课)?"
    return about + r"|(?<![a-z])(homework|final)(?![a-z])|作业"


def _learner(found: Found, folder: Path, numbered: bool) -> str:
    """The first folder or file name that says more than which lesson it is, if any does."""
    folders, stem = found.path.parent.relative_to(folder).parts, _stem(found.path)
    about_lesson, number = _about(found.lesson), re.escape(found.lesson.number)
    for part in (*folders, stem):
        name = re.sub(about_lesson, " ", _tidied(part), flags=re.I)
        if numbered:
            name = re.sub(rf"^{number}($|{GAP})|{GAP}{number}$", "", name)
        if name := name.strip("-_ .") if name != _tidied(part) else name:
            return " ".join(name.split())
    return ""


def _stem(path: Path) -> str:
    return re.sub(r"\.ipynb.*", "", path.name, flags=re.I)


def _tidied(part: str) -> str:
    # macOS spells an accent as a letter of its own.
    return shorten(CLUTTER.sub("", unicodedata.normalize("NFC", part)).strip())
