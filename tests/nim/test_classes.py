import random

import pytest

from parlor_teach.nim.classes import Nim


@pytest.mark.parametrize("count", [0, -1, 6])
def test_an_illegal_take_changes_nothing(count):
    game = Nim()
    game.pile = 10
    with pytest.raises(ValueError, match=f"take {count} from 10"):
        game.take(count)
    assert game.pile == 10


@pytest.mark.parametrize(("typed", "names"), [("[/b]", ["[/b]"]), ("", Nim.NAMES)])
def test_from_the_menu_through_a_game_and_out(monkeypatch, capsys, typed, names):
    menu = iter(["9", " 3 ", "0"])

    def reply(prompt):
        return next(menu) if "choice" in prompt else typed if "Name" in prompt else "1"

    monkeypatch.setattr("builtins.input", reply)
    random.seed(1)
    game = Nim()
    game.run()
    screen = capsys.readouterr().out
    assert (game.pile, game.level, game.rival in names) == (0, "quit", True)
    for words in ("not on the menu", f"{game.rival} takes", "The winner: computer!", "Thanks"):
        assert words in screen
