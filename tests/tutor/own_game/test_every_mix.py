"""Every stored right answer goes into a program, among others drawn at random, and is played."""

import random
import re
from functools import cache

import pytest

from parlor_teach.text.translation import use_language
from parlor_teach.tutor.own_game.collection import Collection
from parlor_teach.tutor.own_game.kept_answers import Kept, _code_of
from parlor_teach.tutor.own_game.kits import KITS, PROGRAMS
from parlor_teach.tutor.own_game.program import Programs
from tests.course.beginners import BEGINNERS
from tests.tutor.own_game.learner import WORDS, play

MIXES = 12


@cache
def right_answers(kit, language):
    found = {}
    for name, (lesson, exercise) in kit.exercises.items():
        cells = [exercise.cell(each) for each in (exercise.model, *exercise.also_right)]
        cells += [each.cell for each in BEGINNERS if each.exercise == name and each.right]
        found[name] = [Kept("", name, _code_of(lesson, exercise, [e]), language) for e in cells]
    return found


@pytest.fixture(params=["en", "zh"])
def language(request):
    use_language(request.param)
    yield request.param
    use_language("en")


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.readies[0])
def test_each_right_answer_is_fit_to_be_a_piece(kit):
    for name, answers in right_answers(kit, "en").items():
        for answer in answers:
            collection = Collection(kit, [answer])
            piece = kit.exercises[name][1].answers[0]
            assert collection.theirs(piece), (answer.code, *map(str, collection.notices.values()))


def openings(stem, text):
    """What to type first, for each way into the game, and what to go on with."""
    game = stem.split("_")[1]
    if game == "cards":
        return [(["3", "Ann", "Bo", "Cy", ""], WORDS[game])]
    if stem == "my_nim_class":
        return [(["1", "Sam"], [*WORDS[game], *["0"] * 3])]
    names = re.findall(r'^(?:OPPONENTS\[|    )"(\w+)"(?:\] =|:) [a-zA-Z]', text, re.M)
    others = ["", "secret"] if game == "rps" else ["", "naive"]
    return [([name], WORDS[game]) for name in (*others, *names)]


@pytest.mark.parametrize("mix", range(MIXES))
@pytest.mark.parametrize("game", PROGRAMS)
def test_any_mix_plays_to_its_end(game, mix, language, tmp_path):
    """The first mixes take each exercise's answers in turn. The rest leave some to the course."""
    kit, chance = PROGRAMS[game], random.Random(f"{mix} {language}")
    answers = right_answers(kit, language).values()
    longest = max(map(len, answers))
    assert longest < MIXES
    if mix < longest:
        passed = [each[mix] if mix < len(each) else chance.choice(each) for each in answers]
    else:
        passed = [chance.choice(each) for each in answers if chance.random() < 0.6]
    programs = Programs(kit, passed)
    assert [str(each) for each in programs.notices] == []
    for stem, text in programs.texts.items():
        assert not re.search(r"\b(my|ready|finished)\.\w|parlor_teach", text)
        (path := tmp_path / f"{stem}.py").write_text(text, encoding="utf-8")
        ways = openings(stem, text)
        for first, words in ways if mix < longest and language == "en" else chance.sample(ways, 1):
            assert play(path, first, words, mix)
