"""What the champion expected, and why, in words for the person who is playing it."""

from math import exp

from parlor_teach.rps.champion import Champion
from parlor_teach.rps.clues import Clue, Echo, Habit
from parlor_teach.rps.commentary import THROW_NAMES
from parlor_teach.rps.rules import THROWS
from parlor_teach.text.translation import N_, _, ngettext

# The champion's "mine" is the reader's "it".
WHO = (N_("it"), N_("you"))
WATCHED = {
    "mine": N_("its last throws"),
    "theirs": N_("your last throws"),
    "both": N_("the last rounds"),
    "result": N_("the last result"),
}
TURNS = (
    N_("Its best clue: {clue}."),
    N_("Its best clue: you tend to beat {clue}."),
    N_("Its best clue: you tend to lose to {clue}."),
)


def reasoning(champion: Champion) -> str:
    """About the throw that it has just made."""
    expected = max((0, 1, 2), key=champion.chances.__getitem__)
    backers = [
        (trust[turn] + exp(form[turn] / 10) / 100, number, turn)
        for number, (guess, trust, form) in enumerate(
            zip(champion.guesses, champion.trust, champion.form, strict=True)
        )
        for turn in (0, 1, 2)
        if (expected - turn) % 3 in guess and trust[turn] > 0
    ]
    if not backers:
        return _("It had no clue yet, so it guessed.")
    _weight, number, turn = max(backers)
    clue = _described(champion.clues[number // 2], _(WHO[number % 2]))
    words = _("It expected {throw}, {chance:.0%} sure.") + " " + _(TURNS[turn])
    throw = _(THROW_NAMES[THROWS[expected]])
    return words.format(throw=throw, chance=champion.chances[expected], clue=clue)


def _described(clue: Clue, who: str) -> str:
    if isinstance(clue, Echo):
        words = ngettext("what {who} threw last", "what {who} threw {n} rounds ago", clue.length)
        return words.format(who=who, n=clue.length)
    if isinstance(clue, Habit) and not clue.length:
        return _("what {who} threw most often").format(who=who)
    if isinstance(clue, Habit):
        words = _("what {who} usually threw after the same pattern in {watched}")
    else:
        words = _("what {who} threw the last time that {watched} went like this")
    return words.format(who=who, watched=_(WATCHED[clue.watch]))
