"""How a learner's card game starts."""

from parlor_teach.tutor.own_game.my import my

SHOW = my.show_table


def ask_names() -> list[str]:
    names: list[str] = []
    while len(names) < 8:
        name = input("A player's name, or just Enter to start: ").strip()
        if name == "":
            break
        names.append(name)
    while len(names) < 2:
        names.append(f"Player {len(names) + 1}")
    return names


def play() -> None:
    print(my.RULES)
    my.play_cards(ask_names(), my.new_deck(), SHOW)


def play_with_class() -> None:
    print(my.RULES)
    game = my.CardGame(ask_names(), my.new_deck())
    while not game.is_over:
        player = game.current
        print()
        print(player.name, sorted(player.cards, reverse=True), "passes:", player.passes)
        if player.passes == 0 or my.ask_yes(f"Take {game.card}? The pot has {game.pot}."):
            print(f"{player.name} takes {game.card}.")
            game.take()
        else:
            game.pass_on()
    for player in game.players:
        print(player.name, "score:", player.score)
    for name in game.winners():
        print(f"{name} wins!")
