"""A board for any game on the protocol: its view as it is, and a button for each move."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets

from parlor_teach.boards.frame import Board, banner, button, chooser, log, notices, row
from parlor_teach.boards.opponents import Opponents
from parlor_teach.boards.plain_moves import MoveControls, move_label
from parlor_teach.boards.table import Table
from parlor_teach.game import Strategy, random_player
from parlor_teach.guard.legality import maker_of
from parlor_teach.guard.running import Guard
from parlor_teach.storage.game_records import Occasion
from parlor_teach.storage.own_strategies import game_name
from parlor_teach.text.message import say, shorten
from parlor_teach.text.translation import _


class PlainBoard(Board):
    """`game` is a game's module, or its `new_game`. You are in seat 0."""

    _game = "plain"

    def __init__(self, game: Any, opponent: Strategy | str = "random", *, players: int = 2) -> None:
        self._new_game, self._players = maker_of(game), players
        name = str(getattr(game, "__name__", "game")).rpartition(".")[2]
        others = {"random": _("random"), "human": _("a friend")}
        self._offered = Opponents(
            game_name(game), opponent, getattr(game, "STRATEGIES", {}), others
        )
        start = partial(self._safely, self._start)
        self._chooser = chooser(_("Opponent"), self._offered.labels, self._offered.chosen, start)
        self._stage, self._notice, self._log = (widgets.HTML() for _part in range(3))
        self._sealed = 0  # how many of the latest moves are still secret
        self._moves = MoveControls(self._play)
        self._again = button(_("New game"), self._play_again, "again")
        footer = row(self._log, self._again, name="footer")
        super().__init__(name, [self._chooser], [self._stage, self._moves, self._notice, footer])
        start()

    def _start(self) -> None:
        game, choice = self._new_game(self._players), self._chooser.value
        rival = self._offered.strategies.get(choice) or random_player(game)
        seats = [None, *[None if choice == "human" else rival] * (game.players - 1)]
        self._table = Table(game, seats, Occasion(self._title, self._offered.name_of(choice)))

    def _play_again(self) -> None:
        self._safely(self._start)
        self._moves.offer_focus()

    def _play(self, move: Any) -> None:
        self._safely(partial(self._table.play, move))
        if self._sealed:
            self._moves.offer_focus()  # or its ring would show the next player what was chosen

    def _safely(self, action: Callable[[], None]) -> None:
        """The rules are a learner's too, and may raise or never return."""
        with Guard(self._new_game) as guard:
            stoppage = guard.call(action).stoppage
            guard.renew_budget()
            stoppage = stoppage or guard.call(self._paint).stoppage
        if stoppage:
            advice = say(_("The game breaks the protocol. Run its `check` to find out how."))
            parts = (stoppage.explain(self._title), stoppage.point_at_line(), advice)
            lines = "".join(f"<p>{each.html()}</p>" for each in parts if each)
            self._notice.value = f'<div class="parlor-notice" role="alert">{lines}</div>'
            self._moves.offer([])

    def _paint(self) -> None:
        table, game = self._table, self._table.game
        view = game.view(game.turn if table.waits_for_person else 0)
        self._stage.value = f'<div class="parlor-view">{drawn(view)}</div>{self._banner()}'
        legal = game.legal_moves() if table.waits_for_person else []
        self._moves.offer(legal, afresh=not table.can_undo)
        self._again.button_style = "primary" if game.is_over else ""
        self._notice.value = notices(table, _("Start a new game, or choose another opponent."))
        self._sealed = _sealed_moves(table)
        first_sealed = len(table.moves) - self._sealed
        lines = [
            f"{self._name_of(seat)}: "
            + (move_label(move) if index < first_sealed else _("(secret for now)"))
            for index, (seat, _view, move) in enumerate(table.moves)
        ]
        self._log.value = log(list(map(escape, lines)))

    def _name_of(self, seat: int) -> str:
        alone = self._table.people == [seat]
        return _("You") if alone else _("Player {number}").format(number=seat + 1)

    def _banner(self) -> str:
        game = self._table.game
        if not game.is_over:
            whose = _("{name} to move").format(name=self._name_of(game.turn))
            return banner(
                "waiting", _("Your turn") if self._table.people == [game.turn] else whose, ""
            )
        if len(game.winners) == game.players > 1:
            return banner("tie", _("It is a draw."), "")
        names = _(", ").join(map(self._name_of, game.winners))
        tone = "win" if set(game.winners) & set(self._table.people) else "lose"
        return banner(tone, _("The winner: {names}!").format(names=names), "")


def _sealed_moves(table: Table[Any]) -> int:
    """Moves that are made at once stay secret until every seat has made its own."""
    game = table.game
    at_once = getattr(game, "simultaneous", False) and not game.is_over
    return len(table.moves) % int(game.players) if at_once else 0


def drawn(view: Any) -> str:
    """A string as it is, a dictionary as a row for each key, and a list of lists as a grid."""
    fields = view._asdict() if hasattr(view, "_asdict") else view
    if isinstance(fields, dict):
        rows = [
            f"<th>{escape(str(key))}</th><td>{drawn(each)}</td>" for key, each in fields.items()
        ]
    elif isinstance(view, list | tuple) and view and all(isinstance(r, list | tuple) for r in view):
        rows = ["".join(f"<td>{drawn(each)}</td>" for each in line) for line in view[-50:]]
    else:
        return f"<pre>{escape(shorten(str(view), 2000))}</pre>"
    return f"<table>{''.join(f'<tr>{each}</tr>' for each in rows)}</table>"
