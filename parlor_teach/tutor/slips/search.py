"""Tries one change after another on a wrong answer, until one of them makes it pass."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise, product

from parlor_teach.tutor.slips import lost_values, misplaced_lines, repeats, small_edits, wrong_words
from parlor_teach.tutor.slips.draft import Draft, Edit, Node, below
from parlor_teach.tutor.slips.finding import Finding
from parlor_teach.tutor.slips.retrial import Retrial

# Slips with a name come first, apart from one that takes many tries.
RULES = [
    *wrong_words.RULES,
    *lost_values.RULES,
    *misplaced_lines.RULES,
    *repeats.RULES,
    *small_edits.QUICK_RULES,
    misplaced_lines.out_of_order,
    *small_edits.SLOW_RULES,
]
MOST_TRIES = 300


def find_slip(retrial: Retrial, lines_run: set[int]) -> Finding:
    """An empty finding, if no change that there is time for is a cure."""
    tried, found = {retrial.source}, Finding()
    for edit in _edits(retrial, lines_run) if retrial.has_time else ():
        if not retrial.has_time or len(tried) > MOST_TRIES:
            break
        if edit.source in tried:
            continue
        tried.add(edit.source)
        if (failure := retrial.failure_of(edit.source)) is None:
            found = found if found.line and edit.finding.is_a_hunch else edit.finding
            break
        if retrial.gets_further(failure) and not found.line:
            if edit.is_certain:
                found = edit.finding
            elif not retrial.has_time:  # it was doing well, in a check too long to finish
                found = Finding(line=edit.finding.line)
    return found if found.line and retrial.fails_again else Finding()


def _edits(retrial: Retrial, lines_run: set[int]) -> Iterator[Edit]:
    """A guess that brings the code no nearer to the model waits for those that do."""
    draft = Draft(retrial.source, str(retrial.exercise.model), retrial.names)
    present, wanted, put_off = _pairs(draft.source), _pairs(draft.model_source), []
    for suspects in _suspects(retrial, draft, lines_run):
        for edit in _made_by_rules(draft, suspects):
            gained = _pairs(edit.source) - present  # none, if only the brackets have moved
            if edit.finding.is_a_hunch and gained and wanted.isdisjoint(gained):
                put_off.append(edit)
            else:
                yield edit
        yield from put_off
        put_off.clear()


def _made_by_rules(draft: Draft, suspects: list[Node]) -> Iterator[Edit]:
    for rule, node in product(RULES, suspects):
        with suppress(Exception):  # code that is too odd for one rule still gets its verdict
            yield from rule(draft, node)


def _pairs(source: str) -> set[tuple[str, str]]:
    """Of neighbouring words and signs."""
    return set(pairwise(re.findall(r"\w+|[^\w\s'\"()]+", source)))


def _suspects(retrial: Retrial, draft: Draft, lines_run: set[int]) -> list[list[Node]]:
    """First what was run and differs from the model. Values that the starter gave are innocent."""
    exercise = retrial.exercise
    model, starter = (
        {*exercise.words.code(str(each)).split("\n")} for each in (exercise.model, exercise.starter)
    )
    groups: list[list[Node]] = [[], [], []]
    for node in sorted(draft.nodes, key=lambda each: (each.lineno, each.col_offset)):
        line, statement = draft.lines[node.lineno - 1].rstrip(), draft.statement_of(node)
        was_run = not lines_run.isdisjoint(range(statement.lineno, below(statement)))
        was_run = was_run or not lines_run or not draft.around(node, ast.FunctionDef)
        if line not in model or line not in starter or node is statement:
            is_own = line not in model or (node is statement and line not in starter)
            groups[2 if not was_run else 0 if is_own or hasattr(node, "body") else 1].append(node)
    return groups
