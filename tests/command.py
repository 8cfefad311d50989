import os
import subprocess
import sys


def parlor(*arguments, typed="", **environment):
    """Runs the real command. `typed` is its standard input, as text or as raw bytes."""
    result = subprocess.run(
        [sys.executable, "-m", "parlor_teach", *map(str, arguments)],
        input=typed.encode("utf-8") if isinstance(typed, str) else typed,
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", "COLUMNS": "80", **environment},
        timeout=120,
    )
    result.stdout, result.stderr = result.stdout.decode("utf-8"), result.stderr.decode("utf-8")
    return result
