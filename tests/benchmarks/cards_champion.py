"""The card champion's win share, on its main table and away from it.

python -m tests.benchmarks.cards_champion [main|others] [GAMES]
"""

import random
import sys
import time
from multiprocessing import Pool
from statistics import mean

from parlor_teach.arena.results import wilson_interval
from parlor_teach.cards import NO_THANKS, STRATEGIES, CardGame, Rules
from parlor_teach.cards.strategies import price, take_if
from parlor_teach.game import fresh, play_game


def by_face(view):
    return take_if(-view.card - view.pot <= 15, view)


def hoarder(view):
    return take_if(price(view) <= view.pot * (1 + 12 / (1 + view.passes[view.seat])), view)


def milker(view):
    """Sends a card that suits it round again, while the others would not want it."""
    free = price(view) <= 0 and view.pot < -view.card / 3 and min(view.passes) > 1
    return take_if(not free and price(view) <= 2 * view.pot + 6, view)


def moody(view):
    return take_if(price(view) - view.pot <= random.gauss(14, 8), view)


LISTED = [STRATEGIES[name] for name in ("careful", "bold", "patient", "eager")]
OUTSIDERS = [by_face, hoarder, milker, moody, STRATEGIES["random"], STRATEGIES["always_take"]]
TABLES = {
    "main": [("3 players, the listed rivals", 3, Rules(), LISTED)],
    "others": [
        ("3 players, outsiders", 3, Rules(), OUTSIDERS),
        ("3 players, the best outsiders", 3, Rules(), OUTSIDERS[1:4]),
        *((f"{n} players, all rivals", n, Rules(), LISTED + OUTSIDERS) for n in (2, 4, 5, 6, 7, 8)),
        *((f"{n} players, No Thanks!", n, NO_THANKS, LISTED + OUTSIDERS) for n in (3, 5, 7)),
    ],
}


def one_game(name, number, players, rules, rivals):
    random.seed(number)
    player, seconds, seat = fresh(STRATEGIES[name]), [], number % players

    def timed(view):
        started = time.process_time()
        move = player(view)
        seconds.append(time.process_time() - started)
        return move

    seats = random.sample(rivals, players - 1)
    seats.insert(seat, timed)
    winners = play_game(CardGame(players, rules=rules), seats).winners
    return (seat in winners) / len(winners), seconds


def main(which="main", games=None):
    games = int(games or (1000 if which == "main" else 120))
    with Pool() as pool:
        for label, *table in TABLES[which]:
            for name in ("champion", "bold"):
                played = pool.starmap(one_game, [(name, n, *table) for n in range(games)])
                share = mean(points for points, _seconds in played)
                seconds = [each for _points, times in played for each in times]
                print(
                    "{}, {}: {:.1%} ({:.1%} to {:.1%}) of {} games;".format(
                        label, name, share, *wilson_interval(share, games), games
                    ),
                    f"mean {1000 * mean(seconds):.1f} ms, slowest {1000 * max(seconds):.0f} ms",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
