"""A project's check holds its brief, and lets invention pass."""

import re

import pytest

from parlor_teach.judging.course import notebooks_folder
from tests.course.editions import PROJECTS, cells, each_project, tagged
from tests.notebook import Edit
from tests.tutor.own_game.learner import WORDS, passing, play

LIZARD = """
import random, time
THROWS = ("Rock", "Spock", "Paper", "Lizard", "Scissors")
def outcome(a, b):
    return ["tie", "win", "win", "lose", "lose"][(THROWS.index(a) - THROWS.index(b)) % 5]
def play():
    for number in range(3):
        word = ""
        while word not in THROWS:
            word = input("? ").strip().title()
        time.sleep(1)
        print(outcome(word, random.choice(THROWS)))
"""
ANIMALS = """
import random
THROWS = ["象", "虎", "猫", "鼠"]
def outcome(mine, theirs):
    gap = (THROWS.index(theirs) - THROWS.index(mine)) % 4
    return {1: "win", 3: "lose"}.get(gap, "tie")
def play():
    word = input("出什么？")
    print(outcome(word, random.choice(THROWS)) if word in THROWS else "犯规")
"""
TWO_WAYS = """
def takes(pile):
    return range(1, min(pile, 3) + 1)
def computer(pile):
    return pile % 4 or 1
def play():
    pile = 21
    while pile:
        print("o" * pile)
        typed = input()
        if typed.isdigit() and int(typed) in takes(pile):
            pile -= int(typed)
            if not pile:
                return print("You took the last one, and that wins")
            pile -= computer(pile)
"""
REVERSE = """
POWER_CARDS = {-7: "reverse"}
def take_card(table):
    if table["card"] in POWER_CARDS:
        table["backwards"] = not table.get("backwards")
    my.take_card(table)
def play():
    table = my.new_table(["A", "B"], [-5, -7, -9])
    while table["card"]:
        input()
        take_card(table)
"""


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("rps-project", LIZARD),
        ("rps-project", ANIMALS),
        ("nim-project", TWO_WAYS),
        ("nim-project", TWO_WAYS + '        else:\n            print("Try", computer(pile))'),
        ("cards-project", REVERSE),
    ],
)
def test_an_invention_passes(shell, name, code):
    assert passing(shell, name, code)


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("rps-project", "THROWS = []", "`outcome`"),
        ("rps-project", ANIMALS.replace(' if word in THROWS else "犯规"', ""), "ValueError"),
        ("rps-project", Edit("while not my.match_is_over(scores)", "while True"), "has to end"),
        ("nim-project", TWO_WAYS.replace("min(pile, 3)", "max(pile // 2, 1)"), "the old rule"),
        ("nim-project", TWO_WAYS.replace("pile % 4 or 1", "1 + pile % 4"), "allows only"),
        (
            "nim-project",
            TWO_WAYS.replace("            if not pile:", "        if not pile:")
            .replace("                return print", "            return print")
            .replace("            pile -= computer", "        pile -= computer"),
            "ask the player again",
        ),
        ("cards-project", REVERSE.replace('table["card"] in POWER_CARDS', "False"), "nothing"),
    ],
)
def test_what_the_brief_demands_is_held(notebook, name, code, words):
    verdict = notebook.answer(name, code).text
    assert verdict.startswith("✗")
    assert words in verdict


@each_project
def test_its_sample_becomes_a_program(shell, course_folder, lesson):
    (exercise,) = lesson.exercises
    passing(shell, exercise.name).run("my_program()")
    game = exercise.name.partition("-")[0]
    words = {**WORDS, "rps": ["fire", "ice", "x"], "nim": ["1", "3", "x"]}[game]
    assert play(course_folder / f"my_{game}_project.py", [], words)


@each_project
def test_it_starts_empty_and_the_guide_has_a_rubric_and_a_sample(lesson):
    (exercise,) = lesson.exercises
    assert re.fullmatch("#.*", str(exercise.starter))
    (notes,) = [cell.source for cell in cells(lesson, solutions=True) if tagged(cell, "teacher")]
    assert sum(map(int, re.findall(r"\| (\d+) \|", notes))) == 45
    page = (notebooks_folder() / "en" / "guide" / f"{lesson.stem}.md").read_text(encoding="utf-8")
    assert "Rubric" in page
    assert str(exercise.model) in page


def test_there_is_one_after_each_game():
    assert [each.number for each in PROJECTS] == ["08b", "13b", "19b"]
