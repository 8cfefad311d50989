"""Loading and charting 100,000 recorded rock-paper-scissors matches, the largest kind of record.

python -m tests.benchmarks.records
"""

import os
import tempfile
import time

from IPython.utils.capture import capture_output

from parlor_teach import rps
from parlor_teach.arena import my_games, my_record
from parlor_teach.game import play_game
from parlor_teach.storage.game_records import Occasion, record_game

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PARLOR_HOME"] = folder
        for _game in range(100_000):
            record_game(Occasion("rps", "cycle"), play_game(rps.Match(), [None, rps.cycle]), 0)
        started = time.perf_counter()
        games = my_games()
        loaded = time.perf_counter()
        with capture_output():
            my_record(games)
        charted = time.perf_counter()
        print(f"{len(games):,}: {loaded - started:.1f} s to load, {charted - loaded:.1f} to chart")
