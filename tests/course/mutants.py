"""Small automatic slips in a right answer, to see how many a check notices."""

import ast
import copy

from parlor_teach.guard.checkpoints import AddCheckpoints
from parlor_teach.guard.running import watch_cells
from parlor_teach.judging.trial import Wrong, try_answers

OPERATORS = {
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Mod: [ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Pow: [ast.Mult],
}
WORDS = {
    **{"rock": "paper", "paper": "scissors", "scissors": "rock"},
    **{"win": "lose", "lose": "tie", "tie": "win"},
    **{"you": "computer", "computer": "you"},
}


def slips(node):
    """Other nodes that could stand in this one's place."""
    for other in OPERATORS.get(type(node), []):
        yield other()
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield node.operand
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub | ast.FloorDiv | ast.Pow):
        yield ast.BinOp(node.right, node.op, node.left)
    if isinstance(node, ast.Return | ast.AugAssign | ast.Raise | ast.Assert):
        yield ast.Pass()
    if isinstance(node, ast.Constant):
        if isinstance(node.value, bool):
            yield ast.Constant(not node.value)
        elif isinstance(node.value, int):
            yield from (ast.Constant(node.value + step) for step in (1, -1))
        elif node.value in WORDS:
            yield ast.Constant(WORDS[node.value])


def variants(node):
    yield from slips(node)
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for index, child in enumerate(children):
            for changed in variants(child) if isinstance(child, ast.AST) else ():
                variant = copy.copy(node)
                replaced = [*children[:index], changed, *children[index + 1 :]]
                setattr(variant, field, replaced if isinstance(value, list) else changed)
                yield variant


def mutants(exercise):
    return [ast.unparse(tree) for tree in variants(ast.parse(str(exercise.model)))]


def is_caught(lesson, exercise, code):
    names = {}
    watch_cells()
    tree = AddCheckpoints().visit(ast.parse(f"{lesson.imports}\n{code}"))  # as a notebook would
    exec(compile(tree, "<mutant>", "exec"), names)
    answers = [names[name] for name in exercise.answers]
    return isinstance(try_answers(exercise.judge, *answers), Wrong)


def survey(lessons):
    """How many mutants there are, and the ones that pass."""
    tried = [
        (lesson, exercise, code)
        for lesson in lessons
        for exercise in lesson.exercises
        for code in mutants(exercise)
    ]
    return len(tried), [(each[1].name, each[2]) for each in tried if not is_caught(*each)]


if __name__ == "__main__":
    from parlor_teach.judging.course import lessons, quizzes

    total, survivors = survey((*lessons(), *quizzes()))
    for name, code in survivors:
        print(f"# {name} lets this pass:\n{code}\n")
    print(f"caught {total - len(survivors)} of {total}: {1 - len(survivors) / total:.1%}")
