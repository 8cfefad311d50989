"""What the lessons after the three games share."""

from parlor_teach.text.translation import N_

UNIT = N_("Opponents that think")
BEYOND = N_("Beyond")


def imports(ready: str, *lines: str) -> str:
    return "\n".join(
        ["import random", f"from parlor_teach.procedural import {ready} as ready", *lines]
    )
