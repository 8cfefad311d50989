"""Pass the Negatives. Every card costs points, so pay to pass it on."""

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import rich
from rich.columns import Columns
from rich.panel import Panel
from rich.prompt import IntPrompt, Prompt
from rich.text import Text

Player: TypeAlias = dict[str, Any]
Table: TypeAlias = dict[str, Any]
Show: TypeAlias = Callable[[Table], None]

RULES = """Take the card and the pot, or pay one pass card to pass it on.
In a run, only the card nearest zero counts. The highest score wins."""


def new_deck() -> list[int]:
    deck = list(range(-35, -2))
    random.shuffle(deck)
    return deck


def counted(cards: Sequence[int]) -> list[int]:
    return [card for card in cards if card + 1 not in cards]


def score(cards: Sequence[int], passes: int) -> int:
    return sum(counted(cards)) + passes


def cost(card: int, cards: Sequence[int]) -> int:
    return score(cards, 0) - score(list(cards) + [card], 0)


def new_players(names: list[str]) -> list[Player]:
    return [{"name": name, "cards": [], "passes": 9} for name in names]


def new_table(names: list[str], deck: list[int]) -> Table:
    players = new_players(names)
    return {"players": players, "turn": 0, "card": deck[0], "deck": deck[1:], "pot": 0}


def current_player(table: Table) -> Player:
    player: Player = table["players"][table["turn"]]
    return player


def next_turn(table: Table) -> None:
    table["turn"] = (table["turn"] + 1) % len(table["players"])


def draw_card(table: Table) -> None:
    if table["deck"] == []:
        table["card"] = None
    else:
        table["card"] = table["deck"].pop(0)


def pass_card(table: Table) -> None:
    player = current_player(table)
    player["passes"] -= 1
    table["pot"] += 1
    next_turn(table)


def take_card(table: Table) -> None:
    player = current_player(table)
    player["cards"].append(table["card"])
    player["passes"] += table["pot"]
    table["pot"] = 0
    draw_card(table)
    next_turn(table)


def ask_yes(question: str) -> bool:
    while True:
        answer = input(f"{question} (y or n) ").strip().lower()
        if answer in ["y", "yes", "是", "n", "no", "否"]:
            return answer in ["y", "yes", "是"]


def play_turn(table: Table) -> None:
    player = current_player(table)
    name, card = player["name"], table["card"]
    if player["passes"] == 0:
        print(f"{name} has no pass cards, and has to take {card}.")
        take_card(table)
    elif ask_yes(f"{name}, take {card}?"):
        print(f"{name} takes {card}.")
        take_card(table)
    else:
        print(f"{name} passes.")
        pass_card(table)


def player_score(player: Player) -> int:
    return score(player["cards"], player["passes"])


def winners(players: list[Player]) -> list[str]:
    best = max([player_score(player) for player in players])
    return [player["name"] for player in players if player_score(player) == best]


def show_table(table: Table) -> None:
    print()
    for player in table["players"]:
        cards = sorted(player["cards"], reverse=True)
        print(player["name"], cards, "passes:", player["passes"], "score:", player_score(player))
    print("Card:", table["card"], " Pot:", table["pot"], " Left:", len(table["deck"]))


def play_cards(names: list[str], deck: list[int], show: Show = show_table) -> list[str]:
    table = new_table(names, deck)
    show(table)
    while table["card"] is not None:
        play_turn(table)
        show(table)
    best = winners(table["players"])
    for name in best:
        print(f"{name} wins!")
    return best


def owner_of(card: int, players: list[Player]) -> str:
    for player in players:
        if card in player["cards"]:
            name: str = player["name"]
            return name
    return ""


def hand_text(cards: list[int]) -> str:
    words = []
    for card in sorted(cards, reverse=True):
        if card + 1 in cards:
            words.append(f"[dim]{card}[/]")
        else:
            words.append(str(card))
    return " ".join(words)


def player_panel(player: Player) -> Panel:
    hand, passes = hand_text(player["cards"]), player["passes"]
    text = f"{hand}\nPass cards: {passes}\nScore: {player_score(player)}"
    return Panel(text, title=Text(player["name"]), width=23)


def card_grid(players: list[Player]) -> Columns:
    cells = [Text(f"{card} {owner_of(card, players)}") for card in range(-3, -36, -1)]
    return Columns(cells, width=9)


def draw_table(table: Table) -> None:
    players = table["players"]
    rich.print(Panel(card_grid(players), title="Who has what"))
    rich.print(Columns([player_panel(player) for player in players]))
    if table["card"] is not None:
        card, pot, left = table["card"], table["pot"], len(table["deck"])
        rich.print(Panel.fit(f"Card: [bold red]{card}[/]   Pot: {pot}   Left: {left}"))


def ask_names() -> list[str]:
    count = 0
    while count < 2 or count > 8:
        count = IntPrompt.ask("How many players, from 2 to 8?")
    names = []
    for number in range(1, count + 1):
        names.append(Prompt.ask("Name", default=f"Player {number}"))
    return names


if __name__ == "__main__":
    rich.print(Panel.fit(RULES, title="Pass the Negatives"))
    play_cards(ask_names(), new_deck(), show=draw_table)
