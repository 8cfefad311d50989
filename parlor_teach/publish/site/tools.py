"""Runs the other programs that a site is built with."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from parlor_teach.publish import PublishError
from parlor_teach.text.translation import _


def run_tool(command: Sequence[str], folder: Path) -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        problem = _(
            "This step failed. The build needs Node.js 18 or later, and to reach PyPI and npm."
        )
        raise PublishError(f"{problem}\n{' '.join(command)}\n{done.stderr[-2000:]}")
