"""Pass the Negatives in the terminal: who sits where, and what is said after each move."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from parlor_teach.cards import STRATEGIES, CardGame, Rules, View
from parlor_teach.cards.commentary import (
    draw_report,
    move_report,
    score_changes,
    usual_name,
    winner_report,
)
from parlor_teach.cards.rules import PLAYER_COUNTS
from parlor_teach.game import Move
from parlor_teach.storage.game_records import Occasion
from parlor_teach.terminal import cards_scene
from parlor_teach.terminal.screen import PAUSE, Screen, ask_name, ask_until, banner, pause
from parlor_teach.terminal.sitting import Sitting
from parlor_teach.text.names import told_apart
from parlor_teach.text.translation import _
from parlor_teach.text.typed import number_in, plain, yes_or_no

MOVE_WORDS = {
    "take": ("t", "take", "拿", "收", "收下"),
    "pass": ("p", "pass", "过", "過", "不拿", "不收"),
}
NEWS_LINES = 3


def play(console: Console, rival: str, rules: Rules) -> None:
    console.print(cards_scene.rules_panel(rules))
    problem = _("{typed} will not do. Type a number from 2 to 8.")
    count = ask_until(console, _("How many players (2 to 8)? "), number_in(PLAYER_COUNTS), problem)
    names, computers = zip(*(_ask_seat(console, seat) for seat in range(count)), strict=True)
    people = [seat for seat in range(count) if not computers[seat]]
    screen = CardsScreen(console, told_apart(names), people)
    strategies = [STRATEGIES[rival] if each else None for each in computers]
    rivals = {rival: any(computers), "human": len(people) > 1}
    occasion = Occasion("cards", " + ".join(sorted(name for name in rivals if rivals[name])))
    Sitting(CardGame(count, rules=rules), screen, strategies).play_and_record(occasion)


def _ask_seat(console: Console, seat: int) -> tuple[str, bool]:
    question = _("Is player {number} a computer (y or n)? ").format(number=seat + 1)
    computer = ask_until(console, question, yes_or_no, _("{typed} is not y or n."))
    usual = usual_name(seat, computer=computer)
    return ask_name(console, _("Name (Enter for {name}): ").format(name=usual)) or usual, computer


def _move_meant(typed: str) -> str | None:
    if (yes := yes_or_no(typed)) is not None:
        return "take" if yes else "pass"
    return next((move for move, words in MOVE_WORDS.items() if plain(typed) in words), None)


@dataclass
class CardsScreen(Screen):
    news: list[str] = field(default_factory=list)
    shown: View = field(init=False)

    def open(self, view: View, turn: int) -> None:
        self.resume([], view, turn)

    def resume(self, moves: Sequence[Move], view: View, turn: int) -> None:
        views = [*(each.before for each in moves), view]
        if views[0].card is not None and not views[0].pot:  # or it was drawn by somebody else
            self.news.append(draw_report(views[0], self.names))
        for (_seat, before, move), after in zip(moves, views[1:], strict=True):
            self._report(before, move, after)
        self._draw(view)

    def ask_move(self, view: View) -> str:
        values = {"name": self.names[view.turn], "card": view.card, **score_changes(view)}
        if view.passes[view.turn] == 0:
            forced = _("{name} has no pass cards, and must take {card}.")
            self.console.print(forced.format_map(values), style="bold yellow")
            pause(self.console, 3 * PAUSE)
            return "take"
        question = _("{name}, take {card}? (y: {take:+}, n: {pass:+}) ").format_map(values)
        problem = _("{typed} will not do. Type y to take the card, or n to pass.")
        return ask_until(self.console, question, _move_meant, problem)

    def show_move(self, seat: int, move: str, view: View) -> None:
        if seat not in self.people:
            pause(self.console, PAUSE if move == "take" else PAUSE / 2)  # or nobody could follow
        self._report(self.shown, move, view)
        self._draw(view)

    def close(self, view: View, winners: Sequence[int]) -> None:
        self.console.print(cards_scene.ranking_table(view, self.names))
        words = Text(winner_report(view, self.names), style="bold green")
        self.console.print(banner(words, "green", cards_scene.WIDTH))

    def _report(self, before: View, move: str, after: View) -> None:
        self.news.append(move_report(before, move, self.names))
        if move == "take" and after.card is not None:
            self.news.append(draw_report(after, self.names))

    def _draw(self, view: View) -> None:
        self.shown = view
        self.console.clear()
        self.console.print(cards_scene.whole_table(view, self.names, self.news[-NEWS_LINES:]))
