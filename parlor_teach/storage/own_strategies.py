"""The strategies that a learner has passed, for boards and tournaments to offer by name."""

from collections.abc import Callable, Collection, Mapping

from parlor_teach.game import Strategy

Finder = Callable[[str], Mapping[str, Strategy]]

_finder: Finder | None = None  # only the tutor can make stored answers into functions


def find_strategies_with(finder: Finder) -> None:
    global _finder
    _finder = finder


def game_name(module: object) -> str:
    """Empty for any game but ours."""
    package, _dot, name = getattr(module, "__name__", "").partition(".")
    return name if package == "parlor_teach" else ""


def own_strategies(game: str, ours: Collection[str]) -> dict[str, Strategy]:
    """One that has the name of one of `ours` gets `my.` in front."""
    found = _finder(game) if _finder else {}
    return {f"my.{name}" if name in ours else name: each for name, each in found.items()}
