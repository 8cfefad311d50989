"""Rock-paper-scissors against a secret opponent. First to five wins."""

import random
from collections.abc import Callable
from typing import TypeAlias

History: TypeAlias = list[tuple[str, str]]
Strategy: TypeAlias = Callable[[History], str]

THROWS = ["rock", "paper", "scissors"]
FULL_NAMES = {"r": "rock", "p": "paper", "s": "scissors"}
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
LOSES_TO = {"scissors": "rock", "rock": "paper", "paper": "scissors"}
REMARKS = {"win": "You win the round.", "lose": "You lose the round.", "tie": "A tie."}


def announce(name: str, throw: str) -> str:
    return f"{name} threw {throw}!"


def tidy(text: str) -> str:
    return text.strip().lower()


def full_name(word: str) -> str:
    if word in FULL_NAMES:
        return FULL_NAMES[word]
    return word


def is_throw(word: str) -> bool:
    return word in THROWS


def random_throw() -> str:
    return random.choice(THROWS)


def outcome(mine: str, theirs: str) -> str:
    if mine == theirs:
        return "tie"
    if BEATS[mine] == theirs:
        return "win"
    return "lose"


def ask_throw() -> str:
    while True:
        word = full_name(tidy(input("Your throw (r, p or s): ")))
        if is_throw(word):
            return word
        print("That is not a throw. Try again.")


def play_round(mine: str, theirs: str) -> str:
    result = outcome(mine, theirs)
    print(announce("You", mine))
    print(announce("The computer", theirs))
    print(REMARKS[result])
    return result


def match_is_over(scores: dict[str, int]) -> bool:
    return scores["win"] >= 5 or scores["lose"] >= 5


def show_scores(scores: dict[str, int]) -> None:
    print("You:", scores["win"], " Computer:", scores["lose"], " Ties:", scores["tie"])


def show_winner(scores: dict[str, int]) -> None:
    if scores["win"] > scores["lose"]:
        print("You win the match!")
    else:
        print("The computer wins the match.")


def always_same(history: History) -> str:
    if len(history) == 0:
        return random_throw()
    mine, theirs = history[0]
    return mine


def random_strategy(history: History) -> str:
    return random_throw()


def beat_last(history: History) -> str:
    if len(history) == 0:
        return random_throw()
    mine, theirs = history[-1]
    return LOSES_TO[theirs]


def cycle(history: History) -> str:
    return THROWS[len(history) % 3]


def copy_own_last(history: History) -> str:
    if len(history) == 0:
        return random_throw()
    mine, theirs = history[-1]
    return mine


def favourite(history: History) -> str:
    their_throws = []
    for mine, theirs in history:
        their_throws.append(theirs)
    return max(their_throws, key=their_throws.count)


def statistical(history: History) -> str:
    if len(history) == 0:
        return random_throw()
    return LOSES_TO[favourite(history)]


def psychological(history: History) -> str:
    if len(history) == 0:
        return random_throw()
    mine, theirs = history[-1]
    result = outcome(mine, theirs)
    if result == "tie":
        return BEATS[mine]
    if result == "lose":
        return mine
    return random.choice([BEATS[mine], LOSES_TO[mine]])


STRATEGIES: dict[str, Strategy] = {
    "always_same": always_same,
    "random_strategy": random_strategy,
    "beat_last": beat_last,
    "cycle": cycle,
    "copy_own_last": copy_own_last,
    "statistical": statistical,
    "psychological": psychological,
}


def play_against(strategy: Strategy) -> dict[str, int]:
    scores = {"win": 0, "lose": 0, "tie": 0}
    history: History = []
    while not match_is_over(scores):
        computer_throw = strategy(history)
        your_throw = ask_throw()
        result = play_round(your_throw, computer_throw)
        scores[result] += 1
        history.append((computer_throw, your_throw))
        show_scores(scores)
    show_winner(scores)
    return scores


def play_secret(strategies: dict[str, Strategy]) -> None:
    name = random.choice(list(strategies))
    play_against(strategies[name])
    print(f"You were playing {name}.")


if __name__ == "__main__":
    print("Rock beats scissors, scissors beat paper, and paper beats rock.")
    print("A won round is one point, and a tie is none. First to five wins.")
    play_secret(STRATEGIES)
