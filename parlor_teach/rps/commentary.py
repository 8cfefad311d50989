"""How a match is put into words, on the board and in the terminal alike."""

from collections.abc import Sequence

from parlor_teach.rps.history import Round
from parlor_teach.rps.opponents import HABITS
from parlor_teach.rps.rules import outcome
from parlor_teach.text.translation import N_, _

THROW_NAMES = {"rock": N_("Rock"), "paper": N_("Paper"), "scissors": N_("Scissors")}
RESULT_NAMES = {"win": N_("won"), "lose": N_("lost"), "tie": N_("tied")}
HOW_IT_WINS = {
    "rock": N_("Rock blunts scissors."),
    "paper": N_("Paper wraps rock."),
    "scissors": N_("Scissors cut paper."),
}


def round_report(mine: str, theirs: str) -> str:
    result = outcome(mine, theirs)
    if result == "win":
        return _("{reason} You win the round.").format(reason=_(HOW_IT_WINS[mine]))
    if result == "lose":
        return _("{reason} You lose the round.").format(reason=_(HOW_IT_WINS[theirs]))
    return _("The same throw. It's a tie.")


def tally(history: Sequence[Round]) -> dict[str, int]:
    results = [outcome(*each) for each in history]
    return {result: results.count(result) for result in RESULT_NAMES}


def match_report(history: Sequence[Round], rival: str) -> str:
    """The end of a first-to-so-many match."""
    count = tally(history)
    if count["win"] > count["lose"]:
        return _("You win the match, {win} to {lose}!").format_map(count)
    return _("{name} wins the match, {lose} to {win}.").format(name=rival, **count)


def reveal(name: str) -> str:
    return _("You were playing {name}. {habit}").format(name=name, habit=_(HABITS[name]))
