"""`parlor join`: the referee's messages, played on a game's own terminal screen."""

from contextlib import closing

from rich.console import Console

from parlor_teach.network.client import Client


def play(console: Console, address: str, name: str) -> None:
    with closing(Client(address, name)) as client:
        screen = None
        for message in client.messages():
            if message["type"] == "state" and (game := client.game):
                if screen is None:
                    screen = client.hosted.screen(console, client.names, [client.seat])
                    screen.open(game.view(), game.turn)
                elif last := message.get("last"):
                    screen.show_move(last["seat"], last["move"], game.view())
                if game.is_over:
                    screen.close(game.view(), game.winners)
                elif game.legal_moves():
                    client.play(screen.ask_move(game.view()))
            if waiting := client.waiting_for():
                console.print(waiting, style="dim")
        if client.unsaved:
            console.print(str(client.unsaved))
