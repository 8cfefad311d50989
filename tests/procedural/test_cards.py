import subprocess
import sys

import pytest

from parlor_teach.cards import classes
from parlor_teach.judging.course import exercises
from parlor_teach.procedural import cards as ready
from tests.cards.originals import each_original


def model_answers(*names):
    defined = {}
    for name in names:
        lesson, exercise = exercises()[name]
        exec(f"{lesson.imports}\n{exercise.model}", defined)
    return defined


@each_original
@pytest.mark.parametrize("whose", ["finished", "model answers"])
def test_the_dictionaries_and_the_classes_both_replay_the_original(original, whose):
    code = {**vars(ready), **vars(classes)}
    if whose == "model answers":
        code = model_answers("cards-new-table", "cards-take", "cards-pass", "cards-game-class")
    names = list("ABCDEFGH")[: original["players"]]
    table, game = (code[each](names, original["deck"]) for each in ("new_table", "CardGame"))
    for move, seat in zip(original["moves"], original["seats"], strict=True):
        assert table["turn"] == game.turn == int(seat)
        code["take_card" if move == "T" else "pass_card"](table)
        (game.take if move == "T" else game.pass_on)()
    assert (table["card"], game.is_over) == (None, True)
    assert [ready.player_score(each) for each in table["players"]] == original["scores"]
    assert [each.score for each in game.players] == original["scores"]


def test_the_file_plays_a_whole_game():
    command = [sys.executable, "-X", "utf8", "-m", "parlor_teach.procedural.cards"]
    typed = "9\nx\n2\n[/b]\n\nmaybe\n" + "N\n" * 18 + " Yes\n" * 40
    screen = subprocess.check_output(command, input=typed, encoding="utf-8")
    assert "[/b] has no pass cards, and has to take" in screen
    assert "Player 2 passes." in screen
    assert screen.endswith(" wins!\n")
