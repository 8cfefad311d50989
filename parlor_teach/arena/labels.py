"""A chart's words, measured and wrapped. pygal cuts them, and takes all letters for narrow."""

import re
import unicodedata
from typing import Any

LINE_HEIGHT = 17
# A run of ASCII letters and digits with what trails it, or any other one character.
WORD = re.compile(r"[(]?[A-Za-z0-9]+[)_,.:-]* ?|.")


def width_of(text: str, font_size: int) -> float:
    """In pixels, erring on the wide side, since the reader's font is unknown."""
    return font_size * sum(map(_ems, text))


def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.category(letter) == "So":  # emoji
        return 1.3
    if letter in "MWmw@%" or not letter.isascii():
        return 1
    return 0.35 if letter in " ijlt.,:()" else 0.8 if letter.isupper() else 0.64


def wrapped(text: str, width: float, font_size: int) -> list[str]:
    """All of the text, broken between words where it can be."""
    # Control characters and lone surrogates cannot stand in SVG.
    text = re.sub(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", text)
    lines = [""]
    for word in WORD.findall(text):
        for piece in [word] if width_of(word, font_size) <= width else word:
            if width_of(lines[-1] + piece.rstrip(), font_size) > width:
                lines.append("")
            lines[-1] += piece
    return lines


def write_lines(text_node: Any, lines: list[str]) -> None:
    """Fills an SVG `text`, keeping its middle where it was."""
    text_node.text = lines[0]
    top = float(text_node.get("y")) - LINE_HEIGHT * (len(lines) - 1) / 2
    text_node.set("y", f"{top:.1f}")
    for number, line in enumerate(lines[1:], start=1):
        place = {"x": text_node.get("x"), "y": f"{top + LINE_HEIGHT * number:.1f}"}
        span = text_node.makeelement("tspan", place)
        span.text = line
        text_node.append(span)
