import pytest

from parlor_teach.judging.course import exercises
from tests.course.mutants import REVIEWED, SURVEYED, is_caught, mutants, survivors


def test_the_survey_can_tell_right_from_wrong():
    lesson, exercise = exercises()["rps-is-tie"]
    found = mutants(exercise)
    assert list(found.values()) == [
        "return mine == theirs => pass",
        "return mine == theirs => return mine != theirs",
    ]
    assert all(is_caught(lesson, exercise, code) for code in found)


@pytest.mark.parametrize("name", SURVEYED)
def test_the_only_survivors_are_the_reviewed_ones(name):
    lesson, exercise = exercises()[name]
    assert not is_caught(lesson, exercise, str(exercise.model))
    reviewed = {each for group in REVIEWED.get(name, []) for each in group["slips"]}
    advice = "Strengthen the check, or say in tests/course/survivors.toml why these are right."
    assert survivors(lesson, exercise) == reviewed, advice


def test_every_review_is_of_an_exercise_and_gives_its_reason():
    assert set(REVIEWED) <= set(exercises())
    assert all(len(group["why"].split()) > 3 for each in REVIEWED.values() for group in each)
