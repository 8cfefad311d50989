"""Lends the `random` module to a piece of code, and takes it back undisturbed."""

import random


class OwnDice:
    """Inside `with`, `random` follows a private stream that goes on where it last stopped."""

    def __init__(self, seed: int) -> None:
        self._waiting = random.Random(seed).getstate()

    def _swap(self) -> None:
        current = random.getstate()
        random.setstate(self._waiting)
        self._waiting = current

    def __enter__(self) -> None:
        self._swap()

    def __exit__(self, *_exception: object) -> None:
        self._swap()
