import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlor_teach import rps

throws = st.sampled_from(rps.THROWS)


def played(match, *moves):
    for move in moves:
        match.play(move)
    return match


def state(match):
    return copy.deepcopy(vars(match))


def test_all_nine_outcomes():
    table = [[rps.outcome(mine, theirs) for theirs in rps.THROWS] for mine in rps.THROWS]
    assert table == [["tie", "lose", "win"], ["win", "tie", "lose"], ["lose", "win", "tie"]]


def test_first_to_five_with_ties_counted_apart():
    match = played(rps.Match(), *["rock", "rock"] * 7, *["rock", "paper"] * 4)
    assert (match.scores, match.ties, match.is_over, match.winners) == ([0, 4], 7, False, [])
    played(match, "paper", "scissors")
    assert (match.is_over, match.winners, match.legal_moves()) == (True, [1], [])
    assert match.view(1)[-1] == ("scissors", "paper")


def test_level_scores_after_the_last_round_share_the_win():
    assert played(rps.Match(rounds=2), "rock", "paper", "paper", "rock").winners == [0, 1]


def test_the_first_throw_is_sealed():
    match = played(rps.Match(), "rock")
    assert (match.turn, match.view(), match.view(0)) == (1, [], [])


@given(st.lists(throws, max_size=40))
def test_views_mirror_each_other_and_add_up_to_the_scores(moves):
    match = played(rps.Match(rounds=50), *moves)
    results = [rps.outcome(*each) for each in match.view(0)]
    assert [each[::-1] for each in match.view(0)] == match.view(1)
    assert [*match.scores, match.ties] == [results.count(each) for each in ("win", "lose", "tie")]
    assert json.loads(json.dumps(match.view(0))) == [list(each) for each in match.view(0)]


@given(st.lists(throws, max_size=5), st.sampled_from(["lizard", "Rock", "", None, 0, ["rock"]]))
def test_an_illegal_move_changes_nothing(moves, illegal):
    match = played(rps.Match(), *moves)
    before = state(match)
    with pytest.raises(ValueError, match="is not a throw"):
        match.play(illegal)
    assert state(match) == before


def test_no_move_after_the_end():
    with pytest.raises(ValueError, match="over"):
        played(rps.Match(target=1), "rock", "paper", "rock")


@pytest.mark.parametrize(
    "change", ["view.append(1)", "view.pop()", "view.clear()", "view[0] = 1", "view += [1]"]
)
def test_a_view_is_read_only_and_grows(change):
    match = played(rps.Match(), "rock", "paper")
    view = match.view(0)
    with pytest.raises(TypeError, match="may not change"):
        exec(change, {"view": view})
    played(match, "rock", "rock")
    assert view == [("rock", "paper"), ("rock", "rock")]


def test_a_deep_copy_goes_its_own_way():
    match = played(rps.Match(), "rock", "paper", "rock")
    twin = played(copy.deepcopy(match), "scissors")
    assert (twin.scores, len(twin.view(0))) == ([1, 1], 2)
    assert (match.scores, len(match.view(0))) == ([0, 1], 1)


@pytest.mark.parametrize(
    "options", [{"target": 0}, {"rounds": -1}, {"target": "5"}, {"rounds": 2.5}]
)
def test_a_senseless_length_is_refused(options):
    with pytest.raises(ValueError, match="whole number from 1 up"):
        rps.Match(**options)


def test_a_new_game_has_two_players_and_a_set_length():
    assert rps.new_game(2).rounds == 100
    with pytest.raises(ValueError, match="2 players, not 3"):
        rps.new_game(3)
