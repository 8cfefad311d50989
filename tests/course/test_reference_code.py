"""What the lessons show of the finished games is what those games really are."""

import ast
import inspect
import re

import pytest

from parlor_teach.judging.course import exercises
from parlor_teach.judging.lesson import Listing
from parlor_teach.text.listing import listing
from tests.course.editions import each_lesson

# These build a piece in another way than `ready` does, on purpose.
OWN_WAY = {
    *("rps-ask-throw", "rps-play-round", "cards-cost", "cards-new-players", "cards-owner"),
    *("cards-player-panel", "cards-grid", "cards-ask-names", "luck-judgement", "ahead-imagine"),
    *("rps-outcome", "net-honest", "own-game", "rps-project", "cards-project"),
}


def pieces_of(code):
    """Each top-level function, class or constant by its name, with `my.` and `ready.` left out."""
    pieces = {}
    for node in ast.parse(re.sub(r"\b(my|ready)\.", "", code)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign):
            name = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else node.name
            pieces[name] = ast.unparse(node)
    return pieces


@pytest.mark.parametrize("name", exercises())
def test_a_model_answer_is_the_same_code_as_its_finished_piece(name):
    exercise = exercises()[name][1]
    ready = exercise.workbench.imported.get("ready")
    finished = pieces_of(listing(ready)) if inspect.ismodule(ready) else {}
    model = pieces_of(str(exercise.model))
    differing = [piece for piece in model if finished.get(piece, model[piece]) != model[piece]]
    assert bool(differing) == (name in OWN_WAY), "Make them the same, or change OWN_WAY."


@each_lesson
def test_a_listing_that_gives_an_answer_away_says_so(lesson):
    asked_for = {name for _lesson, each in exercises().values() for name in each.answers}
    for step in (each for each in lesson.steps if isinstance(each, Listing)):
        gives = ".procedural." in step.code.fences[0].body and asked_for & {
            *pieces_of(str(step.code))
        }
        assert bool(gives) == ("answers" in step.tags), step.code.place
