"""The card game's board: its controls, and what a click does."""

from collections.abc import Iterable
from functools import partial

import ipywidgets as widgets

from parlor_teach.boards import cards_scene
from parlor_teach.boards.cards_seats import Seats
from parlor_teach.boards.focus import offer_focus
from parlor_teach.boards.frame import Board, button, notices, row
from parlor_teach.boards.table import Table
from parlor_teach.cards import CardGame, Rules
from parlor_teach.cards.commentary import TITLE, USUAL_RIVAL, score_changes
from parlor_teach.cards.refusals import deck_as_list, require_deal
from parlor_teach.cards.rules import CARDS
from parlor_teach.game import Strategy
from parlor_teach.storage.game_records import Occasion
from parlor_teach.text.translation import _


class CardsBoard(Board):
    """You are in the first seat, and `opponent` is in the others, until the seats are changed."""

    _game = "cards"
    _pictures = ("cards",)

    def __init__(
        self,
        opponent: Strategy | str = USUAL_RIVAL,
        *,
        players: int = 3,
        deck: Iterable[int] | None = None,
        rules: Rules = Rules(),
    ) -> None:
        self._deck = None if deck is None else deck_as_list(deck)
        cards = CARDS if self._deck is None else self._deck
        require_deal(players, cards, rules)
        self._seats = Seats(opponent, players, rules, len(cards), self._deal)
        self._stage, self._notice, self._log = (widgets.HTML() for _part in range(3))
        self._hands = widgets.HTML()
        self._moves = {
            move: button("", partial(self._move, move), "move") for move in ("take", "pass")
        }
        self._again = button(_("New game"), self._deal, "again")
        self._deal()
        body = [
            self._seats,
            self._stage,
            row(*self._moves.values(), name="moves"),
            self._notice,
            self._hands,
            row(self._log, self._again, name="footer"),
        ]
        super().__init__(_(TITLE), [button(_("Players"), self._seats.toggle, "again")], body)

    def _deal(self) -> None:
        strategies = self._seats.strategies()
        game = CardGame(len(strategies), self._deck, self._seats.rules())
        self._table = Table(game, strategies, Occasion("cards", self._seats.opponents()))
        self._table.names = self._seats.names()
        self._paint()
        offer_focus(self._moves["take"])  # before Deal, which may have it, is hidden
        self._seats.hide()

    def _move(self, move: str) -> None:
        if self._table.forfeit:
            self._table.let_computers_move()
        else:
            self._table.play(move)
        self._paint()

    def _paint(self) -> None:
        table, names = self._table, self._table.names
        view = table.game.view()
        self._stage.value = cards_scene.stage(view, names, table.people)
        self._hands.value = cards_scene.hands(view, names)
        self._notice.value = notices(table, _("Ask it again, or choose other players."))
        labels = {"take": _("Take: {change:+} → {score}"), "pass": _("Pass: {change:+} → {score}")}
        for move, change in score_changes(view).items():
            self._moves[move].disabled = not (
                table.waits_for_person and move in table.game.legal_moves()
            )
            label = labels[move].format(change=change, score=view.scores[view.turn] + change)
            idle = _("Take") if move == "take" else _("Pass")
            self._moves[move].description = idle if self._moves[move].disabled else label
        if table.forfeit:
            self._moves["take"].description = _("Ask it again")
            self._moves["take"].disabled = False
        self._again.button_style = "primary" if table.game.is_over else ""
        self._log.value = cards_scene.moves(table.moves, view, names, table.people)
