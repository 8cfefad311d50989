"""An `input` that waits for as long as it takes, and that the Stop button ends."""

import builtins
from collections.abc import Callable
from typing import Any

from IPython.core.getipython import get_ipython

from parlor_teach.in_browser.mirror import Mirror
from parlor_teach.in_browser.page import Page
from parlor_teach.text.failure import Failure
from parlor_teach.text.translation import _

MOST_BOXES = 12


def take_over_input(page: Page, mirror: Mirror | None, was_stopped: Callable[[], bool]) -> None:
    """There is a `mirror` where there is no service worker."""
    from pyodide.ffi import can_run_sync, run_sync

    shell: Any = get_ipython()

    def ask(prompt: str) -> object:
        if can_run_sync():  # by suspending WebAssembly, which needs no service worker
            if mirror:
                run_sync(mirror.store_changes())  # the page may be closed before anybody types
            return run_sync(page.ask_person(prompt, shell.kernel.get_parent()["header"]))
        if mirror:
            raise Failure(
                _(
                    "Python cannot wait for typing here. At an address that starts with http://, "
                    "that needs a newer browser. The boards and every exercise still work."
                )
            )
        return shell.input(prompt)

    def input(prompt: object = "") -> str:
        # A browser ends a service worker that has waited five minutes. Then the box is put up anew.
        for _box in range(MOST_BOXES):
            typed = ask(str(prompt))
            if was_stopped():
                raise KeyboardInterrupt
            if isinstance(typed, str):
                return typed
        raise Failure(_("The browser stopped waiting for you to type. Run the cell again."))

    # JupyterLite puts its own back before each cell.
    shell.events.register("pre_execute", lambda: setattr(builtins, "input", input))
