"""When a learner's value counts as the one that was wanted."""


def same(got: object, want: object) -> bool:
    """Equal, except that `True` is not `1`."""
    return isinstance(got, bool) == isinstance(want, bool) and got == want
