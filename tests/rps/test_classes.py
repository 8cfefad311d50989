from parlor_teach.rps.classes import Match


def test_a_match_runs_to_its_target_and_keeps_the_computers_view(monkeypatch, capsys):
    replies, seen = iter(["r", "nonsense", "s", "p", "P"]), []
    monkeypatch.setattr("builtins.input", lambda prompt: next(replies))

    def always_rock(history):
        seen.append(len(history))
        return "rock"

    match = Match(2)
    match.run(always_rock)
    assert match.scores == {"win": 2, "lose": 1, "tie": 1}
    assert match.history == [("rock", each) for each in ("rock", "scissors", "paper", "paper")]
    assert seen == [0, 1, 2, 3]
    assert "You: 2  Computer: 1  Ties: 1" in capsys.readouterr().out
    assert not Match(2).is_over()
