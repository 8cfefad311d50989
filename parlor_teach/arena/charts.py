"""Charts, shown as SVG inside an image, which survives saving in an untrusted notebook."""

import re
import sys
from collections.abc import Mapping
from html import escape
from typing import Any
from xml.etree.ElementTree import canonicalize

import pygal
from pygal.style import Style

from parlor_teach.text.message import show
from parlor_teach.text.output import Output, svg_url
from parlor_teach.text.translation import _

# pygal adds an import hook for its maps that lacks `find_spec`, which breaks other libraries.
sys.meta_path[:] = [hook for hook in sys.meta_path if type(hook).__name__ != "PluginImportFixer"]

MOST_PILES = 300
ACROSS, SQUARE = 20, 34
STYLE = Style(
    background="#f4f6fb",
    colors=("#818cf8",),
    ci_colors=("#1e293b",),
    font_family="sans-serif",
    **dict.fromkeys(["label_font_size", "major_label_font_size", "value_font_size"], 14),
)
_LOOK = {
    "y_labels": [0, 0.25, 0.5, 0.75, 1],
    "value_formatter": lambda rate: f"{rate:.1%}".replace(".0%", "%"),
    "show_legend": False,
    "show_y_guides": False,
    "width": 600,
    "explicit_size": True,
    "style": STYLE,
    "js": [],
    "no_prefix": True,
}


def rate_chart(rates: Mapping[str, float], title: str = "") -> None:
    """Show a bar for each name. Rates run from 0 to 1."""
    if not isinstance(rates, Mapping) or not all(map(_is_rate, rates.values())):
        problem = _("rate_chart needs a dictionary of numbers from 0 to 1, not {got}.")
        raise ValueError(problem.format(got=show(rates)))
    rate_picture(rates, title).show()


def rate_picture(rates: Mapping[str, float], title: str, height: int = 320) -> Output:
    chart = pygal.Bar(print_values=True, print_values_position="top", height=height, **_LOOK)
    chart.range = (0, 1.1)
    chart.add("", list(rates.values()))
    return _drawn(chart, rates, title)


def interval_chart(bars: Mapping[str, tuple[float, ...]], title: str = "") -> Output:
    """Each bar is a rate, and the two ends of its error bar. The first is at the top."""
    rates = {name: bar[0] for name, bar in bars.items()}
    chart = pygal.HorizontalBar(height=70 + 32 * len(bars) + 40 * bool(title), **_LOOK)
    chart.range, chart.truncate_label = (0, 1), 30
    values = [
        {"value": rate, "ci": {"low": low, "high": high}} for rate, low, high in bars.values()
    ]
    chart.add("", values[::-1])
    return _drawn(chart, rates, title, upwards=True)


def _drawn(chart: Any, rates: Mapping[str, float], title: str, upwards: bool = False) -> Output:
    chart.title = title or None
    chart.x_labels = [str(name) for name in (reversed(list(rates)) if upwards else rates)]
    chart.uuid = "rates"  # random by default, and built notebooks have to be the same every time
    drawing = chart.render_tree()
    for definitions in drawing.findall("defs"):
        for script in definitions.findall("script"):
            definitions.remove(script)
    svg = canonicalize(pygal.etree.etree.tostring(drawing))
    # The last digits of a float differ between machines.
    svg = re.sub(r"(\d\.\d{3})\d{4,}", r"\1", svg)
    words = ", ".join(f"{name} {rate:.1%}" for name, rate in rates.items())
    return _picture(svg, f"{title}: {words}" if title else words)


def _is_rate(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value <= 1


def table_picture(table: Mapping[int, bool]) -> None:
    """Show a square for each pile from 1 up: dark where the player to move loses."""
    if not isinstance(table, Mapping) or not all(
        isinstance(pile, int) and isinstance(wins, bool) for pile, wins in table.items()
    ):
        problem = _("table_picture needs a dictionary from piles to True or False, not {got}.")
        raise ValueError(problem.format(got=show(table)))
    piles = sorted(pile for pile in table if pile > 0)
    if len(piles) > MOST_PILES:
        raise ValueError(_("table_picture draws up to {most} piles.").format(most=MOST_PILES))
    squares = "".join(_square(index, pile, table[pile]) for index, pile in enumerate(piles))
    width, height = ACROSS * SQUARE + 2, -(-len(piles) // ACROSS) * SQUARE + 2
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-size="13" text-anchor="middle">{squares}</svg>'
    )
    losing = ", ".join(str(pile) for pile in piles if not table[pile])
    words = _("Dark squares, where the player to move loses: {piles}").format(piles=losing)
    _picture(svg, words).show()


def _square(index: int, pile: int, wins: bool) -> str:
    x, y = index % ACROSS * SQUARE + 2, index // ACROSS * SQUARE + 2
    fill, ink = ("#e4e8f4", "#1e293b") if wins else ("#9a3412", "#fff")
    return (
        f'<rect x="{x}" y="{y}" width="32" height="32" rx="{4 if wins else 16}" fill="{fill}"/>'
        f'<text x="{x + 16}" y="{y + 21}" fill="{ink}">{pile}</text>'
    )


def _picture(svg: str, words: str) -> Output:
    return Output(words, f'<img src="{svg_url(svg)}" alt="{escape(words)}">')
