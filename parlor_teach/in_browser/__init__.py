"""What a kernel of the static site runs as it starts. `publish/site/kernel.js` calls this."""

import os

import rich.console

from parlor_teach.in_browser.keyboard import take_over_input
from parlor_teach.in_browser.mirror import Mirror
from parlor_teach.in_browser.page import Line, Page
from parlor_teach.storage.records import BROWSER_DRIVE
from parlor_teach.text.translation import use_language
from parlor_teach.tutor.session import offer_error_help


def settle_in(notebook_folder: str) -> None:
    (BROWSER_DRIVE / notebook_folder).mkdir(parents=True, exist_ok=True)
    os.chdir(BROWSER_DRIVE / notebook_folder)
    rich.console._is_jupyter = lambda: True  # it does not know this kernel, and would drop colour
    # So that forgetting the set-up cell after a restart gets help too.
    use_language(notebook_folder.partition("/")[0])
    offer_error_help()


def do_without_service_worker(line: Line) -> Mirror:
    """Browsers allow none over plain http, and JupyterLite's files and `input` depend on it."""
    page = Page(line)
    mirror = Mirror(BROWSER_DRIVE, page)
    take_over_input(page, mirror)
    return mirror
