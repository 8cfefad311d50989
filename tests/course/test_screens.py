"""Wording is free, but a screen may not contradict its game."""

import pytest

from tests.notebook import Edit

ROUND = """
def play_round(mine, theirs):
    result = ready.outcome(mine, theirs)
    print(f"{THROWS}")
    print({WORDS}[result])
    return result"""


def play_round(throws, win, lose):
    words = repr({"win": win, "lose": lose, "tie": "="})
    return ROUND.replace("{THROWS}", throws).replace("{WORDS}", words)


@pytest.mark.parametrize(
    "answer",
    [
        play_round("You: {mine}. Computer: {theirs}.", "You win!", "The computer wins."),
        play_round("The robot threw {theirs}, you threw {mine}", "Robot loses", "You lost"),
        play_round("{mine} you, {theirs} computer", "Hooray", "You did not win"),
        play_round("I threw {mine} and you threw {theirs}", "I win", "You win"),
        play_round("{theirs} v {mine}", "Did the computer win? No!", "You win some, you lose some"),
        play_round("你出了 {mine}，电脑出了 {theirs}", "你赢了！", "电脑赢了"),
    ],
)
def test_any_true_wording_passes(notebook, answer):
    verdict = notebook.answer("rps-play-round", answer).text
    assert verdict.startswith("✓"), verdict


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("rps-play-round", play_round("{mine} {theirs}", "You LOSE!", "Ha"), "“You LOSE”"),
        ("rps-play-round", play_round("{mine} {theirs}", "好", "你赢了"), "“你赢了”"),
        ("rps-play-round", play_round("你：{theirs} 电脑：{mine}", "好", "糟"), "other's word"),
        ("rps-announce", Edit("{name} threw {throw}", "{throw} threw {name}"), "the throwing"),
        ("rps-play-match", Edit('"win"] >', '"win"] <'), "not how it came out"),
        ("cards-play-turn", Edit("takes {card}", "passes"), "not the move"),
        ("cards-play", Edit("in best", "in names"), "not how it came out"),
        ("cards-logged-game", Edit("took", "passed on"), "not the move"),
        ("cards-board", Edit('self.news.value = "The', 'news = "The'), "not who won"),
        (
            "cards-status",
            Edit("take {game.card}? The pot has {game.pot}", "card {game.pot}, pot {game.card}"),
            "other's word",
        ),
    ],
)
def test_a_screen_that_says_something_untrue_is_refused(notebook, name, answer, words):
    verdict = notebook.answer(name, answer).text
    assert verdict.startswith("✗")
    assert words in verdict
