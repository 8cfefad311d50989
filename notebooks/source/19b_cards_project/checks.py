"""The judge of the card project. It holds a game to its brief, and to no more."""

import copy
from collections.abc import Iterator
from typing import Any

from parlor_teach.judging.trial import Attempt, Trial, Wrong
from parlor_teach.procedural import cards as ready
from parlor_teach.text.message import say, show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.projects import any_of, play_through, watching

_ = Phrasebook.beside(__file__)

CARDS = range(-35, -2)
NAMES = ["Ann", "Bo", "Cy", "Di"]
CHOICES = ["1", "y", *NAMES, "2", "0"] * 5  # for a power that asks something
MOST_GAMES = 20


def judge_project(trial: Trial, power_cards: Any, take_card: Any, play: object) -> None:
    is_list = isinstance(power_cards, list | tuple | set | range | dict)
    if not (is_list and power_cards and all(each in CARDS for each in power_cards)):
        problem = _("`POWER_CARDS` should be a list of cards from -3 to -35, but it is `{got}`.")
        raise Wrong(say(problem, got=show(power_cards)), "cards")
    for card in CARDS:
        trial.guard.renew_budget()
        if card in power_cards:
            _must_have_a_power(trial, take_card, card)
        else:
            _must_be_ordinary(trial, take_card, card)
    taken: list[object] = []
    with watching(take_card, lambda _arguments, result: taken.append(result)):
        for _game in range(MOST_GAMES):
            attempt = play_through(trial, play, iter(lambda: any_of(["y", "n"]), None))
            if taken:
                return
    raise attempt.wrong(_("`{call}` never called the `take_card` in this cell."), "not-called")


def _tables(card: int) -> Iterator[ready.Table]:
    """At the start, and well into a game, from each seat. A power may need either."""
    others = [each for each in CARDS if each != card]
    yield ready.new_table(NAMES[:3], [card, *others])
    for turn in range(len(NAMES)):
        table = ready.new_table(NAMES, [card, *others[12:]])
        table |= {"turn": turn, "pot": 2 * turn}
        for seat, player in enumerate(table["players"]):
            player |= {"cards": others[seat:12:4], "passes": 4 * seat}
        yield table


def _taken(trial: Trial, take_card: Any, table: ready.Table) -> tuple[Attempt, Any, Any]:
    """The call, the table after it, and the table as the usual rules would leave it."""
    theirs, usual = copy.deepcopy(table), copy.deepcopy(table)
    ready.take_card(usual)
    run = trial.guard.call(take_card, theirs, replies=CHOICES)
    lead_up = f'# table["card"] is {table["card"]}'
    return Attempt("take_card(table)", run, lead_up=lead_up).must_finish(), theirs, usual


def _must_have_a_power(trial: Trial, take_card: Any, card: int) -> None:
    is_different = False
    for table in [*_tables(card)] * 4:  # a power may be a matter of chance
        attempt, theirs, usual = _taken(trial, take_card, table)
        if theirs.get("turn") not in range(len(theirs.get("players", ()))):
            problem = _("After `{call}` the turn is `{turn}`, and there is no player in that seat.")
            raise attempt.wrong(problem, "seat", turn=show(theirs.get("turn")))
        is_different |= theirs != usual
    if not is_different:
        problem = _("{card} is in `POWER_CARDS`, but taking it did nothing special to the table.")
        raise attempt.wrong(problem, "no-power", card=card)


def _must_be_ordinary(trial: Trial, take_card: Any, card: int) -> None:
    for table in _tables(card):
        attempt, theirs, usual = _taken(trial, take_card, table)
        for key in (each for each in usual if not _has_all_of(theirs.get(each), usual[each])):
            problem = _(
                "{card} is not in `POWER_CARDS`, but after `{call}`, "
                '`table["{key}"]` is not what the usual rules would make it.'
            )
            raise attempt.wrong(problem, "not-ordinary", card=card, key=key)


def _has_all_of(theirs: Any, usual: Any) -> bool:
    """A player may have been given more keys, and a hand may be kept in any order."""
    if isinstance(usual, dict):
        return isinstance(theirs, dict) and all(_has_all_of(theirs.get(e), usual[e]) for e in usual)
    if isinstance(usual, list) and isinstance(theirs, list) and len(usual) == len(theirs):
        return all(any(_has_all_of(one, each) for one in theirs) for each in usual)
    return bool(theirs == usual)
