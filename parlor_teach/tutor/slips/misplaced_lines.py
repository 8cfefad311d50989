"""Slips in where a line is: its block, its indentation, or its place in the order."""

import ast
import copy
from collections.abc import Iterator
from itertools import takewhile

from parlor_teach.text.translation import _
from parlor_teach.tutor.slips.draft import (
    NEXT_LINE,
    Draft,
    Edit,
    Loop,
    Node,
    Rule,
    below,
    inside,
    slip,
)

Block = ast.If | ast.For | ast.While | ast.With | ast.Try


def _keyword(block: ast.AST, part: list[ast.stmt] | None = None) -> str:
    return (
        "else" if part and part is getattr(block, "orelse", None) else type(block).__name__.lower()
    )


def after_return(draft: Draft, node: Node) -> Iterator[Edit]:
    if isinstance(node, ast.Return | ast.Break) and (rest := draft.after(node)):
        problem = _("A `{word}` leaves at once, so the lines just under it are never run.")
        word = _keyword(node)
        source = draft.moved([node], below(rest[-1]), node.col_offset)
        yield slip(node, source, problem, certain=True, word=word)
        if isinstance(node, ast.Return) and isinstance(node.value, ast.Call):
            for name in draft.variables(node):
                source = draft.replaced(node, f"{name} = {draft.text(node.value)}")
                yield slip(node, source, problem, word=word)


def gives_up_in_loop(draft: Draft, node: Node) -> Iterator[Edit]:
    loop = draft.around(node, Loop) if isinstance(node, ast.stmt) else None
    if not (loop and isinstance(node, ast.stmt)):
        return
    outer = draft.parent[node]
    is_else = isinstance(outer, ast.If) and node in outer.orelse
    if isinstance(node, ast.Return) and not draft.after(node):
        problem = _(
            "This `return` is inside the loop, so it ends the function before the loop has "
            "finished. It belongs after the loop, level with the `{word}`."
        )
        if is_else:
            problem = _(
                "This `else` gives up at the first item that does not fit, and the other items "
                "are never tried. Give up only after the loop has finished."
            )
        while loop:
            source = draft.moved([node], below(loop), loop.col_offset)
            yield slip(node, source, problem, certain=outer is loop, word=_keyword(loop))
            loop = draft.around(loop, Loop)
    elif isinstance(node, ast.Assign) and not inside(node.value, ast.Name)[1:]:
        problem = _(
            "This line is inside the loop, so `{name}` starts again on every lap. "
            "Set it once, before the loop."
        )
        if is_else:
            problem = _(
                "This `else` can undo what an earlier lap stored in `{name}`, so only the last "
                "item counts. Set `{name}` once before the loop, and do without the `else`."
            )
        source = draft.moved([node], loop.lineno, loop.col_offset)
        yield slip(node, source, problem, name=draft.text(node.targets[0]))


def overwritten_flag(draft: Draft, node: Node) -> Iterator[Edit]:
    match node:
        case ast.Assign([ast.Name(name)], ast.Compare() | ast.UnaryOp() | ast.BoolOp() as test):
            problem = _("Each lap replaces `{name}`, so only the last item counts.")
            for stop in (name, f"not {name}") if draft.around(node, Loop) else ():
                source = draft.inserted(f"if {stop}: break", below(node), node.col_offset)
                yield slip(test, source, problem, name=name)


def separate_ifs(draft: Draft, node: Node) -> Iterator[Edit]:
    if not isinstance(node, ast.If):
        return
    block = draft.block_of(node)
    upwards = block[block.index(node) :: -1]
    run = list(takewhile(lambda each: isinstance(each, ast.If), upwards))[::-1]
    for first in range(len(run) - 1, 0, -1):
        problem = _(
            "This `if` starts a new question, which is asked even when the `if` above it was true. "
            "To choose just one branch, join them with `elif`."
        )
        source = draft.replaced_all({each: "el" + draft.text(each) for each in run[first:]})
        yield slip(run[-1] if node.orelse else run[first], source, problem)
    if (code := draft.text(node)).startswith("elif"):
        problem = _(
            "An `elif` is asked only when the questions above it were false. "
            "This one has to be asked every time."
        )
        yield slip(node, draft.replaced(node, code[2:]), problem)


def missing_else(draft: Draft, node: Node) -> Iterator[Edit]:
    if isinstance(node, ast.If) and not node.orelse and (rest := draft.after(node)):
        problem = _("This line is run even when the `if` above it was true. It needs an `else`.")
        if not hasattr(rest[0], "body"):
            yield slip(rest[0], draft.replaced(rest[0], f"else: {draft.text(rest[0])}"), problem)


def try_round_loop(draft: Draft, node: Node) -> Iterator[Edit]:
    loops = [e for e in node.body if isinstance(e, Loop)] if isinstance(node, ast.Try) else []
    for loop in loops:
        problem = _(
            "This `try` is round the whole loop, so the first error ends the loop. "
            "To carry on with the next lap, the `try` has to be inside it."
        )
        guarded = copy.copy(loop)
        guarded.body = [ast.Try(loop.body, [ast.ExceptHandler(None, None, [ast.Pass()])], [], [])]
        source = draft.replaced(loop, ast.unparse(guarded).replace("\n", NEXT_LINE))
        yield slip(node, source, problem)


def indented_too_far(draft: Draft, node: Node) -> Iterator[Edit]:
    if not isinstance(node, ast.stmt) or draft.text(node).startswith("elif"):
        return
    lines, block, outer = [node, *draft.after(node)], draft.block_of(node), draft.parent[node]
    problem = _("This line is indented under `{word}`, but it belongs outside that block.")
    word = "except" if isinstance(outer, ast.ExceptHandler) else _keyword(outer, block)
    while len(lines) < len(block) and isinstance(outer, Block | ast.ExceptHandler):
        if isinstance(outer, Block) and not draft.text(outer).startswith("elif"):
            source = draft.moved(lines, below(outer), outer.col_offset)
            yield slip(node, source, problem, word=word)
            if draft.after(outer):
                return
        outer = draft.parent[outer]


def not_indented_enough(draft: Draft, node: Node) -> Iterator[Edit]:
    if not isinstance(node, Block) or not (rest := draft.after(node)):
        return
    problem = _("This line comes after the `{word}` block, but it belongs inside it.")
    outer: ast.stmt = node
    while isinstance(outer, Block):
        part = getattr(outer, "orelse", None) or outer.body
        for count in range(1, len(rest) + 1):
            source = draft.moved(rest[:count], rest[0].lineno, part[0].col_offset)
            yield slip(rest[0], source, problem, word=_keyword(outer, part))
        outer = part[-1]


def out_of_order(draft: Draft, node: Node) -> Iterator[Edit]:
    if not isinstance(node, ast.stmt) or isinstance(node, ast.FunctionDef | ast.ClassDef):
        return
    problem = _("This line and line {other} are in the wrong order: that one has to be run first.")
    for later in draft.after(node):
        if isinstance(later, ast.Return | ast.FunctionDef):
            break
        for moved, above in ((node, below(later)), (later, node.lineno)):
            source = draft.moved([moved], above, node.col_offset)
            yield slip(node, source, problem, other=str(later.lineno))


RULES: list[Rule] = [
    after_return,
    gives_up_in_loop,
    separate_ifs,
    overwritten_flag,
    not_indented_enough,
    indented_too_far,
    missing_else,
    try_round_loop,
]
