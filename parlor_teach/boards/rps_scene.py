"""A match drawn as HTML. Words and marks say everything that colour says."""

from collections.abc import Sequence
from html import escape

from parlor_teach.boards.frame import banner, tag
from parlor_teach.rps import outcome
from parlor_teach.rps.commentary import RESULT_NAMES, THROW_NAMES, match_report, round_report, tally
from parlor_teach.rps.history import Round
from parlor_teach.text.message import shorten
from parlor_teach.text.translation import _

MARKS = {"win": "✓", "lose": "✗", "tie": "="}
MOST_STARS = 10
MOST_ROUNDS_SHOWN = 40


def stage(history: Sequence[Round], target: int, rival: str, remark: str) -> str:
    count = tally(history)
    is_over = target in (count["win"], count["lose"])
    mine, theirs = history[-1] if history else ("", "")
    if not history:
        result, headline = "waiting", _("Pick your throw!")
        detail = _("Rock blunts scissors. Scissors cut paper. Paper wraps rock.")
    else:
        result, headline, detail = outcome(mine, theirs), round_report(mine, theirs), remark
    if is_over:
        headline = match_report(history, rival)
    middle = (
        tag("score", f"{count['win']} : {count['lose']}")
        + tag("quiet", _("First to {target}").format(target=target))
        + tag("quiet", _("Ties: {ties}").format(ties=count["tie"]))
    )
    mark = "🏆" if is_over and result == "win" else MARKS.get(result, "")
    return (
        '<div class="parlor-stage">'
        + _side(count["win"], target, _("You"), mine, won=result == "win")
        + f"<div>{middle}</div>"
        + _side(count["lose"], target, rival, theirs, won=result == "lose")
        + "</div>"
        + banner(result, f"{mark} {headline}", detail)
    )


def _side(points: int, target: int, name: str, throw: str, *, won: bool) -> str:
    stars = "★" * points + "☆" * (target - points) if target <= MOST_STARS else ""
    if throw:
        picture = _picture(throw, "shown" + (" parlor-winner" if won else ""))
    else:
        picture = '<div class="parlor-shown parlor-unthrown" aria-hidden="true">?</div>'
    return (
        f'<div class="parlor-side">{tag("name", shorten(name, 30))}'
        f'<div class="parlor-stars" aria-hidden="true">{stars}</div>{picture}</div>'
    )


def rounds(history: Sequence[Round]) -> str:
    if not history:
        return ""
    numbered = list(enumerate(history, start=1))[-MOST_ROUNDS_SHOWN:]
    labels = "".join(tag("label", words) for words in (_("Round"), _("You"), _("Them"), ""))
    columns = "".join(_round(number, mine, theirs) for number, (mine, theirs) in numbered)
    return f'<div class="parlor-rounds"><div class="parlor-labels">{labels}</div>{columns}</div>'


def _round(number: int, mine: str, theirs: str) -> str:
    result = outcome(mine, theirs)
    words = escape(_(RESULT_NAMES[result]))
    return (
        f'<div class="parlor-round parlor-{result}">{tag("quiet", str(number))}'
        f"{_picture(mine, 'small')}{_picture(theirs, 'small')}"
        f'<b role="img" aria-label="{words}" title="{words}">{MARKS[result]}</b></div>'
    )


def _picture(throw: str, size: str) -> str:
    label = escape(_(THROW_NAMES[throw]))
    return f'<div class="parlor-{size} parlor-{throw}" role="img" aria-label="{label}"></div>'
