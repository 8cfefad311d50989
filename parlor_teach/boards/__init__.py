"""Clickable boards for notebooks, one module a game."""

from parlor_teach.boards.cards import CardsBoard
from parlor_teach.boards.nim import NimBoard
from parlor_teach.boards.plain import PlainBoard
from parlor_teach.boards.rps import RpsBoard

__all__ = ["CardsBoard", "NimBoard", "PlainBoard", "RpsBoard"]
