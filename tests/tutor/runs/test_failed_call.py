"""The run that is folded into a verdict."""

import html
import re

import pytest

from tests.notebook import Edit


def marked_row(shown):
    row = re.search(r"<tr><td[^>]*>▶.*?</tr>", shown.html)[0]
    return [html.unescape(re.sub("<.*?>", "", e)) for e in re.findall(r"<td.*?</td>", row)]


def test_a_return_that_came_too_early_is_marked(notebook):
    shown = notebook.answer("rps-count-wins", Edit("    return wins", "        return wins"))
    assert "<summary" in shown.html.partition("Watch your code run")[0]
    assert marked_row(shown)[1:] == [
        "6",
        "return wins",
        "It returns 1. That ends the call, and the loop with it.",
    ]


def test_an_error_is_marked_where_it_began(notebook):
    code = (
        "def half(pile):\n    return pile // 0\ndef most_you_may_take(pile):\n    return half(pile)"
    )
    row = marked_row(notebook.answer("nim-most", code))
    assert (row[1], row[3]) == ("2", "An error stops this line: ZeroDivisionError.")


@pytest.mark.parametrize(
    ("name", "answer", "step"),
    [
        ("rps-random-throw", Edit("(THROWS)", '(THROWS + ["well"])'), "&quot;well&quot;"),
        ("rps-match-init", Edit("= target", "= 3"), "self.target = 3"),
        ("rps-ask-throw", "def ask_throw():\n    return input()", "On the screen: <code"),
        ("rps-count-wins", "def count_wins(results):\n    while True:\n        pass", "left out"),
        ("cards-grid", Edit("-35, -2", "-35, -3"), "Columns(cells)"),
    ],
    ids=["by chance", "of a class", "with typing", "endless", "of a drawing"],
)
def test_the_run_is_the_one_that_failed(notebook, name, answer, step):
    run = notebook.answer(name, answer).html.partition("Watch your code run")[2]
    assert step in run.partition("</table>")[0].replace('"', "&quot;")


def test_a_quiz_shows_no_run(notebook):
    shown = notebook.answer("quiz-nim-ask", Edit("pile > 0", "pile > 5"))
    assert shown.text.startswith("✗")
    assert "<table" not in shown.html


def test_looking_for_the_slip_leaves_the_learners_names_alone(notebook):
    code = """
notes = []
def count_wins(results):
    return len(results)
"""
    notebook.answer("rps-count-wins", code + "mine = count_wins")
    names = notebook.shell.user_ns
    assert (names["notes"], names["mine"]) == ([], names["count_wins"])
    assert names["count_wins"](["lose"]) == 1
