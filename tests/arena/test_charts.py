import base64
import re
from xml.etree import ElementTree

import pytest

from parlor_teach import rps
from parlor_teach.arena import tournament


def drawing(notebook, call):
    shown = notebook.run(f"from parlor_teach.arena import *\n{call}")
    return shown, base64.b64decode(re.search(r'base64,([^"]*)', shown.html)[1]).decode("utf-8")


def texts(svg):
    return ["".join(each.itertext()) for each in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_a_rate_chart_is_self_contained_repeatable_and_keeps_names_as_text(notebook):
    call = "rate_chart({'<b>困难': 0.045, 'easy': 1})"
    shown, svg = drawing(notebook, call)
    assert shown.text == "<b>困难 4.5%, easy 100.0%"
    assert {"<b>困难", "4.5%"} <= set(texts(svg))
    assert "<b>" not in shown.html
    assert "script" not in svg
    assert drawing(notebook, call)[1] == svg


NAMES = [
    *(f"my_really_clever_strategy_that_counts_{each}" for each in ("rocks", "papers")),
    "小明的超级无敌厉害的石头剪刀布策略第一版加强型",
    "p=0.12345678 &amp; <b>",
    "?",
]


@pytest.mark.parametrize("names", [NAMES, list(rps.STRATEGIES), ["p=0.12345678", "石头"]])
@pytest.mark.parametrize(
    "call",
    [
        "rate_chart(dict.fromkeys({}, 0.5))",
        "display(tournament(rps, dict.fromkeys({}, 'cycle'), 1))",
    ],
)
def test_every_name_is_drawn_whole(notebook, call, names):
    svg = drawing(notebook, "from parlor_teach import rps\n" + call.format(names))[1]
    assert set(names) <= set(texts(svg))


def test_a_long_title_is_wrapped_and_a_control_character_is_a_space(notebook):
    svg = drawing(notebook, "rate_chart({'a\\0b': 1}, '胜率' * 30)")[1]
    assert [len(each) for each in texts(svg) if "胜" in each] == [36, 24]
    assert "a b" in texts(svg)


def test_a_grid_too_wide_for_its_names_has_numbered_columns():
    names = [f"pupil {number}" for number in range(27)]
    grid = tournament(rps, dict.fromkeys(names, "cycle"), 1).grid_html()
    assert all(f">#{number}</th>" in grid and f">#{number} pupil" in grid for number in (1, 27))


def test_a_table_picture_marks_lost_piles_by_shape(notebook):
    shown, svg = drawing(notebook, "table_picture({0: True, 1: False, 2: True, 3: False})")
    assert shown.text.endswith(": 1, 3")
    assert texts(svg) == ["1", "2", "3"]
    assert re.findall(r'rx="(\d+)"', svg) == ["16", "4", "16"]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("rate_chart({'hard': None})", "numbers from 0 to 1"),
        ("rate_chart({'hard': 74})", "numbers from 0 to 1"),
        ("table_picture(None)", "from piles to True or False"),
        ("table_picture(dict.fromkeys(range(999), True))", "up to 300"),
    ],
)
def test_what_cannot_be_drawn_is_refused(notebook, call, reason):
    assert reason in str(notebook.run(f"from parlor_teach.arena import *\n{call}").error)
