"""What a statement did, in words, where its variables alone would not show it."""

import ast
from types import FrameType

from parlor_teach.text.message import Message, say, shorten, show
from parlor_teach.text.translation import _
from parlor_teach.tutor.cell import names_defined_by
from parlor_teach.tutor.runs.statements import Statement, holds

LONGEST_VALUE = 40
LONGEST_QUESTION = 120


def called(function: ast.FunctionDef) -> Message:
    return say(_("A call to `{name}` begins."), name=function.name)


def returned(value: object, loop: ast.stmt | None) -> Message:
    if loop:
        event = _("It returns `{value}`. That ends the call, and the loop with it.")
        return say(event, value=show(value))
    return say(_("It returns `{value}`."), value=show(value))


def ran_out(function: ast.FunctionDef) -> Message:
    if function.name == "__init__":
        return say(_("`__init__` ends, and the object is ready."))
    event = _("`{name}` ends without reaching a `return`, so it gives `None`.")
    return say(event, name=function.name)


def raised(error: BaseException) -> Message:
    return say(_("An error stops this line: `{error}`."), error=type(error).__name__)


def went_on(done: Statement, following: Statement | None, frame: FrameType) -> Message | None:
    if not isinstance(done, ast.If | ast.While | ast.For) or done.body[0].lineno == done.lineno:
        return None
    goes_in = _goes_in(done, following)
    if isinstance(done, ast.For):
        return say(_("The loop takes its next item.") if goes_in else _("No item is left."))
    event = _("`{question}` is true.") if goes_in else _("`{question}` is false.")
    return say(event, question=shorten(_with_values(done.test, frame), LONGEST_QUESTION))


def stored_by(done: Statement, following: Statement | None) -> frozenset[str]:
    if isinstance(done, ast.For) and _goes_in(done, following):
        return frozenset(names_defined_by(done.target))
    targets = done.targets if isinstance(done, ast.Assign) else []
    return frozenset(name for each in targets for name in names_defined_by(each))


def _goes_in(header: ast.If | ast.While | ast.For, following: Statement | None) -> bool:
    return following is not None and any(holds(each, following) for each in header.body)


def _with_values(test: ast.expr, frame: FrameType) -> str:
    """`scores["win"] >= 5` becomes `3 >= 5`. Nothing is run again to find that out."""
    names = {**frame.f_globals, **frame.f_locals}

    def written(node: ast.expr) -> ast.expr:
        match node:
            case ast.BoolOp(operator, values):
                return ast.BoolOp(operator, [written(each) for each in values])
            case ast.Compare(left, operators, others):
                return ast.Compare(written(left), operators, [written(each) for each in others])
            case ast.UnaryOp(operator, operand):
                return ast.UnaryOp(operator, written(operand))
            case ast.BinOp(left, operator, right):
                return ast.BinOp(written(left), operator, written(right))
            case ast.Call(ast.Name("len") as function, [argument]):
                return ast.Call(function, [written(argument)], [])
        try:
            value = _looked_up(node, names)
        except (LookupError, TypeError):
            return node
        is_plain = value is None or type(value) in (str, int, float, bool, list, tuple, dict)
        return ast.Name(text) if is_plain and len(text := show(value)) <= LONGEST_VALUE else node

    return ast.unparse(written(test))


def _looked_up(node: ast.expr, names: dict[str, object]) -> object:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return names[name]
        case ast.Attribute(owner, name):
            return vars(_looked_up(owner, names))[name]
        case ast.Subscript(owner, key):
            collection = _looked_up(owner, names)
            if type(collection) in (dict, list, tuple, str):
                return collection[_looked_up(key, names)]  # type: ignore[index]
    raise LookupError
