"""The rock-paper-scissors board: its controls, and what a click does."""

from functools import partial

import ipywidgets as widgets

from parlor_teach.boards import rps_scene
from parlor_teach.boards.focus import offer_focus
from parlor_teach.boards.frame import Board, button, chooser, notices, row
from parlor_teach.boards.opponents import Opponents
from parlor_teach.boards.table import Table
from parlor_teach.game import Strategy
from parlor_teach.rps import STRATEGIES, THROWS, Match, opponents
from parlor_teach.rps.champion import Champion
from parlor_teach.rps.commentary import THROW_NAMES, reveal
from parlor_teach.rps.reasons import reasoning
from parlor_teach.storage.game_records import Occasion
from parlor_teach.text.translation import _


class RpsBoard(Board):
    """Play first to `target` against `opponent`: any strategy, or the name of one of ours."""

    _game = "rps"
    _pictures = THROWS

    def __init__(self, opponent: Strategy | str = "secret", *, target: int = 5) -> None:
        self._target = target
        secrets = {"secret": _("secret: one of seven"), "classic": _("secret: one of three")}
        offered = Opponents("rps", opponent, STRATEGIES, secrets, opponents.ALSO_CALLED)
        self._offered = offered
        self._chooser = chooser(_("Opponent"), offered.labels, offered.chosen, self._new_match)
        self._stage, self._rounds = widgets.HTML(), widgets.HTML()
        self._throws = [
            button(_(THROW_NAMES[throw]), partial(self._throw, throw), "throw", throw)
            for throw in THROWS
        ]
        self._again = button("", self._play_again, "again")
        footer = row(self._rounds, self._again, name="footer")
        self._notice = widgets.HTML()
        self._new_match()
        body = [self._stage, row(*self._throws, name="throws"), self._notice, footer]
        super().__init__(_("Rock-paper-scissors"), [self._chooser], body)

    def _new_match(self) -> None:
        self._drawn = opponents.draw(self._chooser.value)
        self._name = self._offered.name_of(self._drawn)
        seats = [None, self._offered.strategies[self._drawn]]
        self._table = Table(Match(target=self._target), seats, Occasion("rps", self._name))
        self._paint()

    def _play_again(self) -> None:
        self._new_match()
        offer_focus(self._throws[0])

    def _throw(self, throw: str) -> None:
        if self._table.forfeit:
            self._table.undo()
        self._table.play(throw)
        self._paint()

    def _paint(self) -> None:
        table = self._table
        history, over = table.game.view(table.people[0]), table.game.is_over
        self._stage.value = rps_scene.stage(history, self._target, *self._rival_and_remark())
        self._rounds.value = rps_scene.rounds(history)
        what_now = _(
            "This round was not played. Throw again, choose another opponent, "
            "or mend the strategy and run its cell and this one again."
        )
        self._notice.value = notices(self._table, what_now)
        self._again.description = _("Play again") if over else _("Start again")
        self._again.button_style = "primary" if over else ""
        for each in self._throws:
            each.disabled = not (table.waits_for_person or table.forfeit)

    def _rival_and_remark(self) -> tuple[str, str]:
        table = self._table
        if table.names:
            return table.names[1 - table.people[0]], ""
        if isinstance(player := table.computers[1].player, Champion):
            return self._name, reasoning(player)
        if table.game.is_over:
            return self._name, reveal(self._drawn) if self._drawn in STRATEGIES else ""
        secret = self._chooser.value in opponents.SECRET_DRAWS
        return _("Secret opponent") if secret else self._name, ""
