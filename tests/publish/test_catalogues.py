import shutil

import pytest
from babel.messages.catalog import Catalog

from parlor_teach.exercises import lessons
from parlor_teach.publish import PublishError, build, catalogues, notebooks_folder
from parlor_teach.publish.editions import edition
from parlor_teach.publish.proofreading import faults
from parlor_teach.text import translation


@pytest.mark.parametrize("language", catalogues.started_languages())
def test_every_translation_is_there_current_sound_and_compiled(language):
    build.build_catalogues(notebooks_folder(), language, check_only=True)


def test_changed_english_fails_until_it_is_translated_again(tmp_path):
    shutil.copytree(notebooks_folder() / "source", tmp_path / "source")
    source = tmp_path / "source" / "00_start_here.md"
    source.write_bytes(source.read_bytes().replace(b"## Numbers", b"## Figures"))
    with pytest.raises(PublishError, match="it is not translated: '## Figures"):
        build.build_catalogues(tmp_path, "zh", check_only=True)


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
        ("fr", ("le dernier", "il y a {n}"), True),
        ("fr", ("il y a {n}", "il y a {n}"), True),
        ("fr", ("le dernier", "avant"), False),
        ("zh", ("上一次",), False),
    ],
)
def test_only_a_singular_may_leave_its_number_out(language, forms, sound):
    catalogue = Catalog(language)
    catalogue.add(("the last", "{n} ago"), forms, [("reasons.py", None)])
    assert (list(catalogues.problems(catalogue)) == []) == sound


def test_one_build_reports_every_language_briefly(tmp_path, monkeypatch):
    monkeypatch.setattr(translation, "CATALOGUES", tmp_path)
    for language in ("de", "pt_BR"):
        catalogues.path_of(language, "parlor").parent.mkdir(parents=True)
        catalogues.path_of(language, "parlor").touch()
    with pytest.raises(
        PublishError, match=r"(?s)lessons\.po: \d+ to put.*pt_BR to pt\."
    ) as refusal:
        build.build_all(notebooks_folder(), check_only=False)
    assert len(str(refusal.value).splitlines()) < 50


def test_a_third_language_needs_only_catalogues(tmp_path, monkeypatch):
    monkeypatch.setattr(translation, "CATALOGUES", tmp_path)
    path = catalogues.path_of("de", "lessons")
    path.parent.mkdir(parents=True)
    path.with_name("parlor.po").write_text('msgid "core"\nmsgstr "Pflicht"\n', encoding="utf-8")
    with pytest.raises(PublishError, match="not translated"):
        build.build_catalogues(notebooks_folder(), "de", check_only=False)
    path.write_bytes(path.read_bytes().replace(b'\nmsgstr ""\n\n', b'\nmsgstr "Hallo"\n\n'))
    with translation.speaking("de"):
        source = notebooks_folder() / "source" / "00_start_here.md"
        cells = [cell.source for cell in edition(source, lessons()[0], "de", solutions=False).cells]
    assert cells[0] == "Hallo"
    assert any("(Pflicht)" in each for each in cells)
