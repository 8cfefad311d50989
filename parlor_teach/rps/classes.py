"""Rock-paper-scissors as lesson 08 builds it. The lesson takes its model answers from here."""

from parlor_teach.procedural import rps as my
from parlor_teach.procedural import rps as ready


class Match:
    def __init__(self, target: int) -> None:
        self.target = target
        self.scores = {"win": 0, "lose": 0, "tie": 0}
        self.history: ready.History = []

    def is_over(self) -> bool:
        return self.scores["win"] >= self.target or self.scores["lose"] >= self.target

    def play(self, your_throw: str, computer_throw: str) -> None:
        result = my.play_round(your_throw, computer_throw)
        self.scores[result] += 1
        self.history.append((computer_throw, your_throw))

    def run(self, strategy: ready.Strategy) -> None:
        while not self.is_over():
            computer_throw = strategy(self.history)
            self.play(my.ask_throw(), computer_throw)
            ready.show_scores(self.scores)
        ready.show_winner(self.scores)
