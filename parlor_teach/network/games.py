"""All that the network needs to know of each game: how it starts, and how it is shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from parlor_teach import cards, nim, rps
from parlor_teach.boards import CardsBoard, NimBoard, RpsBoard
from parlor_teach.boards.frame import Board
from parlor_teach.cards.commentary import USUAL_RIVAL
from parlor_teach.game import Game, Strategy
from parlor_teach.terminal.cards import CardsScreen
from parlor_teach.terminal.nim import NimScreen
from parlor_teach.terminal.rps import RpsScreen
from parlor_teach.terminal.screen import Screen


@dataclass(frozen=True)
class Hosted:
    new_game: Callable[..., Game]
    players: int
    strategies: Mapping[str, Strategy]
    usual_rival: str
    read_view: Callable[[Any], Any]
    screen: Callable[..., Screen]
    board: Callable[[], Board]


def _first_to_five(players: int) -> rps.Match:
    rps.new_game(players)  # which refuses a wrong number
    return rps.Match()


def _rounds(sent: Any) -> list[tuple[str, str]]:
    return [(mine, theirs) for mine, theirs in sent]


def _card_view(sent: Any) -> cards.View:
    return cards.View(**{**sent, "rules": cards.Rules(**sent["rules"])})


GAMES = {
    "rps": Hosted(_first_to_five, 2, rps.STRATEGIES, "statistical", _rounds, RpsScreen, RpsBoard),
    "nim": Hosted(
        nim.new_game, 2, nim.STRATEGIES, "clever", int, partial(NimScreen, level="hard"), NimBoard
    ),
    "cards": Hosted(
        cards.CardGame, 3, cards.STRATEGIES, USUAL_RIVAL, _card_view, CardsScreen, CardsBoard
    ),
}
