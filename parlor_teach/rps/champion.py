"""The champion. It listens to many clues, and learns as it plays which of them to believe.

A rival may throw what a clue guesses, or what beats that, or what loses to it. So each guess is
tried in all three turns, and two judges weigh them: one slow and careful, one quick to change.
"""

import random
from collections.abc import Sequence
from math import exp

from parlor_teach.rps.clues import Guess, Past, all_clues
from parlor_teach.rps.history import Round
from parlor_teach.rps.rules import THROWS

POINTS = (0, 1, -1)  # for a throw that is the same as the rival's, one after it, or two after it
STEP, TRUST_KEPT, FORM_KEPT, RECORD_KEPT = 0.01, 0.999, 0.97, 0.99


def shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [each / total for each in weights]


def best_reply(chances: Sequence[float]) -> int:
    """The throw that wins most often and loses least. Equal ones are picked at random."""
    gains = [chances[t - 1] - chances[t - 2] + random.random() / 1e6 for t in (0, 1, 2)]
    return gains.index(max(gains))


class Champion:
    def __init__(self) -> None:
        self.past: Past = {"mine": [], "theirs": [], "both": [], "result": []}
        self.clues = all_clues()
        self.trust = [[0.0] * 3 for _guess in range(2 * len(self.clues))]  # the slow judge's
        self.form = [[0.0] * 3 for _guess in self.trust]  # the quick judge's: recent points
        self.records = [0.0, 0.0]  # how each judge's own replies would have done
        self._predict()

    def __call__(self, history: Sequence[Round]) -> str:
        if len(history) < len(self.past["mine"]):
            Champion.__init__(self)  # a new match
        for mine, theirs in history[len(self.past["mine"]) :]:
            self._learn(THROWS.index(mine), THROWS.index(theirs))
            self._predict()
        return THROWS[best_reply(self.chances)]

    def _predict(self) -> None:
        self.guesses: list[Guess] = [
            each for clue in self.clues for each in clue.guesses(self.past)
        ]
        evidence, votes = [0.0] * 3, [1e-9] * 3
        best_form = max(map(max, self.form))
        for guess, trust, form in zip(self.guesses, self.trust, self.form, strict=True):
            for throw in guess:
                for turn in (0, 1, 2):
                    evidence[throw + turn - 3] += trust[turn]
                    votes[throw + turn - 3] += exp((form[turn] - best_form) / 2)
        self.slow, self.quick = shares([exp(e - max(evidence)) for e in evidence]), shares(votes)
        say = shares([exp(0.3 * (each - max(self.records))) for each in self.records])
        self.chances = [say[0] * self.slow[t] + say[1] * self.quick[t] for t in (0, 1, 2)]

    def _learn(self, mine: int, theirs: int) -> None:
        surprise = [STEP * ((throw == theirs) - self.slow[throw]) for throw in (0, 1, 2)]
        points = [POINTS[(throw + 1 - theirs) % 3] for throw in (0, 1, 2)]  # for expecting each
        for guess, trust, form in zip(self.guesses, self.trust, self.form, strict=True):
            for turn in (0, 1, 2):
                trust[turn] *= TRUST_KEPT
                form[turn] *= FORM_KEPT
                for throw in guess:
                    trust[turn] += surprise[throw + turn - 3]
                    form[turn] += points[throw + turn - 3]
        for judge, chances in enumerate((self.slow, self.quick)):
            self.records[judge] *= RECORD_KEPT
            self.records[judge] += POINTS[best_reply(chances) - theirs]
        for clue in self.clues:
            clue.learn(mine, theirs)
        facts = (mine, theirs, 3 * mine + theirs, (mine - theirs) % 3)
        for rounds, fact in zip(self.past.values(), facts, strict=True):
            rounds.append(fact)
