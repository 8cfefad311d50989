"""What a notebook's cell left open, for its next run to take up in place of opening another."""

from typing import Any, Generic, NamedTuple, TypeVar

from IPython import get_ipython

Opened = TypeVar("Opened")


class CellRun(NamedTuple):
    """Both are `None` where no notebook says which cell is running."""

    cell: str | None
    request: str | None

    @classmethod
    def now(cls) -> "CellRun":
        message: dict[str, Any] = getattr(get_ipython(), "get_parent", dict)()
        cell = message.get("metadata", {}).get("cellId")
        return cls(cell, message["header"]["msg_id"] if cell else None)


class LeftOpen(Generic[Opened]):
    def __init__(self) -> None:
        self._runs: dict[Opened, CellRun] = {}

    def add(self, opened: Opened) -> None:
        self._runs[opened] = CellRun.now()

    def discard(self, opened: Opened) -> None:
        self._runs.pop(opened, None)

    def by_this_cell(self) -> list[Opened]:
        """Oldest first. Outside a notebook, the whole program counts as one cell."""
        cell = CellRun.now().cell
        return [opened for opened, run in list(self._runs.items()) if run.cell == cell]

    def by_earlier_runs(self) -> list[Opened]:
        now = CellRun.now()
        return [opened for opened in self.by_this_cell() if self._runs.get(opened, now) != now]
