import pytest

from parlor_teach.guard.sameness import same

SUM = 0.1 + 0.2 + 0.4


@pytest.mark.parametrize(
    ("got", "want", "alike"),
    [
        (0.7, SUM, True),
        (1, SUM + 0.3 + 1e-15, True),
        ({"rain": [0.7, (0.7,)]}, {"rain": [SUM, (SUM,)]}, True),
        (0.7001, SUM, False),
        ("0.7", SUM, False),
        (10**400, SUM, False),
        ((0.7,), [SUM], False),
        ([0.7], [SUM, SUM], False),
        ({"rain": 0.7, "snow": 0}, {"rain": SUM}, False),
        (float(10**30), 10**30 + 1, False),
        (True, 1, False),
    ],
)
def test_only_rounding_error_is_forgiven(got, want, alike):
    assert same(got, want) == alike
