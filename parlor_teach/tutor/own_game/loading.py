"""Runs a linked program in this kernel, and finds out whether a stored piece still works."""

import ast
from collections.abc import Callable, Collection
from functools import cache
from itertools import count
from typing import Any

from parlor_teach.game import PrivateRandom
from parlor_teach.guard.checkpoints import AddCheckpoints
from parlor_teach.guard.running import Guard
from parlor_teach.judging.trial import SEED, Wrong, try_answers
from parlor_teach.text.message import Message
from parlor_teach.tutor.cell import remember_source
from parlor_teach.tutor.own_game.kits import Kit
from parlor_teach.tutor.own_game.linking import linked
from parlor_teach.tutor.own_game.sections import Gathering, Piece, Unfit

FILE = "<my game"
WRAPPER = "__parlor_wrapper__"

_numbers = count(1)


def loaded(
    gathering: Gathering,
    wrapped: Collection[str] = (),
    wrapper: Callable[[Any], Any] | None = None,
) -> dict[str, Any]:
    """The program's names. Raises `Wrong` if it cannot be run."""
    text, file = linked(gathering), f"{FILE} {next(_numbers)}>"
    remember_source(file, text)
    tree = ast.parse(text, file)
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name in wrapped:
            node.decorator_list.insert(0, ast.copy_location(ast.Name(WRAPPER, ast.Load()), node))
    code = compile(AddCheckpoints().visit(tree), file, "exec")
    names = {"__name__": __package__, WRAPPER: wrapper}
    with Guard() as guard, PrivateRandom(SEED):
        run = guard.call(exec, code, names)
    if run.stoppage:
        raise Wrong(run.stoppage.explain([*gathering.sections][-1]))
    return names


@cache
def fault_in(kit: Kit, pieces: tuple[Piece, ...], _language: str) -> Message | None:
    """They are of one name, and are judged as they will be linked, among the course's pieces."""
    name = pieces[0].name
    gathering = Gathering(kit, lambda wanted: pieces if wanted == name else ())
    try:
        gathering.reach(name)
        answer = loaded(gathering)[name]
    except Unfit as unfit:
        return unfit.why
    except Wrong as wrong:
        return wrong.summary
    except (SyntaxError, LookupError) as error:  # a record that has been tampered with
        return Message(("", f"{type(error).__name__}: {error}", ""))
    for exercise in kit.classes.get(name, [pieces[0].exercise]):
        if isinstance(result := try_answers(kit.exercises[exercise][1].judge, answer), Wrong):
            return result.summary
    return None
