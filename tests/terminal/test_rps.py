import pytest
from rich.cells import cell_len

from parlor_teach import cli, rps
from tests.command import parlor

LONG_MATCH = "r\nr\np\ns\ns\n" * 40


def play(typed, *options, **environment):
    result = parlor("play", "rps", *options, typed=typed, **environment)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_a_whole_match_against_a_chosen_opponent():
    screen = play("p\np\np\np\ns\nr\np\n", "--opponent", "Cycle")
    assert screen.index("First to 5") < screen.index(
        "Round 1: Paper wraps rock. You win the round."
    )
    assert "You 2   Computer 1   Ties 1" in screen
    assert "You win the match, 5 to 1!" in screen
    assert max(cell_len(line.split("): ")[-1]) for line in screen.splitlines()) <= 80


def test_every_way_to_say_rock():
    screen = play("r\nR\n rock \nｒ\n石头\n", "--opponent", "cycle")
    assert screen.count("You: Rock") == 5


def test_anything_else_is_quoted_as_typed_and_asked_again():
    screen = play("[/b]\n:smile:\n\n".encode("utf-8") + b"\xff\n" + b"x" * 5000 + b"\n")
    assert '"[/b]" is not a throw' in screen
    assert '":smile:" is not a throw' in screen
    assert screen.count("is not a throw") == 5
    assert "Round 1" not in screen
    assert "x" * 30 not in screen


def test_a_secret_opponent_is_named_only_at_the_end_and_a_seed_repeats_it():
    screen = play(LONG_MATCH, "--seed", 5)
    before, after = screen.split("You were playing ")
    assert not any(name in before for name in rps.STRATEGIES)
    assert after.split(".")[0] in rps.STRATEGIES
    assert screen == play(LONG_MATCH, "--seed", 5) != play(LONG_MATCH, "--seed", 6)


@pytest.mark.parametrize("typed", ["", "r\n", "r\n Q \nr\n"])
def test_the_end_of_input_or_q_leaves_politely(typed):
    assert play(typed).endswith("Thanks for playing. Goodbye!\n")


def test_ctrl_c_leaves_politely(monkeypatch, capsys):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert cli.main(["play", "rps"]) == 0
    assert "Goodbye!" in capsys.readouterr().out


def test_a_terminal_without_unicode():
    assert "Round 1" in play("r\n", PYTHONIOENCODING="ascii")


def test_an_unknown_opponent_is_refused_with_the_choices():
    result = parlor("play", "rps", "--opponent", "wizard")
    assert result.returncode == 2
    assert 'nothing called "wizard"' in result.stderr
    assert "beat_last" in result.stderr
