"""What people type, reduced to what they meant."""

import re
import unicodedata
from collections.abc import Collection

from parlor_teach.support.message import show
from parlor_teach.support.translation import _


def plain(text: str) -> str:
    """Without capitals, outer spaces or full-width forms."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


def plain_name(text: str) -> str:
    """`Beat last`, `beat-last` and `beat_last` are one name."""
    return "_".join(plain(text).replace("-", " ").split())


def one_of(choices: Collection[str], typed: object) -> str:
    if isinstance(typed, str) and plain_name(typed) in choices:
        return plain_name(typed)
    problem = _("There is nothing called {typed} here. Choose one of: {choices}.")
    raise ValueError(problem.format(typed=show(typed), choices=", ".join(choices)))


def whole_number(text: str) -> int | None:
    """None for anything else, and for more digits than any game could use."""
    return int(plain(text)) if re.fullmatch(r"[+-]?\d{1,18}", plain(text)) else None
