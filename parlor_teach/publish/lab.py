"""`parlor lab`: JupyterLab, opened on the first lesson and set up for a beginner."""

import json
import os
import re
import tempfile
from pathlib import Path

from parlor_teach.text.translation import catalogue_for, current_language

SETTINGS = Path(__file__).parent / "lab_settings"
FIRST_LESSON = "00_start_here.ipynb"


def lab_defaults() -> dict[str, object]:
    settings: dict[str, object] = json.loads((SETTINGS / "overrides.json").read_bytes())
    if locale := catalogue_for(current_language()).info().get("language"):
        locale = re.sub(r"_[A-Z][a-z]{3}", "", locale)  # JupyterLab's zh_CN names no script
        settings["@jupyterlab/translation-extension:plugin"] = {"locale": locale}
    return settings


def open_lab(folder: Path, lessons: Path, jupyter_options: list[str]) -> None:
    with tempfile.TemporaryDirectory() as defaults:
        Path(defaults, "overrides.json").write_text(json.dumps(lab_defaults()), encoding="utf-8")
        _launch(folder, lessons.relative_to(folder) / FIRST_LESSON, defaults, jupyter_options)


def _launch(folder: Path, first: Path, defaults: str, jupyter_options: list[str]) -> None:
    from jupyterlab.labapp import LabApp  # slow to import, and only this command needs it

    os.environ["PYTHONSTARTUP"] = str(SETTINGS / "kernel_startup.py")
    os.environ["PARLOR_LANGUAGE"] = current_language()
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{first.as_posix()}",
            # Defaults only: a user's own settings still win, and are not changed.
            f"--LabApp.app_settings_dir={defaults}",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            *jupyter_options,
        ]
    )
