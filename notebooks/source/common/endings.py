"""Does a game name the right winner? Judged by comparing its endings, whatever their wording."""

import re

from parlor_teach.judging.trial import Attempt
from parlor_teach.text.phrasebook import Phrasebook
from parlor_teach.text.translation import N_, languages

_ = Phrasebook.beside(__file__)

# Translators: a pattern for the usual ways to tell the player that they have won.
PRAISE = N_(r"\byou (wins?|won)\b|winner\W+(is )?you\b")


class Endings:
    def __init__(self) -> None:
        self._seen: dict[bool, set[str]] = {True: set(), False: set()}

    def add(self, attempt: Attempt, words: str, *, won: bool) -> None:
        self._seen[won].add(words)
        wins, losses = self._seen[True], self._seen[False]
        if wins & losses:
            problem = _("`{call}` ends with the same words whether you win or lose.")
            raise attempt.wrong(problem, "same-ending")
        if wins and losses and all(map(praises, losses)) and not any(map(praises, wins)):
            raise attempt.wrong(_("`{call}` names the wrong winner."), "wrong-winner")


def praises(words: str) -> bool:
    """In any of the course's languages, so that an answer gets the same verdict in each."""
    return any(re.search(_(PRAISE, each), words) for each in languages())
