"""The judges of lesson 04 that are programs."""

from parlor_teach.judging.trial import Trial, Wrong
from parlor_teach.procedural import rps as ready
from parlor_teach.text.message import say, show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.rps import THROWS

_ = Phrasebook.beside(__file__)


def judge_beats(trial: Trial, table: object) -> None:
    if not isinstance(table, dict):
        problem = _("`BEATS` is `{got}`, but it should be a dictionary.")
        raise Wrong(say(problem, got=show(table)), "not-a-dict", table)
    for throw in THROWS:
        if throw not in table:
            problem = _("`BEATS` has no key `{key}`. It needs one for each throw.")
            raise Wrong(say(problem, key=show(throw)), "missing")
        got, want = table[throw], ready.BEATS[throw]
        if got != want:
            problem = _("`BEATS[{key}]` is `{got}`, but it should be `{want}`.")
            summary = say(problem, key=show(throw), got=show(got), want=show(want))
            raise Wrong(summary, "reversed" if table == ready.LOSES_TO else "", got, want)
    if extra := [key for key in table if key not in THROWS]:
        raise Wrong(say(_("`BEATS` has a key that is not a throw: `{key}`."), key=show(extra[0])))
