from parlor_teach.judging.course import exercises, lessons, quizzes
from tests.course.mutants import is_caught, mutants, survey


def test_the_survey_can_tell_right_from_wrong():
    lesson, exercise = exercises()["rps-is-tie"]
    assert mutants(exercise) == [
        "def is_tie(mine, theirs):\n    pass",
        "def is_tie(mine, theirs):\n    return mine != theirs",
    ]
    assert is_caught(lesson, exercise, mutants(exercise)[1])
    for lesson, exercise in exercises().values():
        assert not is_caught(lesson, exercise, str(exercise.model)), exercise.name


def test_at_least_95_in_100_mutants_are_caught():
    total, survivors = survey((*lessons(), *quizzes()))
    assert len(survivors) <= 0.05 * total, survivors
