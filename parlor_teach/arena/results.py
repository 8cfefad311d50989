"""A tournament's results: who won how much, how sure that is, and how it is shown."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape
from itertools import product
from math import sqrt
from typing import NamedTuple

from parlor_teach.arena.charts import FONT_SIZE, interval_chart
from parlor_teach.arena.labels import width_of
from parlor_teach.arena.referee import Outcome
from parlor_teach.text.message import Message, say
from parlor_teach.text.output import html_table, paragraph
from parlor_teach.text.translation import _

Z = 1.96  # standard deviations that hold 95%
WIDEST_GRID = 12
ROOM_FOR_HEADINGS = 800  # pixels; beyond it, the grid's columns go by numbers


class Standing(NamedTuple):
    name: str
    share: float
    low: float
    high: float
    games: int
    forfeits: int

    @property
    def interval(self) -> str:
        return _("{low:.1%} to {high:.1%}").format(low=self.low, high=self.high)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """Sound near 0 and 1, and for few games. Shared wins make it a little too wide."""
    centre = share + Z * Z / (2 * games)
    spread = Z * sqrt(share * (1 - share) / games + Z * Z / (4 * games * games))
    scale = 1 + Z * Z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


class Results:
    """A win that several share is split between them."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        # By (entry, an entry at the same table). An entry paired with itself is its total.
        self._points: dict[tuple[str, str], float] = defaultdict(float)
        self._games: Counter[tuple[str, str]] = Counter()
        self._forfeits: Counter[str] = Counter()
        self._first_reasons: dict[str, Sequence[Message]] = {}

    def add(self, outcome: Outcome) -> None:
        for name, other in product(outcome.seating, repeat=2):
            self._games[name, other] += 1
            if name in outcome.winners:
                self._points[name, other] += 1 / len(outcome.winners)
        for name, reasons in outcome.forfeits.items():
            self._forfeits[name] += 1
            self._first_reasons.setdefault(name, reasons)

    @property
    def standings(self) -> list[Standing]:
        return sorted((self.against(name, name) for name in self._names), key=lambda s: -s.share)

    @property
    def shares(self) -> dict[str, float]:
        return {each.name: each.share for each in self.standings}

    def against(self, name: str, rival: str) -> Standing:
        """How `name` did in the games that `rival` also played."""
        games = self._games[name, rival]
        share = min(1.0, self._points[name, rival] / games) if games else 0.0
        low, high = wilson_interval(share, games) if games else (0.0, 1.0)
        return Standing(name, share, low, high, games, self._forfeits[name])

    def notices(self) -> list[Message]:
        heading = _("`{name}` forfeited {count} of its games. The first time:")
        return [
            line
            for name, reasons in self._first_reasons.items()
            for line in (say(heading, name=name, count=self._forfeits[name]), *reasons)
        ]

    def __repr__(self) -> str:
        lines = [f"{each.name}: {each.share:.1%} ({each.interval})" for each in self.standings]
        return "\n".join([*lines, *map(str, self.notices())])

    def _repr_html_(self) -> str:
        notices = "".join(paragraph(each.html()) for each in self.notices())
        grid = self.grid_html() if 2 < len(self._names) <= WIDEST_GRID else ""
        return self.table_html() + notices + self.chart_html() + grid

    def table_html(self) -> str:
        headings = ["", _("Strategy"), _("Win share"), _("95% interval"), _("Games")]
        standings = self.standings
        rows = [
            [place_of(each, standings), each.name, f"{each.share:.1%}", each.interval, each.games]
            for each in standings
        ]
        return html_table(headings, rows)

    def chart_html(self) -> str:
        return interval_chart({s.name: (s.share, s.low, s.high) for s in self.standings}).html

    def grid_html(self) -> str:
        names = [each.name for each in self.standings]
        across, down = names, names
        if width_of("".join(names), FONT_SIZE) > ROOM_FOR_HEADINGS:
            across = [f"#{number}" for number in range(1, len(names) + 1)]
            down = [f"{label} {name}" for label, name in zip(across, names, strict=True)]
        rows = [
            [label, *(self._cell(name, rival) for rival in names)]
            for label, name in zip(down, names, strict=True)
        ]
        caption = _("Head to head: the share that each row won, in its games with each column.")
        return paragraph(escape(caption)) + html_table(["", *across], rows)

    def _cell(self, name: str, rival: str) -> str:
        met = name != rival and self._games[name, rival]
        return f"{self.against(name, rival).share:.0%}" if met else "·"


def place_of(standing: Standing, standings: Sequence[Standing]) -> int:
    return 1 + sum(other.share > standing.share + 1e-9 for other in standings)
