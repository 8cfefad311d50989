"""An `input` that waits by suspending WebAssembly, and so needs no service worker."""

import builtins
from typing import Any

from IPython.core.getipython import get_ipython

from parlor_teach.in_browser.mirror import Mirror
from parlor_teach.in_browser.page import Page
from parlor_teach.text.failure import Failure
from parlor_teach.text.translation import _


def take_over_input(page: Page, mirror: Mirror) -> None:
    from pyodide.ffi import can_run_sync, run_sync

    shell: Any = get_ipython()

    def input(prompt: object = "") -> str:
        if not can_run_sync():
            raise Failure(
                _(
                    "Python cannot wait for typing here. At an address that starts with http://, "
                    "that needs a newer browser. The boards and every exercise still work."
                )
            )
        run_sync(mirror.store_changes())  # the page may be closed before anybody types
        return str(run_sync(page.ask_person(str(prompt), shell.kernel.get_parent()["header"])))

    # JupyterLite puts its own back before each cell.
    shell.events.register("pre_execute", lambda: setattr(builtins, "input", input))
