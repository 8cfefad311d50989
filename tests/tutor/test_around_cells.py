import random

import pytest

from parlor_teach.judging.course import exercises
from parlor_teach.procedural import rps

RIGHT = str(exercises()["rps-outcome"][1].model)
CHECK = exercises()["rps-outcome"][1].check_line


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("prediction == 20", "`prediction == …` only asks a question"),
        ("pass", "makes nothing called `prediction`"),
        ("if 1 > 2:\n    prediction = 20", "had not run by then"),
        ("prediction += 0", "had not run by then"),
    ],
)
def test_an_answer_from_an_earlier_run_does_not_pass_and_is_not_lost(notebook, code, words):
    assert notebook.answer("start-predict", "prediction = 20").text.startswith("✓")
    shown = notebook.answer("start-predict", code).text
    assert words in shown
    assert "✓" not in shown
    assert notebook.shell.user_ns["prediction"] == 20


def test_a_wiped_answer_does_not_pass_on_the_old_function(notebook):
    notebook.answer("rps-outcome", RIGHT)
    assert notebook.run(CHECK).text.startswith("✗ Not yet. This cell makes nothing called")


def test_a_comparison_is_named_the_first_time_too(notebook):
    assert "only asks a question" in notebook.answer("start-predict", "prediction == 20").text


def test_an_indented_check_line_is_named(notebook):
    assert "has spaces in front of it" in notebook.run(f"{RIGHT}\n    {CHECK}").text
    assert notebook.run(f"{RIGHT}\nif True:\n    {CHECK}").text.count("\n") == 0


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("print = 'hi'", "print"),
        ("input = 'rock'", "input"),
        ("check = 3", "check"),
        ("def check(guess): pass", "check"),
        ("import random\nrandom = random.choice([1])", "random"),
        ("import random as dice\nfor dice in [1]: pass", "dice"),
        ("import random\nrandom.choice = ['rock']", "random.choice"),
    ],
)
def test_a_name_that_other_cells_need_is_put_back(notebook, code, name):
    assert f"real `{name}`, so it has been put back" in notebook.run(code).text
    assert notebook.answer("start-predict", "prediction = 20").text.startswith("✓")
    assert notebook.run(f"assert callable({name}) or {name}.choice([1])").error is None
    assert callable(random.choice)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("mine = ready.THROWS\nmine.remove('rock')", "THROWS"),
        ("ready.BEATS.clear()", "BEATS"),
    ],
)
def test_a_table_that_the_game_shares_is_put_back(notebook, code, name):
    notebook.run("from parlor_teach.procedural import rps as ready")
    before = getattr(rps, name).copy()
    assert f"changed `ready.{name}`" in notebook.run(code).text
    assert getattr(rps, name) == before


def test_an_answer_that_changes_a_shared_table_spoils_no_later_verdict(notebook, patience):
    greedy = "def random_strategy(history):\n    return ready.THROWS.pop()"
    assert "changed `ready.THROWS`" in notebook.answer("rps-random-strategy", greedy).text
    assert rps.THROWS == ["rock", "paper", "scissors"]
    shuffler = greedy.replace("    return", "    random.shuffle(ready.THROWS)\n    return")
    verdict = notebook.answer("rps-random-strategy", shuffler.replace(".pop()", "[0]")).text
    assert verdict.startswith("✓")
    assert rps.THROWS == ["rock", "paper", "scissors"]


@pytest.mark.parametrize(
    "code", ["from rich import print", "max = 5\nstart = 0", "import time\nfrom time import time"]
)
def test_a_name_that_is_taken_on_purpose_or_harmlessly_is_left(notebook, code):
    assert notebook.run(code).text == ""


@pytest.mark.parametrize(
    ("taking", "using", "cure"),
    [
        ("len = 3", "len('rock')", "del len"),
        ("progress = 0", "progress()", "from parlor_teach import progress"),
        ("from random import random", "random.choice([1])", "import random"),
    ],
)
def test_any_other_is_named_when_it_breaks_something(notebook, taking, using, cure):
    notebook.run(taking)
    assert notebook.run(using).text.endswith(f"run `{cure}`.")
    notebook.run(cure)
    assert notebook.run(using).error is None


@pytest.mark.parametrize("body", ["max = max(1, 2)", "max = 1; max(1, 2)"])
def test_a_variable_that_hides_a_function_is_named(notebook, body):
    assert "variable called `max`" in notebook.run(f"def f(): {body}\nf()").text
