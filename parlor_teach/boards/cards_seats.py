"""The card board's set-up: how many play, who they are, and by which rules."""

from collections.abc import Callable

import ipywidgets as widgets

from parlor_teach.boards.frame import button, chooser, row, styled
from parlor_teach.boards.opponents import OWN, Opponents
from parlor_teach.cards import STRATEGIES, Rules
from parlor_teach.cards.commentary import RULE_NAMES, usual_name
from parlor_teach.cards.rules import HOUSE_RULES, PLAYER_COUNTS
from parlor_teach.game import Strategy
from parlor_teach.text.names import tidy_name, told_apart
from parlor_teach.text.translation import N_, _

PERSON = "human"


class Seats(widgets.VBox):
    """A change here waits for the next deal, so that it cannot spoil a game by accident."""

    def __init__(
        self,
        opponent: Strategy | str,
        players: int,
        rules: Rules,
        cards: int,
        deal: Callable[[], None],
    ) -> None:
        offered = Opponents("cards", opponent, STRATEGIES, {PERSON: _("a person")})
        self._offered = offered
        self._house_rules = {
            name: each for name, each in HOUSE_RULES.items() if each.removed < cards
        }
        chosen = next((name for name, each in HOUSE_RULES.items() if each == rules), OWN)
        self._house_rules[chosen] = rules
        labels = {name: _(RULE_NAMES.get(name, N_("passed in"))) for name in self._house_rules}
        counts = {str(count): str(count) for count in PLAYER_COUNTS}
        self._count = chooser(_("How many"), counts, str(players), self._refresh)
        self._rules = chooser(_("Rules"), labels, chosen, self._refresh)
        self._names, self._kinds, self._rows = [], [], []
        for seat in range(max(PLAYER_COUNTS)):
            label = _("Seat {number}").format(number=seat + 1)
            kind = chooser(label, offered.labels, offered.chosen if seat else PERSON, self._refresh)
            self._kinds.append(kind)
            self._names.append(styled(widgets.Text(description=_("Name")), "chooser"))
            self._rows.append(row(kind, self._names[-1], name="settings"))
        top = row(self._count, self._rules, name="settings")
        super().__init__([top, *self._rows, button(_("Deal"), deal, "deal")])
        styled(self, "seats")
        self._refresh()

    def toggle(self) -> None:
        self.layout.display = None if self.layout.display else "none"

    def hide(self) -> None:
        self.layout.display = "none"

    def rules(self) -> Rules:
        return self._house_rules[self._rules.value]

    def strategies(self) -> list[Strategy | None]:
        return [self._offered.strategies.get(choice) for choice in self._choices()]

    def opponents(self) -> str:
        """Whom the first person is up against."""
        rivals = self._choices()
        if PERSON in rivals:
            rivals.remove(PERSON)
        return " + ".join(sorted(set(map(self._offered.name_of, rivals))))

    def _choices(self) -> list[str]:
        return [each.value for each in self._kinds[: int(self._count.value)]]

    def names(self) -> list[str]:
        boxes = self._names[: int(self._count.value)]
        return told_apart(tidy_name(box.value) or box.placeholder for box in boxes)

    def _refresh(self) -> None:
        strategies = self.strategies()
        for seat, seat_row in enumerate(self._rows):
            seat_row.layout.display = None if seat < len(strategies) else "none"
        for seat, strategy in enumerate(strategies):
            alone = strategy is None and strategies.count(None) == 1
            usual = usual_name(seat, computer=strategy is not None)
            self._names[seat].placeholder = _("You") if alone else usual
