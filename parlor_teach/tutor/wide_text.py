"""Keeps rich's borders straight in a notebook, where Chinese is not two columns a character."""

import re
from typing import Any

from IPython.core.getipython import get_ipython
from rich.cells import cell_len

# The first width is for a saved notebook, whose sanitiser may drop the second.
TWO_COLUMNS = '<span style="display:inline-block;text-align:center;width:1.2em;width:2ch">{}</span>'


def straighten_panels() -> None:
    if (shell := get_ipython()) and shell.display_formatter:
        formatter = shell.display_formatter.mimebundle_formatter
        formatter.for_type_by_name("rich.jupyter", "JupyterRenderable", _on_the_grid)


def _on_the_grid(drawing: Any) -> dict[str, str]:
    def boxed(found: re.Match[str]) -> str:
        return TWO_COLUMNS.format(found[0]) if cell_len(found[0]) == 2 else found[0]

    return {"text/plain": drawing.text, "text/html": re.sub("[\u2e80-\uffef]", boxed, drawing.html)}
