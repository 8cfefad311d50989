"""`parlor lab`: JupyterLab, opened on the first lesson and set up for a beginner."""

import os
from pathlib import Path

SETTINGS = Path(__file__).parent / "lab_settings"
FIRST_LESSON = "00_start_here.ipynb"


def open_lab(folder: Path, jupyter_options: list[str]) -> None:
    from jupyterlab.labapp import LabApp  # slow to import, and only this command needs it

    os.environ["PYTHONSTARTUP"] = str(SETTINGS / "kernel_startup.py")
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
            # Defaults only: a user's own settings still win, and are not changed.
            f"--LabApp.app_settings_dir={SETTINGS}",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            *jupyter_options,
        ]
    )
