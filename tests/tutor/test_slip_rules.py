"""The search passes over a rule that fails, so here each has to cope by itself."""

import pytest

from parlor_teach.judging.course import exercises
from parlor_teach.tutor.slips.draft import Draft
from parlor_teach.tutor.slips.search import RULES
from tests.course.beginners import BEGINNERS

ODD_CODE = [
    "def outcome(a, b): return 'rock'",
    "def outcome(a, b):\n\tx = 1; y = a\n\tif x: return y\n\telse: print(b)",
    "def outcome(我, *rest, key=None):\n    return f'{我!r:>{key}} 出了' '''\n'''",
    "async def outcome(a):\n    async for b in a:\n        yield (c := lambda: b)()",
    "def outcome(a):\n    match a:\n        case [b, *c]:\n            x = y = b; del c",
    "@cache\nclass A:\n    x: int\n    def f(self):\n        try: pass\n        finally: return",
    "def outcome(a):\n    for b in a: pass\n    else:\n        while not(a)or b: a[1:] = *b, 1",
]


def edits_of(code, model):
    draft = Draft(code, str(model), {})
    return [edit for rule in RULES for node in draft.nodes for edit in rule(draft, node)]


@pytest.mark.parametrize("code", ODD_CODE)
def test_unusual_code_gets_edits_on_its_own_lines(code):
    lines = {each.finding.line for each in edits_of(code, exercises()["rps-outcome"][1].model)}
    assert lines
    assert lines <= set(range(1, code.count("\n") + 2))


def test_every_beginners_answer_gets_edits():
    answers = [each for each in BEGINNERS if each.compiles]
    assert all(edits_of(each.cell, exercises()[each.exercise][1].model) for each in answers)
