"""A card table drawn as HTML. Names and marks say everything that colour says."""

from collections.abc import Collection, Sequence
from html import escape

from parlor_teach.boards.frame import banner, log, tag
from parlor_teach.cards import View
from parlor_teach.cards.commentary import (
    draw_report,
    move_report,
    pass_cards,
    ranking,
    winner_report,
)
from parlor_teach.cards.rules import CARDS, runs
from parlor_teach.game import Move
from parlor_teach.text.translation import _

MOST_CHIPS_DRAWN = 24


def stage(view: View, names: Sequence[str], people: Collection[int]) -> str:
    if view.card is None:
        lost = people and not any(each.place == 1 and each.seat in people for each in ranking(view))
        middle = banner("lose" if lost else "win", "🏆 " + winner_report(view, names), "")
    else:
        middle = _middle(view, names, people)
    return f'{_grid(view, names)}<div class="parlor-middle">{middle}</div>'


def _grid(view: View, names: Sequence[str]) -> str:
    owners = {card: seat for seat, hand in enumerate(view.hands) for card in hand}
    cells = []
    for card in CARDS:
        if card in owners:
            style, label = f"owned parlor-seat{owners[card]}", names[owners[card]]
        elif card == view.card:
            style, label = "drawn", "▼"
        else:
            style, label = "unseen" if card in view.unseen else "absent", ""
        label = escape(label)
        cells.append(
            f'<div class="parlor-{style}" title="{label}"><b>{card}</b><bdi>{label}</bdi></div>'
        )
    return f'<div class="parlor-grid">{"".join(cells)}</div>'


def _middle(view: View, names: Sequence[str], people: Collection[int]) -> str:
    yours = list(people) == [view.turn]
    whose = _("Your turn") if yours else _("{name} to move").format(name=names[view.turn])
    advice = _("Take the card and the pot, or pay one pass card to pass it on.")
    if view.passes[view.turn] == 0:
        advice = _("With no pass cards left, the card has to be taken.")
    left = tag("quiet", _("Cards left: {count}").format(count=view.cards_left))
    chips = "<i></i>" * min(view.pot, MOST_CHIPS_DRAWN)
    pot = tag("quiet", _("Pot: {count}").format(count=view.pot))
    return (
        f"<div>{tag('face', str(view.card))}{left}</div>"
        f'<div><div class="parlor-pot">{chips}</div>{pot}</div>' + banner("waiting", whose, advice)
    )


def hands(view: View, names: Sequence[str]) -> str:
    """In seat order during the game, and as a ranking after it."""
    if view.card is None:
        marks = {each.seat: f"{each.place}." for each in ranking(view)}
    else:
        marks = {seat: "▶" if seat == view.turn else "" for seat in range(len(names))}
    rows = "".join(_hand(view, seat, mark, names[seat]) for seat, mark in marks.items())
    return f'<div class="parlor-hands">{rows}</div>'


def _hand(view: View, seat: int, mark: str, name: str) -> str:
    groups = " ".join(
        f'<span class="parlor-run"><b>{counted}</b>'
        + "".join(f"<s>{card}</s>" for card in cancelled)
        + "</span>"
        for counted, *cancelled in runs(view.hands[seat])
    )
    who = f"<b><bdi>{escape(name)}</bdi></b>{tag('quiet', pass_cards(view.passes[seat]))}"
    title = escape(_("Score"))
    points = f'<b title="{title}">{view.scores[seat]}</b>'
    style = f"parlor-hand parlor-seat{seat}" + " parlor-to-move" * (mark == "▶")
    return f'<div class="{style}"><b>{mark}</b><div>{who}</div><div>{groups}</div>{points}</div>'


def moves(made: Sequence[Move], now: View, names: Sequence[str], people: Collection[int]) -> str:
    """What has happened since a person last moved is in bold."""
    seen = max((index for index, each in enumerate(made) if each.seat in people), default=-1)
    views = [*(each.before for each in made), now]
    just_drawn = views[0].card is not None and not views[0].pot  # a list may start mid-game
    lines = [escape(draw_report(views[0], names))] if just_drawn else []
    for index, (_seat, before, move) in enumerate(made):
        words, after = move_report(before, move, names), views[index + 1]
        if move == "take" and after.card is not None:
            words += " " + draw_report(after, names)
        lines.append(f"<b>{escape(words)}</b>" if people and index > seen else escape(words))
    return log(lines)
