"""A pile and its moves, drawn as HTML. Stones about to go are hollow, not just another colour."""

from collections.abc import Sequence
from html import escape

from parlor_teach.boards.frame import log, tag
from parlor_teach.game import Move
from parlor_teach.nim.commentary import stones, take_report
from parlor_teach.text.translation import _

MOST_WITH_FACES = 30
STEP, BLOCK = 10, 112  # between stones, and between squares of a hundred


def pile(count: int, going: int) -> str:
    """`going` stones are marked as the take that is being considered."""
    if count <= MOST_WITH_FACES:
        size = "big" if count <= 8 else "middling" if count <= 20 else "little"
        stone = '<div class="parlor-stone parlor-rock{}"></div>'
        drawing = stone.format("") * (count - going) + stone.format(" parlor-going") * going
    else:
        size, drawing = "squares", _squares(count, going)
    note = _("Each full square is 100 stones.") if count > 100 else ""
    return (
        f'<div class="parlor-count">{tag("score", stones(count))}{tag("quiet", note)}</div>'
        f'<div class="parlor-pile parlor-{size}" aria-hidden="true">{drawing}</div>'
    )


def _squares(count: int, going: int) -> str:
    """Two paths of dots, which paint far faster than an element for each stone."""
    blocks = -(-count // 100)
    across = blocks if blocks <= 5 else -(-blocks // 2)

    def dot(number: int) -> str:
        block, place = divmod(number, 100)
        x = block % across * BLOCK + place % 10 * STEP
        return f"M{x} {block // across * BLOCK + place // 10 * STEP}h0"

    kept, gone = (
        "".join(map(dot, part)) for part in (range(count - going), range(count - going, count))
    )
    height = -(-blocks // across) * BLOCK if count > 100 else -(-count // 10) * STEP + STEP
    return (
        f'<svg viewBox="-11 -10 {across * BLOCK} {height}"><path class="parlor-kept" d="{kept}"/>'
        f'<path class="parlor-ring" d="{gone}"/><path class="parlor-hole" d="{gone}"/></svg>'
    )


def takes(moves: Sequence[Move], names: Sequence[str], marked: int | None) -> str:
    lines = []
    for index, (seat, before, take) in enumerate(moves):
        words = escape(take_report(names[seat], take, before - take))
        if index == marked:
            words = f"<b>{words} ◀ " + escape(_("the turning point")) + "</b>"
        lines.append(words)
    return log(lines)
