import os
import subprocess
import sys


def parlor(*arguments, typed="", encoding="utf-8", **environment):
    """Runs the real command. `typed` is its standard input, as text or as raw bytes."""
    result = subprocess.run(
        [
            sys.executable,
            "-m",
            "parlor_teach",
            *(each if isinstance(each, bytes) else str(each) for each in arguments),
        ],
        input=typed.encode("utf-8") if isinstance(typed, str) else typed,
        capture_output=True,
        env={
            **os.environ,
            "PYTHONIOENCODING": "utf-8",
            "COLUMNS": "80",
            "LC_ALL": "C.UTF-8",
            **environment,
        },
        timeout=120,
    )
    result.stdout, result.stderr = result.stdout.decode(encoding), result.stderr.decode(encoding)
    return result
