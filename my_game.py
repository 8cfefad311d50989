LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


class MyGame:
    def __init__(self):
        self.players = 2
        self.turn = 0
        self.is_over = False
        self.winners = []
        self.picture = "1 2 3\n4 5 6\n7 8 9"
        self.taken = [set(), set()]

    def view(self):
        return self.picture

    def legal_moves(self):
        return [square for square in "123456789" if square in self.picture]

    def play(self, move):
        if self.is_over or move not in self.legal_moves():
            raise ValueError(f"You cannot play {move}.")
        self.picture = self.picture.replace(move, "XO"[self.turn])
        self.taken[self.turn].add(move)
        if self.legal_moves() == []:
            self.winners = [0, 1]
        for line in LINES:
            if set(line) - self.taken[self.turn] == set():
                self.winners = [self.turn]
        self.is_over = self.winners != []
        self.turn = 1 - self.turn


def new_game(players):
    return MyGame()


# Saved from a notebook. Version: 7d865fad
