"""Nim as lesson 13 builds it. The lesson takes its model answers from here."""

import random

import rich
from rich.panel import Panel

from parlor_teach.procedural import nim as my
from parlor_teach.procedural import nim as ready


class Nim:
    MENU = {"1": "naive", "2": "easy", "3": "hard", "0": "quit"}
    NAMES = ["Sir Gravel", "Pebbles", "Granny Granite"]

    def __init__(self) -> None:
        self.level = "naive"
        self.pile = 0
        self.rival = "the computer"

    def take(self, count: int) -> None:
        if count not in my.legal_takes(self.pile):
            raise ValueError(f"You cannot take {count} from {self.pile}.")
        self.pile -= count

    def show_header(self) -> None:
        text = f"Level: [cyan]{self.level}[/]   Pile: [bold yellow]{self.pile}[/]"
        rich.print(Panel.fit(text, title="Nim"))

    def ask_level(self) -> str:
        for key in self.MENU:
            print(key, self.MENU[key])
        while True:
            choice = input("Your choice: ").strip()
            if choice in self.MENU:
                return self.MENU[choice]
            rich.print("[red]That is not on the menu.[/]")

    def ask_rival(self) -> None:
        self.rival = input("Name your opponent, or press Enter: ").strip()
        if self.rival == "":
            self.rival = random.choice(self.NAMES)
        print(f"You are playing {self.rival}.")

    def turn(self, player: str) -> None:
        self.show_header()
        if player == "you":
            self.take(my.ask_take(self.pile))
        else:
            count = my.level_take(self.pile, self.level)
            print(f"{self.rival} takes {count}.")
            self.take(count)

    def play(self) -> str:
        self.pile, player = my.new_game(self.level)
        while self.pile > 0:
            self.turn(player)
            player = ready.OTHER[player]
        rich.print(Panel.fit(f"[bold green]The winner: {player}![/]"))
        return player

    def run(self) -> None:
        self.level = self.ask_level()
        while self.level != "quit":
            self.ask_rival()
            self.play()
            self.level = self.ask_level()
        print("Thanks for playing.")
