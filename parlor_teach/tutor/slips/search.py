"""Tries one change after another on a wrong answer, until one of them makes it pass."""

import ast
from collections.abc import Iterable, Iterator
from functools import cached_property

from parlor_teach.tutor.slips import lost_values, misplaced_lines, small_edits, wrong_words
from parlor_teach.tutor.slips.draft import Draft, Edit, Node, Rule
from parlor_teach.tutor.slips.finding import Finding
from parlor_teach.tutor.slips.retrial import Retrial

NAMED_SLIPS = [*wrong_words.RULES, *lost_values.RULES, *misplaced_lines.RULES]
MOST_TRIES = 400


class Search:
    def __init__(self, retrial: Retrial, lines_run: set[int]) -> None:
        self._retrial, self._lines_run = retrial, lines_run
        self._tried = {retrial.source}
        self._partial_cure: Finding | None = None

    def for_named_slip(self) -> Finding | None:
        return self._cure_among(NAMED_SLIPS) or self._partial_cure

    def for_small_edit(self) -> Finding | None:
        return self._cure_among(small_edits.RULES)

    def _cure_among(self, rules: Iterable[Rule]) -> Finding | None:
        retrial = self._retrial
        for edit in self._edits(rules) if retrial.source else ():
            if not retrial.has_time or len(self._tried) > MOST_TRIES:
                break
            self._tried.add(edit.source)
            if (failure := retrial.failure_of(edit.source)) is None:
                return edit.finding if retrial.fails_again else None
            if edit.is_certain and not self._partial_cure and retrial.gets_further(failure):
                self._partial_cure = edit.finding if retrial.fails_again else None
        return None

    def _edits(self, rules: Iterable[Rule]) -> Iterator[Edit]:
        for suspects in self._suspects:
            for rule in rules:
                edits = (edit for node in suspects for edit in rule(self._draft, node))
                yield from (each for each in edits if each.source not in self._tried)

    @cached_property
    def _draft(self) -> Draft:
        retrial = self._retrial
        return Draft(retrial.source, str(retrial.exercise.model), retrial.names)

    @cached_property
    def _suspects(self) -> list[list[Node]]:
        """The lines that differ from the model's come first. Those that we gave are innocent."""
        exercise, draft = self._retrial.exercise, self._draft
        model, starter = (
            {*exercise.words.code(str(each)).split("\n")}
            for each in (exercise.model, exercise.starter)
        )
        own: list[Node] = []
        like_ours: list[Node] = []
        for node in sorted(draft.nodes, key=self._order):
            line = draft.lines[node.lineno - 1].rstrip()
            if line not in model:
                own.append(node)
            elif line not in starter or isinstance(node, ast.stmt):
                like_ours.append(node)
        return [own, like_ours]

    def _order(self, node: Node) -> tuple[bool, int, int]:
        was_run = self._draft.statement_of(node).lineno in self._lines_run
        return not was_run, node.lineno, node.col_offset
