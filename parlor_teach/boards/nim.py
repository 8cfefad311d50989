"""The Nim board: its controls, and what a click does."""

import random
from collections.abc import Sequence

import ipywidgets as widgets

from parlor_teach.boards import nim_scene
from parlor_teach.boards.focus import offer_focus
from parlor_teach.boards.frame import Board, banner, button, chooser, notices, row, styled, tag
from parlor_teach.boards.nim_amount import Amount
from parlor_teach.boards.opponents import Opponents
from parlor_teach.boards.table import Table
from parlor_teach.game import Strategy
from parlor_teach.nim import LEVELS, STRATEGIES, NimGame, coach
from parlor_teach.nim.commentary import LEVEL_NAMES, RULES, random_rival, stones, take_report
from parlor_teach.nim.rules import most_to_take
from parlor_teach.storage.game_records import Occasion
from parlor_teach.text.message import show
from parlor_teach.text.names import tidy_name
from parlor_teach.text.translation import _
from parlor_teach.text.typed import one_of, plain_name

LARGEST_PILE = 2000
SET_PILE = "set"  # the level chooser's value while games start from the pile that was passed in


class NimBoard(Board):
    """Play the level's computer, any strategy, or with `opponent="human"` a second person."""

    _game = "nim"
    _pictures = ("rock",)

    def __init__(
        self,
        opponent: Strategy | str = "level",
        *,
        level: str = "naive",
        pile: int | None = None,
        first: int | None = None,
    ) -> None:
        if pile is not None and (type(pile) is not int or not 1 <= pile <= LARGEST_PILE):
            problem = _("The board draws a pile of 1 to {largest} stones, not {pile}.")
            raise ValueError(problem.format(largest=LARGEST_PILE, pile=show(pile)))
        self._pile, self._first = pile, first
        self._built_in_name = random_rival()
        settings = self._make_settings(opponent, one_of(LEVELS, level))
        body = self._make_body()
        self._new_game()
        super().__init__(_("Nim"), [self._coach], [row(*settings, name="settings"), *body])

    def _make_settings(self, opponent: Strategy | str, level: str) -> list[widgets.Widget]:
        if isinstance(opponent, str) and plain_name(opponent) in LEVELS:
            opponent, level = "level", plain_name(opponent)
        offered = Opponents(
            "nim", opponent, STRATEGIES, {"level": _("computer"), "human": _("a friend")}
        )
        self._offered = offered
        self._set_level = LEVELS[level]
        levels = {name: _(words) for name, words in LEVEL_NAMES.items()}
        if self._pile:
            levels, level = {SET_PILE: stones(self._pile), **levels}, SET_PILE
        self._level = chooser(_("Level"), levels, level, self._new_game)
        self._opponent = chooser(_("Opponent"), offered.labels, offered.chosen, self._new_game)
        self._name = styled(widgets.Text(description=_("Opponent's name")), "chooser", "named")
        self._coach = styled(widgets.Checkbox(description=_("Coach"), indent=False), "switch")
        for control in (self._name, self._coach):
            control.observe(lambda _change: self._paint(), "value")
        return [self._level, self._opponent, self._name]

    def _make_body(self) -> list[widgets.Widget]:
        self._stage, self._status, self._notice, self._log = (widgets.HTML() for _part in range(4))
        self._take = button("", self._take_stones, "take")
        self._amount = Amount(self._paint, self._take.click)
        self._undo = button(_("Undo"), self._take_back, "again")
        self._again = button(_("New game"), self._play_again, "again")
        return [
            self._stage,
            self._status,
            row(self._amount.box, self._amount.slider, self._take, name="taking"),
            self._notice,
            row(self._log, self._undo, self._again, name="footer"),
        ]

    def _new_game(self) -> None:
        level = LEVELS.get(self._level.value, self._set_level)
        pile = self._pile if self._level.value == SET_PILE else None
        first = random.randrange(2) if self._first is None else self._first
        strategies = {"level": level.strategy, **self._offered.strategies}
        game = NimGame(pile or level.new_game().pile, first)
        choice = self._opponent.value
        level_name = next(name for name, each in LEVELS.items() if each is level)
        occasion = Occasion(
            "nim", level_name if choice == "level" else self._offered.name_of(choice)
        )
        self._table = Table(game, [None, strategies.get(choice)], occasion)
        self._start_turn()

    def _play_again(self) -> None:
        self._new_game()
        offer_focus(self._take)

    def _take_stones(self) -> None:
        if self._table.forfeit:
            self._table.let_computers_move()
        else:
            self._table.play(self._amount.count)
        self._start_turn()

    def _take_back(self) -> None:
        self._table.undo()
        self._start_turn()

    def _start_turn(self) -> None:
        self._amount.reset(max(1, most_to_take(self._table.game.view())))
        self._paint()

    @property
    def _two_people(self) -> bool:
        return len(self._table.people) == 2

    def _names(self) -> Sequence[str]:
        if self._table.names:
            return self._table.names
        people = self._two_people
        usual = _("Player 2") if people else self._built_in_name
        self._name.placeholder = usual
        return _("Player 1") if people else _("You"), tidy_name(self._name.value) or usual

    def _paint(self) -> None:
        table, names = self._table, self._names()
        game = table.game
        choosing = table.waits_for_person
        going = (self._amount.count or 0) if choosing else 0
        self._stage.value = nim_scene.pile(game.view(), going)
        self._status.value = self._banner(names)
        self._amount.allow(choosing)
        self._take.disabled = not (going or table.forfeit)
        self._take.description = self._take_label(going)
        self._undo.disabled = not table.can_undo
        self._again.button_style = "primary" if game.is_over else ""
        self._notice.value = self._notices(names)
        reviewed = game.is_over and self._coach.value
        marked = coach.turning_point(table.moves) if reviewed else None
        self._log.value = nim_scene.takes(table.moves, names, marked)

    def _take_label(self, going: int) -> str:
        if self._table.forfeit:
            return _("Ask it again")
        if going:
            left = self._table.game.view() - going
            return _("Take {take}, leave {left}").format(take=going, left=left)
        if not self._table.waits_for_person:
            return _("Take stones")
        if self._amount.most == 1:
            return _("You can take only 1")
        return _("Choose from 1 to {most}").format(most=self._amount.most)

    def _banner(self, names: Sequence[str]) -> str:
        game, moves = self._table.game, self._table.moves
        yours = self._table.people == [game.turn]
        detail = _(RULES)
        if moves:
            detail = take_report(names[moves[-1].seat], moves[-1].move, game.view())
        if not game.is_over:
            whose = _("Your turn") if yours else _("{name} to move").format(name=names[game.turn])
            return banner("waiting", whose, detail)
        if yours:
            return banner("win", "🏆 " + _("You win!"), detail)
        tone, mark = ("win", "🏆 ") if self._two_people else ("lose", "✗ ")
        return banner(tone, mark + _("{name} wins.").format(name=names[game.turn]), detail)

    def _notices(self, names: Sequence[str]) -> str:
        table, html = self._table, ""
        if self._coach.value and not table.forfeit:
            over = table.game.is_over
            words = coach.review(table.moves, names) if over else coach.advice(table.game.view())
            html = tag("coach", _("Coach: {words}").format(words=words))
        return html + notices(table, _("Ask it again, undo, or choose another opponent."))
