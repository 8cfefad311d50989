"""Nim with many piles. Take any number from one pile. Whoever takes the last stone wins."""

from functools import cache
from typing import TypeAlias

Position: TypeAlias = tuple[int, ...]


def moves_from(piles: Position) -> list[list[int]]:
    moves = []
    for index in range(len(piles)):
        for take in range(1, piles[index] + 1):
            moves.append([index, take])
    return moves


def after(piles: Position, move: list[int]) -> Position:
    index, take = move
    return piles[:index] + (piles[index] - take,) + piles[index + 1 :]


class Piles:
    def __init__(self, piles: Position) -> None:
        self.piles = tuple(piles)
        self.players = 2
        self.turn = 0
        self.is_over = False
        self.winners: list[int] = []

    def view(self, seat: int | None = None) -> Position:
        return self.piles

    def legal_moves(self) -> list[list[int]]:
        return moves_from(self.piles)

    def play(self, move: list[int]) -> None:
        if move not in self.legal_moves():
            raise ValueError(f"{move} is not a legal move.")
        self.piles = after(self.piles, move)
        if sum(self.piles) == 0:
            self.is_over = True
            self.winners = [self.turn]
        self.turn = 1 - self.turn


def new_game(players: int) -> Piles:
    return Piles((3, 4, 5))


@cache
def can_win(piles: Position) -> bool:
    for move in moves_from(piles):
        if not can_win(after(piles, move)):
            return True
    return False


def nim_sum(piles: Position) -> int:
    total = 0
    for pile in piles:
        total = total ^ pile
    return total


def perfect(piles: Position) -> list[int]:
    for move in moves_from(piles):
        if nim_sum(after(piles, move)) == 0:
            return move
    return moves_from(piles)[0]


STRATEGIES = {"perfect": perfect}
