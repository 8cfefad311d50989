"""The finished rounds, as one player sees them."""

from collections import Counter
from collections.abc import Sequence
from typing import NoReturn

from parlor_teach.text.translation import _

Round = tuple[str, str]  # (mine, theirs)


class History(list[Round]):
    """A list that only the match adds to, so no strategy needs a copy of it every turn."""

    _their_throws: Counter[str] | None = None  # counted from when a strategy first asks

    def _refuse(self, *_args: object, **_options: object) -> NoReturn:
        raise TypeError(_("A strategy may read the history, but it may not change it."))

    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __reduce__(self) -> tuple[type["History"], tuple[list[Round]]]:
        return History, (list(self),)  # copying would otherwise go through `append`

    def __deepcopy__(self, _memo: object) -> "History":
        return History(self)  # its rounds cannot change, so they can be shared


def remember(history: History, mine: str, theirs: str) -> None:
    list.append(history, (mine, theirs))
    if history._their_throws is not None:
        history._their_throws[theirs] += 1


def their_throws(history: Sequence[Round]) -> Counter[str]:
    """In the order first thrown. A match keeps a running count, so asking every round is cheap."""
    if isinstance(history, History) and history._their_throws is not None:
        return history._their_throws
    counts = Counter(theirs for _mine, theirs in history)
    if isinstance(history, History):
        history._their_throws = counts
    return counts
