"""The slips that beginners make in any exercise."""

import inspect
import re

from parlor_teach.judging.exercise import Exercise
from parlor_teach.judging.trial import UNSTATED, Attempt, Wrong
from parlor_teach.text.message import Message, say, show
from parlor_teach.text.translation import _, ngettext
from parlor_teach.text.typed import plain
from parlor_teach.tutor.error_advice import advice_on


def general_mistake(exercise: Exercise, wrong: Wrong) -> Message | None:
    if wrong.reason == "not-a-function":
        problem = _(
            "Brackets after a function's name call it, and then `check` sees only the result. "
            "Pass the function itself, with no brackets: `{line}`."
        )
        return say(problem, line=exercise.check_line)
    if wrong.error and wrong.attempt:
        return _wrong_parameters(wrong.attempt) or advice_on(wrong.error)
    if wrong.got is None and wrong.attempt and wrong.attempt.call.endswith(")"):
        return _nothing_returned(wrong.attempt)
    if wrong.got is UNSTATED:
        return None
    if wrong.reason == "not-text" and isinstance(wrong.got, tuple):
        return say(
            _("Commas join things only inside `print`. To make one string, use an f-string.")
        )
    return _wrong_kind(wrong.got, wrong.want)


def _wrong_parameters(attempt: Attempt) -> Message | None:
    if not inspect.isfunction(attempt.function):
        return _extra_parameter(attempt)
    signature = inspect.signature(attempt.function)
    try:
        signature.bind(*attempt.args)
    except TypeError:
        handed = len(attempt.args)
        problem = ngettext(
            "Your first line is `def {name}{has}:`, but the call hands over {handed} value. "
            "The brackets need one parameter for each value.",
            "Your first line is `def {name}{has}:`, but the call hands over {handed} values. "
            "The brackets need one parameter for each value.",
            handed,
        )
        return say(problem, name=attempt.function.__name__, has=signature, handed=handed)
    return None


def _extra_parameter(attempt: Attempt) -> Message | None:
    """Of a method that the check itself called."""
    stoppage = attempt.run.stoppage
    missing = r"(\w+)\(\) missing \d+ required positional arguments?: '(\w+)'"
    if stoppage and not stoppage.line and (found := re.search(missing, str(stoppage.error))):
        problem = _(
            "Your `{name}` has a parameter `{extra}`, but this call gives it no value. "
            "What the object already holds needs no parameter: reach it through `self`."
        )
        return say(problem, name=found[1], extra=found[2])
    return None


def _nothing_returned(attempt: Attempt) -> Message:
    if attempt.run.printed.strip() and not attempt.run.typed:
        return say(
            _(
                "Your function printed something, but it returned nothing. `print` only shows a "
                "value on the screen. To hand the value back, use `return`."
            )
        )
    return say(
        _(
            "`None` is what comes back when a function ends without `return`ing a value. "
            "Follow this call through your code: which `return` should it reach?"
        )
    )


def _wrong_kind(got: object, want: object) -> Message | None:
    if got is ...:
        return say(_("The three dots only mark a gap. Put your own code in their place."))
    if callable(got) and hasattr(got, "__name__"):
        problem = _("That is the function `{name}` itself. To call it, put brackets after it.")
        return say(problem, name=show(got))
    if want is UNSTATED:
        return None
    if isinstance(got, str) and not isinstance(want, str) and plain(got) == plain(str(want)):
        problem = _("`{got}` is a string, because of its quotes. This needs `{want}`, with none.")
    elif isinstance(want, str) and not isinstance(got, str) and show(got) == want:
        problem = _("`{got}` is not a string. This needs the text `{want}`, in quotes.")
    elif isinstance(got, str) and isinstance(want, str) and _letters(got) == _letters(want):
        problem = _("Compare them letter by letter: capitals, spaces and punctuation all count.")
    elif isinstance(want, bool) and not isinstance(got, bool):
        problem = _("This needs a boolean: `True` or `False`, with a capital and no quotes.")
    elif isinstance(got, list | tuple) and list(got) == [want]:
        problem = _("The right value is in there, but wrapped up. Look for extra `[ ]` or a comma.")
    elif isinstance(got, tuple) and isinstance(want, str):
        problem = _("That is several values together in round brackets. This needs just one.")
    else:
        return None
    return say(problem, got=show(got), want=show(want))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))
