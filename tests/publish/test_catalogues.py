import re
import shutil

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from parlor_teach.judging.course import notebooks_folder, shipped
from parlor_teach.judging.lesson_source import read_lesson
from parlor_teach.judging.markup import SourceError
from parlor_teach.publish import PublishError, catalogues
from parlor_teach.publish.build import Build
from parlor_teach.publish.catalogues import Catalogue
from parlor_teach.publish.extraction import Text
from parlor_teach.publish.proofreading import faults
from parlor_teach.text import translation

KNOWN = {"Sign in": "签到", "Count the stars in the sky.": "数星星。", "The end": "完"}


def stored(path, language, translations):
    catalogue = Catalog(language)
    for english, translated in translations.items():
        catalogue.add(english, translated)
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path


def updated(path, *english):
    Catalogue(path, "zh", [Text(each, "lesson.md") for each in english]).save()
    with path.open("rb") as file:
        return {each.id: (each.string, each.fuzzy) for each in read_po(file) if each.id}


def test_a_text_that_is_wholly_reworded_keeps_its_translation_by_its_place(tmp_path):
    path = stored(tmp_path / "zh.po", "zh", KNOWN)
    for wording in ("Register", "Register", "Say who you are"):
        assert updated(path, wording, *list(KNOWN)[1:])[wording] == ("签到", True)
    assert "[Sign in] is now [Register]" in path.read_text(encoding="utf-8")


def test_a_text_that_is_moved_and_edited_keeps_it_too_and_a_new_one_borrows_none(tmp_path):
    path = stored(tmp_path / "zh.po", "zh", KNOWN)
    assert updated(path, "Sign in", "The end", "The ends", "Count the moons in the sky.") == {
        "Sign in": ("签到", False),
        "The end": ("完", False),
        "The ends": ("", False),
        "Count the moons in the sky.": ("数星星。", True),
    }


@pytest.mark.parametrize("slip", [b'msgd "The end"', b'msgid "The end'])
def test_a_damaged_catalogue_is_refused_and_not_rewritten(tmp_path, slip):
    path = stored(tmp_path / "zh.po", "zh", KNOWN)
    damaged = path.read_bytes().replace(b'msgid "The end"', slip)
    path.write_bytes(damaged)
    line = damaged[: damaged.index(slip)].count(b"\n") + 1
    with pytest.raises(SourceError, match=rf"zh\.po:{line}: "):
        updated(path, *KNOWN)
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("original", "translated", "context", "prose", "fault"),
    [
        ("{name} wins", "{nom} 赢了", None, False, "placeholders"),
        ("{rate:.0%}", "{rate}", None, False, "placeholders"),
        ("usage: %s", "用法：", None, False, "placeholders"),
        ("Use `x`.", "用 `x。", None, False, "backtick"),
        ('f"{a} wins"', 'f"{b} 赢了"', "code", False, "f-string values"),
        ('"You win"', "“你赢了”", "code", False, "not a Python string"),
        ("# a number", "一个数", "code", False, "comment"),
        ("```python\nx = 1\n```", "```python\nx = 2\n```", None, True, "code"),
        ("[Next](01.ipynb)", "下一课", None, True, "links"),
    ],
)
def test_a_translation_that_would_break_something_is_found(
    original, translated, context, prose, fault
):
    assert fault in "".join(faults(original, translated, context, prose=prose))


@pytest.mark.parametrize(
    ("language", "forms", "sound"),
    [
        ("fr", ("le dernier", "il y a {n}", "il y a {n} de"), True),
        ("fr", ("il y a {n}", "il y a {n}", "il y a {n} de"), True),
        ("fr", ("le dernier", "avant", "il y a {n} de"), False),
        ("zh", ("上一次",), False),
    ],
)
def test_only_a_singular_may_leave_its_number_out(tmp_path, language, forms, sound):
    english = ("the last", "{n} ago")
    path = stored(tmp_path / "words.po", language, {english: forms})
    assert (Catalogue(path, language, [Text(english, "reasons.py")]).problems() == []) == sound


def start_language(language, header=""):
    catalogues.of_package(language).parent.mkdir(parents=True)
    catalogues.of_package(language).write_text(header, encoding="utf-8")


@pytest.fixture
def notebooks(tmp_path, monkeypatch):
    """The first lesson's source, and no translation."""
    monkeypatch.setattr(translation, "CATALOGUES", tmp_path / "locale")
    for name in (shipped()[0].name, "common", "guide"):
        shutil.copytree(notebooks_folder() / "source" / name, tmp_path / "source" / name)
    return tmp_path


def run_build(notebooks, check_only):
    Build(
        notebooks, [read_lesson(notebooks / "source" / shipped()[0].name)], check_only=check_only
    ).run()


def test_one_build_reports_every_language_briefly(notebooks):
    for language in ("de", "pt_BR"):
        start_language(language)
    with pytest.raises(PublishError, match=r"(?s)de\.po: and \d+ more.*pt_BR to pt\.") as refusal:
        run_build(notebooks, check_only=True)
    assert len(str(refusal.value).splitlines()) < 50


def test_a_third_language_needs_only_catalogues(notebooks, monkeypatch):
    start_language("de", 'msgid ""\nmsgstr "Language: de_DE\\n"\n')
    run_build(notebooks, check_only=False)
    assert not (notebooks / "de").exists()
    for path in (catalogues.of_package("de"), *notebooks.glob("source/*/de.po")):
        with path.open("rb") as file:
            catalogue = read_po(file)
        for each in (each for each in catalogue if each.id):
            german = {"core": "Pflicht", "Sign in": "Anmelden"}
            each.string = german.get(each.id, each.id)
        with path.open("wb") as file:
            write_po(file, catalogue)
    monkeypatch.setattr("parlor_teach.publish.build.add_outputs", lambda edition: None)
    run_build(notebooks, check_only=False)
    built = (notebooks / "de" / f"{shipped()[0].name}.ipynb").read_text(encoding="utf-8")
    assert re.search(r"Exercise 1: Anmelden \(Pflicht\)", built)
