"""Memory as a picture: calls on the left, with arrows to the lists and objects that they name."""

from dataclasses import dataclass
from html import escape

from rich.cells import cell_len

from parlor_teach.text.message import shorten
from parlor_teach.tutor.runs.memory import Box, Memory, Slot

LETTER, ROW, PADDING = 7.9, 22, 7  # pixels
COLUMN_GAP, BOX_GAP = 46, 10
LONGEST_TEXT = 30
ARROW_HEAD = "l-8,-4 v8 z"


@dataclass
class _Placed:
    box: Box
    changed: set[str]
    style: str
    x: float = 0
    y: float = 0

    def __post_init__(self) -> None:
        self.labels = _width(*self.box.rows) if self.box.kind is not set else 0
        values = _width("  ", *(each for each in self.box.rows.values() if isinstance(each, str)))
        self.width = max(self.labels + values, _width(self.box.title))
        self.height = ROW * (len(self.box.rows) + 1)


def _width(*texts: str) -> float:
    longest = max((cell_len(shorten(each, LONGEST_TEXT)) for each in texts), default=0)
    return round(longest * LETTER) + 2 * PADDING


def drawing_of(memory: Memory, before: Memory | None, description: str) -> str:
    """Rows that differ from `before` are lit."""
    was = before or memory
    latest = next(reversed(memory.scopes))
    scopes = [
        _Placed(box, _changed(box, was.scopes.get(key)), "now" if key == latest else "call")
        for key, box in memory.scopes.items()
    ]
    boxes: dict[int, _Placed] = {}
    column, left = scopes, 1.0
    while column:
        top, following = 1.0, []
        for each in column:
            each.x, each.y = left, max(top, each.y)
            top = each.y + each.height + BOX_GAP
            for index, slot in enumerate(each.box.rows.values(), start=1):
                if isinstance(slot, int) and slot not in boxes:
                    box = memory.boxes[slot]
                    boxes[slot] = _Placed(box, _changed(box, was.boxes.get(slot)), "thing")
                    boxes[slot].y = each.y + ROW * index  # level with its arrow, if there is room
                    following.append(boxes[slot])
        left += max(each.width for each in column) + COLUMN_GAP
        column = following
    placed = [*scopes, *boxes.values()]
    width, height = left - COLUMN_GAP + 1, max(each.y + each.height for each in placed) + 1
    shapes = [*map(_box, placed), *(_arrows(each, boxes) for each in placed)]
    return (
        f'<svg width="{width}" height="{height}" role="img" aria-label="{escape(description)}">'
        f"{''.join(shapes)}</svg>"
    )


def _changed(box: Box, was: Box | None) -> set[str]:
    old: dict[str, Slot] = was.rows if was else {}
    if box.kind is set:  # whose rows move
        return {label for label, slot in box.rows.items() if slot not in old.values()}
    return {label for label, slot in box.rows.items() if old.get(label) != slot}


def _box(placed: _Placed) -> str:
    def rectangle(style: str, top: float, height: float) -> str:
        return f'<rect class="parlor-{style}" y="{top}" width="{placed.width}" height="{height}"/>'

    def text(style: str, left: float, row: int, words: str) -> str:
        at = f'x="{left + PADDING}" y="{ROW * row + 15}"'
        return f'<text class="parlor-{style}" {at}>{escape(shorten(words, LONGEST_TEXT))}</text>'

    parts = [rectangle("head", 0, ROW), text("name", 0, 0, placed.box.title)]
    for row, (label, slot) in enumerate(placed.box.rows.items(), start=1):
        if label in placed.changed:
            parts.append(rectangle("changed", ROW * row, ROW))
        if placed.labels:
            parts.append(text("label", 0, row, label))
        if isinstance(slot, str):
            parts.append(
                text("new" if label in placed.changed else "held", placed.labels, row, slot)
            )
    parts.append(rectangle("outline", 0, placed.height))
    at = f'transform="translate({placed.x},{placed.y})"'
    return f'<g class="parlor-{placed.style}" {at}>{"".join(parts)}</g>'


def _arrows(placed: _Placed, boxes: dict[int, _Placed]) -> str:
    arrows = []
    for row, slot in enumerate(placed.box.rows.values(), start=1):
        if isinstance(slot, int):
            x, y = placed.x + placed.width - 2 * PADDING, placed.y + ROW * (row + 0.5)
            to_x, to_y = boxes[slot].x, boxes[slot].y + ROW / 2
            curve = f"M{x},{y} C{x + COLUMN_GAP},{y} {to_x - COLUMN_GAP},{to_y} {to_x - 6},{to_y}"
            arrows.append(
                f'<g class="parlor-arrow"><circle cx="{x}" cy="{y}" r="3.5"/>'
                f'<path d="{curve}" fill="none"/><path d="M{to_x},{to_y} {ARROW_HEAD}"/></g>'
            )
    return "".join(arrows)
