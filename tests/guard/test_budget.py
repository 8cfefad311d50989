import time
from threading import Event

from parlor_teach.guard import budget
from parlor_teach.guard.budget import Budget


def test_waiting_costs_nothing(monkeypatch):
    monkeypatch.setattr(budget, "TIME_LIMIT", 0.1)
    allowed = Budget()
    Event().wait(0.3)
    assert not allowed.is_spent()


def test_steps_run_out_at_the_same_one_however_slow_the_computer(monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS", 500)

    def steps_taken(pause):
        allowed, steps = Budget(), 0
        while not allowed.is_spent():
            steps += 1
            time.sleep(pause)
        return steps

    assert 500 <= steps_taken(0) == steps_taken(0.001) < 550


def test_a_few_long_steps_run_out_too(monkeypatch):
    monkeypatch.setattr(budget, "TIME_LIMIT", 0.01)
    allowed = Budget()
    assert any(sum(range(10**5)) and allowed.is_spent() for _step in range(10_000))
