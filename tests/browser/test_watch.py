"""Stepping through a call, on a real page."""

import pytest
from playwright.sync_api import expect

from parlor_teach.judging.course import exercises
from tests.browser.child import child_at
from tests.browser.lab import NO_BROWSER, find_chromium

pytestmark = pytest.mark.skipif(not find_chromium(), reason=NO_BROWSER)


@pytest.fixture(params=["lab-en", "http-zh"])
def child(request, tmp_path):
    place, language = request.param.split("-")
    with child_at(place, language, tmp_path, lambda: request.getfixturevalue("site")) as found:
        found.begin()
        yield found


def test_a_call_is_stepped_through_by_keyboard_and_its_table_is_saved(child):
    cell = child.go_to("watch(catch_up")
    child.command("notebook:run-cell")
    told, ran = cell.get_by_role("status"), cell.locator(".parlor-ran")
    expect(told).to_contain_text("points = 1", timeout=60_000)
    cell.get_by_role("button", name=child.words("Next ▶")).focus()
    for key, words in (("Enter", "1 < 3"), ("Space", "points = 2"), ("Enter", "2 < 3")):
        child.keys.press(key)
        expect(told).to_contain_text(words)
    child.keys.press("Tab")
    child.keys.press("ArrowLeft")
    expect(ran).to_contain_text("points += 1")
    assert child.cells() == child.original
    child.command("docmanager:save")
    outputs = next(e for e in child.stored()["cells"] if "catch_up" in "".join(e["source"]))
    table = outputs["outputs"][-1]["data"]
    assert "`3 < 3`" in "".join(table["text/plain"])
    assert "<table" in "".join(table["text/html"])

    typed = child.try_out("def ask():\n    return input('Throw? ') * 2\n\nwatch(ask)")
    typed.locator(".jp-Stdin-input").fill("ha")
    child.keys.press("Enter")
    typed.get_by_text(child.words("All the steps, as a table")).click()
    expect(typed.locator("table")).to_contain_text('"haha"')

    wrong = 'def match_is_over(scores):\n    return scores["win"] > 5 or scores["lose"] >= 5'
    verdict = child.answer("rps-match-over", exercises()["rps-match-over"][1].cell(wrong))
    verdict.get_by_text(child.words("Watch your code run")).click()
    expect(verdict.get_by_role("row").last).to_contain_text("▶")
