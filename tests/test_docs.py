import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/??/guide/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_picture_is_there(page):
    prose = re.sub(r"`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose):
        name, _hash, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_example_game_is_checked_measured_and_played(notebook, tmp_path, monkeypatch):
    page = (ROOT / "docs" / "games.md").read_text(encoding="utf-8")
    module, cell = re.findall(r"```python\n(.*?)```", page, re.S)
    (tmp_path / "race.py").write_text(module, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    shown = notebook.run(cell)
    assert shown.error is None
    assert shown.text.startswith("✓")
    assert "clever" in shown.html
