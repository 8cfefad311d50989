"""What the card game will not accept, and why."""

from collections.abc import Iterable, Sequence
from itertools import islice

from parlor_teach.cards.rules import CARDS, PLAYER_COUNTS, Rules
from parlor_teach.guard.legality import require_count
from parlor_teach.text.message import show
from parlor_teach.text.translation import _

MOST_PASSES = 99


def deck_as_list(deck: Iterable[int]) -> list[int]:
    if isinstance(deck, str) or not isinstance(deck, Iterable):
        raise ValueError(_("A deck is a list of cards, not {deck}.").format(deck=show(deck)))
    return list(islice(deck, len(CARDS) + 1))  # one too many is enough to refuse it


def require_deal(players: object, deck: Sequence[int], rules: object) -> None:
    if type(players) is not int or players not in PLAYER_COUNTS:
        problem = _("Pass the Negatives is for 2 to 8 players, not {players}.")
        raise ValueError(problem.format(players=show(players)))
    for place, card in enumerate(deck):
        if type(card) is not int or card not in CARDS:
            problem = _("{card} is not a card. The cards are the whole numbers from -3 to -35.")
            raise ValueError(problem.format(card=show(card)))
        if card in deck[:place]:
            raise ValueError(_("The deck has {card} in it twice.").format(card=card))
    if len(deck) <= _checked(rules).removed:
        problem = _("There is no card to draw: the deck has {cards}, and {removed} are removed.")
        raise ValueError(problem.format(cards=len(deck), removed=_checked(rules).removed))


def _checked(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        problem = _("rules= needs Rules(…) or NO_THANKS, not {rules}.")
        raise ValueError(problem.format(rules=show(rules)))
    require_count("removed", rules.removed, 0, len(CARDS) - 1)
    require_count("passes", 0 if rules.passes is None else rules.passes, 0, MOST_PASSES)
    if not isinstance(rules.taker_draws, bool):
        problem = _("taker_draws must be True or False, not {value}.")
        raise ValueError(problem.format(value=show(rules.taker_draws)))
    return rules


def require_seat(seat: object, players: int) -> int:
    if type(seat) is not int or not 0 <= seat < players:
        problem = _("This game has seats 0 to {last}, not {seat}.")
        raise ValueError(problem.format(last=players - 1, seat=show(seat)))
    return seat


def require_move(move: object, legal: Sequence[str]) -> None:
    if move in legal:
        return
    if not legal:
        raise ValueError(_("The game is over."))
    if move == "pass":
        raise ValueError(_("A player with no pass cards has to take."))
    raise ValueError(_('A move is "take" or "pass", not {move}.').format(move=show(move)))
