"""Finds a comparison that can never be true, by seeing what kinds of value it is given."""

import ast
from collections import defaultdict
from collections.abc import Callable

from parlor_teach.text.message import say
from parlor_teach.text.translation import N_, _
from parlor_teach.tutor.slips.draft import Draft, inside
from parlor_teach.tutor.slips.finding import Finding
from parlor_teach.tutor.slips.retrial import Retrial

PROBE = "__parlor_probe__"
KINDS: dict[type, str] = {
    bool: N_("a boolean"),
    int: N_("a number"),
    float: N_("a number"),
    str: N_("a string"),
    list: N_("a list"),
    tuple: N_("a tuple"),
    dict: N_("a dictionary"),
    Callable: N_("a function"),  # type: ignore[dict-item]
}
MAY_BE_EQUAL = {KINDS[bool], KINDS[int]}


def impossible_comparison(retrial: Retrial) -> Finding | None:
    if not retrial.has_time:
        return None
    draft = Draft(retrial.source, "", {})
    questions = [
        each
        for each in inside(draft.tree, ast.Compare)
        if [type(sign) for sign in each.ops] in ([ast.Eq], [ast.NotEq])
        and len(inside(each, ast.Compare)) == 1
    ]
    seen: dict[int, set[tuple[str, str]]] = defaultdict(set)

    def probe(index: int, left: object, right: object) -> bool:
        seen[index].add((_kind(left), _kind(right)))
        return (left == right) == isinstance(questions[index].ops[0], ast.Eq)

    probing = {
        each: f"{PROBE}({index}, ({draft.text(each.left)}), ({draft.text(each.comparators[0])}))"
        for index, each in enumerate(questions)
    }
    if probing:
        retrial.failure_of(draft.replaced_all(probing), **{PROBE: probe})
    for index, pairs in seen.items():
        left, right = min(pairs)
        if len(pairs) == 1 and left and right and left != right and {left, right} != MAY_BE_EQUAL:
            problem = _("`{code}` compares {left} with {right}, and those two are never equal.")
            words = {"code": draft.text(questions[index]), "left": _(left), "right": _(right)}
            return Finding(say(problem, **words), questions[index].lineno)
    return None


def _kind(value: object) -> str:
    return next((words for kind, words in KINDS.items() if isinstance(value, kind)), "")
