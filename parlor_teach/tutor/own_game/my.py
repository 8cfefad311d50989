"""`my`: a lesson's `ready`, with the learner's passed pieces in place of ours."""

import builtins
import copy
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from inspect import isroutine
from types import ModuleType
from typing import Any

from IPython.core.getipython import get_ipython

from parlor_teach.game import Strategy
from parlor_teach.guard.learner_code import is_learners
from parlor_teach.judging.trial import Wrong
from parlor_teach.text.failure import Failure
from parlor_teach.text.message import say, shorten
from parlor_teach.text.translation import _, current_language
from parlor_teach.tutor.error_help import show_help
from parlor_teach.tutor.own_game.collection import Collection
from parlor_teach.tutor.own_game.kept_answers import Kept, answers_in_this_cell
from parlor_teach.tutor.own_game.kits import KITS, OPPONENTS, Kit, our_code
from parlor_teach.tutor.own_game.loading import FILE, loaded

_KIT_OF = {f"parlor_teach.procedural.{each}": kit for kit in KITS for each in kit.readies}
_only_ours = ContextVar("only_ours", default=False)
is_only_ours = _only_ours.get


@contextmanager
def only_ours() -> Iterator[None]:
    """Meanwhile, nothing depends on what a learner has stored."""
    token = _only_ours.set(True)
    try:
        yield
    finally:
        _only_ours.reset(token)


class OwnGame:
    def __init__(self, kit: Kit, answers: tuple[Kept, ...]) -> None:
        self.collection = Collection(kit, answers)
        self._values: dict[str, Any] = {}

    def value(self, name: str) -> Any:
        if name not in self._values:
            self._values[name] = self._load(name)
        return self._values[name]

    def _load(self, name: str) -> Any:
        gathering = self.collection.gather(lambda each: each.reach(name))
        self.show_notices()
        if name not in gathering.sections:
            raise AttributeError(f"'my' has no attribute {name!r}", name=name, obj=my)
        theirs = [each for each, sections in gathering.sections.items() if sections[-1].piece]
        try:
            return loaded(gathering, theirs, self._with_ours_standing_by)[name]
        except Wrong as wrong:  # pieces that each work alone
            show_help(say(_("Your pieces did not work together, so ours stand in.")))
            show_help(wrong.summary)
            return _ours(self.collection.kit, name)

    def show_notices(self) -> None:
        while self.collection.notices:
            show_help(self.collection.notices.pop(next(iter(self.collection.notices))))

    def _with_ours_standing_by(self, theirs: Callable[..., Any]) -> Callable[..., Any]:
        """Where ours fails on the same call, the fault is the caller's, and so is the error."""
        name, is_named = theirs.__name__, False

        @wraps(theirs)
        def piece(*args: Any, **options: Any) -> Any:
            __tracebackhide__ = True
            nonlocal is_named
            tables = [(each, copy.deepcopy(each)) for each in args[:1] if type(each) is dict]
            try:
                return theirs(*args, **options)
            except Exception as error:
                if isinstance(error, AssertionError) or _came_from_a_cell(error):
                    raise
                for table, before in tables:  # or half a move would be made twice
                    table.update(before)
                try:
                    result = _ours(self.collection.kit, name)(*args, **options)
                except Exception:
                    raise error from None
                if not is_named:
                    is_named, what = True, shorten(f"{type(error).__name__}: {error}")
                    why = say(_("It stopped with `{error}`."), error=what)
                    self.collection.note(self.collection.theirs(name)[0], why)
                    self.show_notices()
                return result

        return piece


def _came_from_a_cell(error: Exception) -> bool:
    """As from a strategy that was passed in."""
    files = (frame.f_code.co_filename for frame, _line in traceback.walk_tb(error.__traceback__))
    return any(is_learners(each) and not each.startswith(FILE) for each in files)


_latest: dict[Kit, tuple[tuple[Kept, ...], str, OwnGame]] = {}


def own_game(kit: Kit) -> OwnGame:
    """Loaded anew only after a pass, so that a piece keeps whatever it remembers."""
    answers, language = answers_in_this_cell(), current_language()
    before, spoken, game = _latest.get(kit, ((), "", None))
    if not (game and spoken == language and (before is answers or before == answers)):
        game = OwnGame(kit, answers)
    _latest[kit] = answers, language, game
    return game


@cache
def _our_game(kit: Kit, _language: str) -> OwnGame:
    return OwnGame(kit, ())


def _ours(kit: Kit, name: str) -> Any:
    return _our_game(kit, current_language()).value(name)


def _value(kit: Kit, ready: object, name: str) -> Any:
    if not is_only_ours():
        return own_game(kit).value(name)
    return getattr(ready, name) if hasattr(ready, name) else _ours(kit, name)


@cache
def _looked_up_at_each_call(kit: Kit, ready: object, name: str) -> Callable[..., Any]:
    """So that `show=my.show_table` is ours in a check, and theirs afterwards."""

    def piece(*args: Any, **options: Any) -> Any:
        __tracebackhide__ = True
        return _value(kit, ready, name)(*args, **options)

    piece.__name__ = piece.__qualname__ = name
    return piece


def ready_beside(names: Mapping[str, Any]) -> tuple[Kit, object]:
    """A lesson's game is that of its `ready`. `names` are those of the code that asks."""
    shell = get_ipython()
    for ready in (names.get("ready"), shell and shell.user_ns.get("ready")):
        if kit := _KIT_OF.get(getattr(ready, "__name__", "")):
            return kit, ready
    raise Failure(_("This notebook has no game yet. Run its first code cell, or choose Repair."))


class My(ModuleType):
    """`my.NAME` is your latest passed NAME, or the course's until you have passed one."""

    def __getattr__(self, name: str) -> Any:
        __tracebackhide__ = True
        if name.startswith("_"):
            raise AttributeError(name)
        kit, ready = ready_beside(sys._getframe(1).f_globals)
        value = _value(kit, ready, name)
        if isroutine(value):
            vars(piece := _looked_up_at_each_call(kit, ready, name))["__wrapped__"] = value
            return piece
        return value

    def __dir__(self) -> list[str]:
        kit, _ready = ready_beside(sys._getframe(1).f_globals)
        blocks = [e for cell in our_code(kit, current_language()) for e in cell if not e.is_import]
        answers = {exercise.answers[0] for _lesson, exercise in kit.exercises.values()}
        return sorted(answers.union(*(each.makes for each in blocks)))

    def __repr__(self) -> str:
        return "my"


my = My("my", My.__doc__)


def offer_my() -> None:
    """Hints speak of `my`, which the set-up of an older notebook does not import."""
    vars(builtins)["my"] = my


def strategies_for(game: str) -> dict[str, Strategy]:
    """Those that the learner has passed, for a board or a tournament."""
    found = {}
    for kit in (each for each in KITS if game and each.game == game and not is_only_ours()):
        own = own_game(kit)
        for name in filter(own.collection.theirs, kit.strategies):
            is_made = name in kit.additions  # and so may be an object, such as a council
            found[name.lower()] = own.value(OPPONENTS)[name.lower()] if is_made else own.value(name)
        own.show_notices()
    return found
