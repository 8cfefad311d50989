"""The champion and Greenberg, against the 43 bots of the International RoShamBo Competition.

python -m tests.benchmarks.rps_champion [MATCHES]      (needs the `benchmark` extra; not Windows)
"""

import ctypes
import random
import sys
import time
from multiprocessing import Pool
from statistics import mean, stdev

import pyspiel

from parlor_teach.game import fresh
from parlor_teach.rps import STRATEGIES, THROWS

ROUNDS = 1000
GAME = f"repeated_game(stage_game=matrix_rps(),num_repetitions={ROUNDS})"


def one_match(player, rival, seed):
    """Net wins, and the seconds that `player` spent."""
    ctypes.CDLL(None).srandom(seed)  # the bots draw on C's generator
    random.seed(seed)
    state, history, net, seconds = pyspiel.load_game(GAME).new_initial_state(), [], 0, 0
    ours = fresh(STRATEGIES[player]) if player in STRATEGIES else None
    bots = [ours or pyspiel.make_roshambo_bot(0, player), pyspiel.make_roshambo_bot(1, rival)]
    for _round in range(ROUNDS):
        started = time.process_time()
        mine = THROWS.index(ours(history)) if ours else bots[0].step(state)
        seconds += time.process_time() - started
        theirs = bots[1].step(state)
        state.apply_actions([mine, theirs])
        history.append((THROWS[mine], THROWS[theirs]))
        net += (0, 1, -1)[mine - theirs]
    return net, seconds


def main(matches=30):
    rivals, seeds = sorted(pyspiel.roshambo_bot_names()), range(1, int(matches) + 1)
    with Pool() as pool:
        for player in ("champion", "greenberg"):
            played = {
                rival: pool.starmap(one_match, [(player, rival, seed) for seed in seeds])
                for rival in rivals
            }
            nets = {rival: [net for net, _seconds in each] for rival, each in played.items()}
            by_seed = list(map(mean, zip(*nets.values(), strict=True)))
            seconds = mean(each for row in played.values() for _net, each in row)
            worst = sorted((round(mean(each), 1), rival) for rival, each in nets.items())[:3]
            print(
                f"{player}: {mean(by_seed):.1f} ± {1.96 * stdev(by_seed) / len(seeds) ** 0.5:.1f} "
                f"net wins in {ROUNDS}; {1000 * seconds / ROUNDS:.2f} ms a throw; worst: {worst}",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
