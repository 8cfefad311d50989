"""Makes rich's drawings suit a notebook, which may be dark, and where Chinese is not on a grid."""

import colorsys
import os
import re
from typing import Any

from IPython.core.getipython import get_ipython
from rich.cells import cell_len

# The first width is for a saved notebook, whose sanitiser may drop the second.
TWO_COLUMNS = '<span style="display:inline-block;text-align:center;width:1.2em;width:2ch">{}</span>'
COLOUR_ON_THE_PAGE = re.compile(r'<span style="color: #(\w{6})(?![^"]*background)')
LEAST_LUMINANCE = 0.25  # 4.5 to 1 against the dark theme's greys, up to #212121


def suit_the_page() -> None:
    os.environ.setdefault("JUPYTER_COLUMNS", "72")  # which fits inside a verdict
    if (shell := get_ipython()) and shell.display_formatter:
        formatter = shell.display_formatter.mimebundle_formatter
        formatter.for_type_by_name("rich.jupyter", "JupyterRenderable", _redrawn)


def _redrawn(drawing: Any) -> dict[str, str]:
    html = COLOUR_ON_THE_PAGE.sub(_for_either_theme, drawing.html)
    return {"text/plain": drawing.text, "text/html": re.sub("[\u2e80-\uffef]", _on_the_grid, html)}


def _on_the_grid(found: re.Match[str]) -> str:
    return TWO_COLUMNS.format(found[0]) if cell_len(found[0]) == 2 else found[0]


def _for_either_theme(found: re.Match[str]) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(e / 255 for e in bytes.fromhex(found[1])))
    while _luminance(lighter := colorsys.hls_to_rgb(hue, lightness, saturation)) < LEAST_LUMINANCE:
        lightness += 0.02
    on_dark = bytes(round(each * 255) for each in lighter).hex()
    return (
        found[0]
        if on_dark == found[1]
        else f"{found[0]}; color: light-dark(#{found[1]}, #{on_dark})"
    )


def _luminance(colour: tuple[float, float, float]) -> float:
    """As the Web Content Accessibility Guidelines measure it."""
    red, green, blue = (e / 12.92 if e < 0.04045 else ((e + 0.055) / 1.055) ** 2.4 for e in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
