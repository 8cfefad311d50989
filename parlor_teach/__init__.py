"""Learn Python by building games. docs/interface.md lists what is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parlor_teach.tutor import (
        check,
        my,
        my_pieces,
        my_program,
        progress,
        save_cell,
        start,
        watch,
    )

__all__ = ["check", "my", "my_pieces", "my_program", "progress", "save_cell", "start", "watch"]


def __getattr__(name: str) -> object:
    # Loaded late, so that the games and the launcher work with nothing but Python installed.
    if name in __all__:
        import_module("parlor_teach.guard.own_files").look_here_last()
        return getattr(import_module("parlor_teach.tutor"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
