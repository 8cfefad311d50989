"""How a game is put into words, on the board and in the terminal alike."""

import random

from parlor_teach.text.translation import N_, _, ngettext

HUMAN = 0  # the seat that is called "you"
LEVEL_NAMES = {"naive": N_("Naive"), "easy": N_("Easy"), "hard": N_("Hard")}
RULES = N_("Take at least one stone, and at most half. Whoever takes the last one loses.")
RIVALS = (
    N_("Sir Gravel"),
    N_("Granny Granite"),
    N_("Pebbles"),
    N_("Captain Cobble"),
    N_("Doctor Dolomite"),
    N_("Flint Eastward"),
    N_("Baron Boulder"),
    N_("Marble Mabel"),
    N_("Professor Pumice"),
    N_("Sly Slate"),
    N_("Queen Quartz"),
    N_("Rubble Trouble"),
    N_("Chalky"),
    N_("Basil Basalt"),
    N_("Shingle Bells"),
    N_("The Half-Pincher"),
)


def random_rival() -> str:
    return _(random.choice(RIVALS))


def stones(count: int) -> str:
    return ngettext("{count} stone", "{count} stones", count).format(count=count)


def take_report(name: str, take: int, left: int) -> str:
    return _("{name} took {take}, leaving {left}.").format(name=name, take=take, left=left)
