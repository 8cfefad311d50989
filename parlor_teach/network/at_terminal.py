"""`parlor join`: the referee's messages, played on a game's own terminal screen."""

import sys
from contextlib import closing

from rich.console import Console

from parlor_teach.network.client import Client, WhichSeat
from parlor_teach.terminal.screen import ask_until
from parlor_teach.text.translation import _
from parlor_teach.text.typed import number_in


def play(console: Console, address: str, name: str) -> None:
    with closing(_seated(console, address, name)) as client:
        screen = None
        for message in client.messages():
            if message["type"] == "state" and (game := client.game):
                _forget_typing()
                if screen is None:
                    screen = client.hosted.screen(console, client.names, [client.seat])
                    if client.returned:
                        screen.resume(client.moves, game.view(), game.turn)
                    else:
                        screen.open(game.view(), game.turn)
                elif last := message.get("last"):
                    screen.show_move(last["seat"], last["move"], game.view())
                if game.is_over:
                    screen.close(game.view(), game.winners)
                elif game.legal_moves():
                    if status := client.status():
                        console.print(status, style="dim")
                    client.play(screen.ask_move(game.view()))
            if client.waiting_for():
                console.print(client.status(), style="dim")
        if client.unsaved:
            console.print(str(client.unsaved))


def _seated(console: Console, address: str, name: str) -> Client:
    try:
        return Client(address, name)
    except WhichSeat as doubt:
        console.print(str(doubt))
        for number, answer in enumerate(doubt.answers, start=1):
            console.print(f"  {number}  {answer.words}")
        most = len(doubt.answers)
        problem = _("{typed} will not do. Type a whole number from 1 to {most}.")
        problem = problem.format(typed="{typed}", most=most)
        chosen = ask_until(console, _("Your choice: "), number_in(range(1, most + 1)), problem)
        return Client(address, name, doubt.answers[chosen - 1].tokens)


def _forget_typing() -> None:
    """Keys pressed while waiting would otherwise answer a question that nobody has seen."""
    if not sys.stdin.isatty():
        return
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
