"""When a learner's value counts as the one that was wanted."""

import math


def same(got: object, want: object) -> bool:
    """Equal, except that `True` is not `1`, and that decimals may differ by rounding error."""
    return isinstance(got, bool) == isinstance(want, bool) and _equal(got, want)


def _equal(got: object, want: object) -> bool:
    if got == want:
        return True
    if isinstance(want, float) and isinstance(got, int | float):
        return abs(got) < 1e300 and math.isclose(got, want, rel_tol=1e-12, abs_tol=1e-12)
    if isinstance(want, dict) and isinstance(got, dict):
        return got.keys() == want.keys() and all(_equal(got[key], want[key]) for key in want)
    if isinstance(want, list | tuple) and isinstance(got, type(want)):
        return len(got) == len(want) and all(map(_equal, got, want))
    return False
