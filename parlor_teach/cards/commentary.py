"""How a card game is put into words, on the board and in the terminal alike."""

from collections.abc import Sequence
from typing import NamedTuple

from parlor_teach.cards.game import View
from parlor_teach.cards.rules import Rules, cost
from parlor_teach.text.translation import N_, _, ngettext

TITLE = N_("Pass the Negatives")
USUAL_RIVAL = "bold"
RULE_NAMES = {"original": N_("original"), "no_thanks": N_("No Thanks!")}
RIVALS = (
    N_("Ace"),
    N_("Bramble"),
    N_("Clover"),
    N_("Dodger"),
    N_("Ember"),
    N_("Fig"),
    N_("Gizmo"),
    N_("Hazel"),
)


class Placing(NamedTuple):
    place: int  # equal scores share one
    seat: int
    score: int


def usual_name(seat: int, *, computer: bool) -> str:
    return _(RIVALS[seat]) if computer else _("Player {number}").format(number=seat + 1)


def rule_lines(rules: Rules) -> list[str]:
    lines = [
        _("Take the card and the pot, or put one pass card in the pot to pass it on."),
        _("With no pass cards left, you must take. The highest score wins."),
        _("Each card scores its number, and each pass card scores +1."),
        _("In a run, such as -15 -16 -17, only the card nearest zero counts."),
    ]
    if rules.removed:
        lines.append(_("Cards removed unseen: {count}.").format(count=rules.removed))
    return [*lines, _("Whoever takes a card draws the next.")] if rules.taker_draws else lines


def pass_cards(count: int) -> str:
    return ngettext("{count} pass card", "{count} pass cards", count).format(count=count)


def score_changes(view: View) -> dict[str, int]:
    """What each move would do to the score of the player whose turn it is."""
    lost = 0 if view.card is None else cost(view.card, view.hands[view.turn])
    return {"take": view.pot - lost, "pass": -1}


def draw_report(view: View, names: Sequence[str]) -> str:
    return _("{name} drew {card}.").format(name=names[view.turn], card=view.card)


def move_report(before: View, move: str, names: Sequence[str]) -> str:
    if move == "pass":
        words = _("{name} passed on {card}.")
    elif before.passes[before.turn] == 0:
        words = _("{name} had to take {card}, with {pot}.")
    else:
        words = _("{name} took {card}, with {pot}.")
    return words.format(name=names[before.turn], card=before.card, pot=pass_cards(before.pot))


def ranking(view: View) -> list[Placing]:
    scores = view.scores
    return sorted(
        Placing(1 + sum(other > points for other in scores), seat, points)
        for seat, points in enumerate(scores)
    )


def winner_report(view: View, names: Sequence[str]) -> str:
    winners = [names[each.seat] for each in ranking(view) if each.place == 1]
    words = _("The winner: {names}!") if len(winners) == 1 else _("The win is shared: {names}!")
    return words.format(names=_(", ").join(winners))
