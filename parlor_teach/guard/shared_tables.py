"""`options = ready.THROWS` makes no copy, so `options.remove(…)` would spoil every later game."""

import copy
import sys
from inspect import ismodule
from typing import Any

READY_PACKAGE = "parlor_teach.procedural"


class SharedTables:
    """The lists and dictionaries of every `ready`, as they are now."""

    def __init__(self) -> None:
        package = sys.modules.get(READY_PACKAGE)
        self._tables: list[tuple[str, Any, Any]] = [
            (name, table, copy.copy(table))
            for module in filter(ismodule, vars(package).values() if package else ())
            for name, table in vars(module).items()
            if type(table) in (list, dict) and name.isupper()
        ]

    def put_back(self) -> list[str]:
        """The names of those that had been changed."""
        changed = [each for each in self._tables if each[1] != each[2]]
        for _name, table, before in changed:
            table.clear()
            (table.update if isinstance(table, dict) else table.extend)(before)
        return [name for name, _table, _before in changed]
