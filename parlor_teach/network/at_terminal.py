"""`parlor join`: the referee's messages, played on a game's own terminal screen."""

from contextlib import closing

from rich.console import Console

from parlor_teach.network.visit import Visit


def play(console: Console, address: str, name: str) -> None:
    with closing(Visit(address, name)) as visit:
        screen = None
        for message in visit.messages():
            if message["type"] == "state" and (game := visit.game):
                if screen is None:
                    screen = visit.hosted.screen(console, visit.names, [visit.seat])
                    screen.open(game.view(), game.turn)
                elif last := message.get("last"):
                    screen.show_move(last["seat"], last["move"], game.view())
                if game.is_over:
                    screen.close(game.view(), game.winners)
                elif game.legal_moves():
                    visit.play(screen.ask_move(game.view()))
            if waiting := visit.waiting_for():
                console.print(waiting, style="dim")
        if visit.unsaved:
            console.print(str(visit.unsaved))
