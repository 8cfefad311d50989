"""The one loop that plays any game on its screen."""

from collections.abc import Sequence

from parlor_teach.game import Game, Strategy, fresh
from parlor_teach.storage.game_records import Occasion, record_game
from parlor_teach.terminal.screen import Screen


class Sitting:
    """A seat with no strategy is a person. Turns go by seat, so a name can be anything."""

    def __init__(self, game: Game, screen: Screen, strategies: Sequence[Strategy | None]) -> None:
        self.game = game
        self.screen = screen
        self.players = [fresh(each) if each else screen.ask_move for each in strategies]
        self.viewer = min(screen.people, default=0)

    def play_and_record(self, occasion: Occasion) -> None:
        self.play()
        if self.screen.people and (notice := record_game(occasion, self.game, self.viewer)):
            self.screen.console.print(str(notice))

    def play(self) -> None:
        game = self.game
        self.screen.open(game.view(self.viewer), game.turn)
        while not game.is_over:
            seat = game.turn
            player = self.players[seat]
            move = player(game.view())
            game.play(move)
            self.screen.show_move(seat, move, game.view(self.viewer))
        self.screen.close(game.view(self.viewer), game.winners)
