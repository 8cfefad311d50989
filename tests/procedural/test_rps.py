import shutil
import subprocess
import sys

from parlor_teach.procedural import rps


def test_the_worked_example(monkeypatch, capsys):
    replies = iter(["x", " R ", "scissors", "p", "r", "s", "p"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(replies))
    monkeypatch.setattr(rps, "random_throw", lambda: "paper")
    assert rps.play_against(rps.beat_last) == {"win": 5, "lose": 1, "tie": 0}
    screen = capsys.readouterr().out
    assert "You: 2  Computer: 1  Ties: 0" in screen
    assert screen.startswith("That is not a throw")
    assert screen.endswith("You win the match!\n")


def test_the_file_runs_alone_and_reveals_its_opponent_last(tmp_path):
    copy = tmp_path / "game.py"
    shutil.copy(rps.__file__, copy)
    typed = "r\nr\np\ns\ns\n" * 100
    command = [sys.executable, "-S", copy]
    lines = subprocess.check_output(command, input=typed, encoding="utf-8").splitlines()
    assert lines[0].startswith("Rock beats scissors")
    assert "the match" in lines[-2]
    assert lines[-1].removeprefix("You were playing ").rstrip(".") in rps.STRATEGIES
