"""Nim's pattern is the learner's to find, in lesson 11."""

import re

import pytest

from parlor_teach.judging.course import lessons
from tests.course.editions import cells

GIVEAWAY = re.compile(
    r"2 ?\*\*|\bpowers? of two|\bdouble.{0,30}plus one"
    r"|\b(63|127|255|511|1023)\b|\b7, 15\b|\btraps?\b",
    re.I,
)


@pytest.mark.every_lesson
def test_nothing_gives_it_away_before_the_prediction():
    read = [exercise.title for lesson in lessons() for exercise in lesson.exercises]
    for lesson in lessons():
        if lesson.number < "11":
            for each in lesson.exercises:
                read += [
                    str(each.model),
                    each.on_pass,
                    *each.hints,
                    *(m.message for m in each.mistakes),
                ]
    course = [cell for lesson in lessons() for cell in cells(lesson)]
    prediction = [cell.id for cell in course].index("nim-predict-next")
    read += [re.sub(r"\(data:.*?\)", "", cell.source) for cell in course[:prediction]]
    assert [text for text in read if GIVEAWAY.search(text)] == []
    assert any("table_picture(evidence)" in text for text in read)
    assert any(GIVEAWAY.search(cell.source) for cell in course[prediction:])
