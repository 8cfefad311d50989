"""How a learner's rock-paper-scissors starts."""

import random

from parlor_teach.procedural.rps import History, Strategy
from parlor_teach.tutor.own_game.my import my

OPPONENTS: dict[str, Strategy] = {
    "random_strategy": my.random_strategy,
    "always_same": my.always_same,
    "copy_own_last": my.copy_own_last,
    "beat_last": my.beat_last,
    "cycle": my.cycle,
    "statistical": my.statistical,
    "psychological": my.psychological,
    "my_strategy": my.my_strategy,
}


class WithTuples:
    """A strategy may look a round up in a dictionary, and for that the round must be a tuple."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy

    def __call__(self, history: History) -> str:
        return self.strategy([(mine, theirs) for mine, theirs in history])


def ask_opponent() -> str:
    print("Opponents:", ", ".join(OPPONENTS))
    name = input("Type one, or secret, or just press Enter: ").strip().lower()
    if name in OPPONENTS or name == "secret":
        return name
    if name != "":
        print(f"Nobody is called {name}, so the computer will throw at random.")
    return "random_strategy"


def play() -> None:
    name = ask_opponent()
    print("First to five wins.", my.chant())
    if name == "random_strategy":
        scores = my.play_match()
        print(my.score_line(scores["win"], scores["lose"]))
    elif name == "secret":
        my.play_secret(OPPONENTS)
    else:
        my.play_against(OPPONENTS[name])


def play_with_class() -> None:
    name = ask_opponent()
    if name == "secret":
        name = random.choice(list(OPPONENTS))
    print("First to five wins.", my.chant())
    my.Match(5).run(OPPONENTS[name])
    print(f"You were playing {name}.")
