"""Random rock-paper-scissors through our loop and through its peers'. Each is the best of five.

python -m tests.benchmarks.loop      (needs the `benchmark` extra)
"""

import random
import timeit

import pyspiel
from pettingzoo.classic import rps_v2

from parlor_teach import rps
from parlor_teach.game import play_game


def ours(rounds):
    play_game(rps.Match(rounds=rounds), [rps.random_strategy] * 2)


def open_spiel(rounds):
    game = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={rounds})")
    state = game.new_initial_state()
    while not state.is_terminal():
        first, second = state.legal_actions(0), state.legal_actions(1)
        state.apply_actions([random.choice(first), random.choice(second)])


def petting_zoo(rounds):
    game = rps_v2.env(max_cycles=rounds)
    game.reset()
    for _agent in game.agent_iter():
        _seen, _reward, ended, cut_short, _info = game.last()
        game.step(None if ended or cut_short else random.randrange(3))


def rate(play, rounds, matches):
    return rounds * matches / min(timeit.repeat(lambda: play(rounds), number=matches, repeat=5))


if __name__ == "__main__":
    for play in (ours, open_spiel, petting_zoo):
        print(f"{play.__name__}: {rate(play, 1000, 30):,.0f} rounds a second")
    for rounds in (10_000, 100_000):
        print(f"ours, one match of {rounds:,}: {rounds / rate(ours, rounds, 1):.3f} s")
