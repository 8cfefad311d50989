"""What may be taken, and which piles are lost."""

from parlor_teach.text.message import show
from parlor_teach.text.translation import _


def require_pile(pile: object, smallest: int = 1) -> None:
    if type(pile) is not int or pile < smallest:
        problem = _("A pile is a whole number from {smallest} up, not {pile}.")
        raise ValueError(problem.format(smallest=smallest, pile=show(pile)))


def most_to_take(pile: int) -> int:
    return 1 if pile == 1 else pile // 2


def legal_takes(pile: int) -> range:
    require_pile(pile, smallest=0)
    return range(1, most_to_take(pile) + 1)


def losing_pile_within(pile: int) -> int:
    """The largest of 1, 3, 7, 15, … that is not above `pile`."""
    doublings = (pile + 1).bit_length() - 1
    return (1 << doublings) - 1


def is_losing(pile: int) -> bool:
    """For the player to move, if the other makes no mistake."""
    return pile == losing_pile_within(pile)
