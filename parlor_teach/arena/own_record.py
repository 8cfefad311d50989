"""A learner's own games, as a list and as charts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any

from parlor_teach.arena import habits
from parlor_teach.arena.charts import interval_chart, rate_picture
from parlor_teach.arena.habits import Record
from parlor_teach.arena.results import wilson_interval
from parlor_teach.rps.commentary import THROW_NAMES
from parlor_teach.storage.game_records import recorded_games
from parlor_teach.text.message import show
from parlor_teach.text.output import Output, paragraph
from parlor_teach.text.translation import N_, _

GAME_NAMES = {"rps": N_("Rock-paper-scissors"), "nim": N_("Nim"), "cards": N_("Pass the Negatives")}
REACTIONS = {"same": N_("the same"), "up": N_("what beats it"), "down": N_("what it beats")}
AFTER = {
    "win": N_("Your next throw, after one that won"),
    "lose": N_("Your next throw, after one that lost"),
}
FEWEST_GUESSES = 20


def my_games() -> list[dict[str, Any]]:
    """Every finished game in the course folder, oldest first."""
    games, notices = recorded_games()
    for notice in notices:
        print(notice)
    return games


def my_record(games: Sequence[Record] | None = None) -> None:
    games = my_games() if games is None else games
    if not isinstance(games, Sequence) or not all(map(_is_record, games)):
        problem = _("my_record needs a list of games, as my_games() gives, not {got}.")
        raise ValueError(problem.format(got=show(games)))
    if not games:
        _words(_("No games yet. Finish one on any board, and then run this cell again.")).show()
    for part in (*_win_rates(games), *_habits(games)):
        part.show()


def _is_record(record: object) -> bool:
    return isinstance(record, dict) and record.keys() >= {"game", "opponent", "result"}


def _words(text: str) -> Output:
    return Output(text, paragraph(escape(text)))


def _win_rates(games: Sequence[Record]) -> Iterator[Output]:
    for game, opponents in habits.shares_by_opponent(games).items():
        bars = {}
        for name, shares in sorted(opponents.items(), key=lambda each: -len(each[1])):
            rate = sum(shares) / len(shares)
            bars[f"{name} ({len(shares)})"] = (rate, *wilson_interval(rate, len(shares)))
        title = _("{game}: your win rate, by opponent (games played)")
        yield interval_chart(
            bars, title.format(game=_(GAME_NAMES[game]) if game in GAME_NAMES else game)
        )
    if any(record["result"] == "tie" for record in games):
        yield _words(_("A shared win is split between the winners."))


def _habits(games: Sequence[Record]) -> Iterator[Output]:
    matches = list(habits.matches_in(games))
    throws = Counter(mine for rounds in matches for mine, _theirs in rounds)
    after, foreseen = habits.sequels(matches)
    if throws:
        yield _shares(throws, THROW_NAMES, _("Your favourite throws"))
    for result, title in AFTER.items():
        if reactions := habits.reactions(after, result):
            yield _shares(reactions, REACTIONS, _(title))
    guesses = sum(each.total() for each in after.values())
    if guesses >= FEWEST_GUESSES:
        rate = foreseen / guesses
        bars = {_("you"): (rate, *wilson_interval(rate, guesses)), _("dice"): (1 / 3,) * 3}
        yield interval_chart(bars, _("Throws that could be guessed from the round before"))
    elif throws:
        yield _words(_("Play a few more matches, to see how predictable you are."))


def _shares(counts: Counter[str], labels: Mapping[str, str], title: str) -> Output:
    rates = {_(label): counts[key] / counts.total() for key, label in labels.items()}
    return rate_picture(rates, title, height=230)
