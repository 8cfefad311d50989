import base64
import re
from xml.etree import ElementTree

import pytest


def drawing(notebook, call):
    shown = notebook.run(f"from parlor_teach.arena import *\n{call}")
    return shown, base64.b64decode(re.search(r'base64,([^"]*)', shown.html)[1]).decode("utf-8")


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_a_rate_chart_is_self_contained_repeatable_and_keeps_names_as_text(notebook):
    call = "rate_chart({'<b>困难': 0.045, 'easy': 1})"
    shown, svg = drawing(notebook, call)
    assert shown.text == "<b>困难 4.5%, easy 100.0%"
    assert {"<b>困难", "4.5%"} <= set(texts(svg))
    assert "<b>" not in shown.html
    assert "script" not in svg
    assert drawing(notebook, call)[1] == svg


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
