import subprocess
import sys


def test_the_file_plays_a_whole_game():
    command = [sys.executable, "-m", "parlor_teach.procedural.nim"]
    typed = "tricky\n HARD \nabc\n0\n" + "1\n" * 200
    screen = subprocess.check_output(command, input=typed, encoding="utf-8")
    assert "Type a whole number from 1 to" in screen
    assert "You may take from 1 to" in screen
    assert "The computer takes" in screen
    assert "The winner: " in screen.splitlines()[-1]
