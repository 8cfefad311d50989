"""What a mistake's `When:` can say of a wrong answer."""

from collections.abc import Callable

from parlor_teach.guard.sameness import same
from parlor_teach.guard.stoppages import Cause
from parlor_teach.judging.trial import UNSTATED, Wrong
from parlor_teach.text.typed import plain

Recogniser = Callable[[Wrong], bool]


def because(reason: str) -> Recogniser:
    return lambda wrong: wrong.reason == reason


def wrong_about(ending: str) -> Recogniser:
    """The value of an expression that has this ending, less any closing bracket, was wrong."""
    return lambda wrong: wrong.got is not UNSTATED and wrong.call.rstrip(")").endswith(ending)


def raises(kind: type[BaseException], saying: str = "") -> Recogniser:
    return lambda wrong: isinstance(wrong.error, kind) and saying in str(wrong.error)


def stopped_by(*causes: Cause) -> Recogniser:
    return lambda wrong: wrong.cause in causes


def gives(value: object) -> Recogniser:
    return lambda wrong: same(plain(wrong.got) if isinstance(wrong.got, str) else wrong.got, value)


def gives_text_with(*parts: str) -> Recogniser:
    return lambda wrong: isinstance(wrong.got, str) and any(part in wrong.got for part in parts)
