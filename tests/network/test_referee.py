from contextlib import ExitStack, suppress
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from parlor_teach import rps
from parlor_teach.cards import View
from parlor_teach.judging.course import exercises
from parlor_teach.network import host
from tests.network.wires import Player, hosting


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def seats(stack):
    def seats(game, *names, **options):
        address = stack.enter_context(host(game, **options)).address
        players = []
        for name in names:
            players.append(Player(stack, address, name))
            players[-1].token = players[-1].next("welcome")["token"]
        return partial(Player, stack, address), *players

    return seats


@pytest.mark.parametrize("first", [0, 1])
def test_a_throw_stays_sealed_whoever_throws_first(seats, first):
    _call, *players = seats("rps", "Ann", "Bo")
    early, late = players[first], players[1 - first]
    assert [each.next("state")["moves"] for each in players] == [list(rps.THROWS)] * 2
    early.send(type="move", move="rock")
    assert early.refusal_of(type="move", move="paper") == "out-of-turn"
    late.heard.clear()
    assert late.refusal_of(type="move", move="lizard") == "illegal"
    assert len(late.heard) == 1
    late.send(type="move", move="paper")
    assert early.next("state")["view"] == [["rock", "paper"]]
    assert late.next("state")["view"] == [["paper", "rock"]]


def test_nobody_is_sent_the_deck(seats):
    _call, ann = seats("cards", "Ann", computers=2, rules="no thanks")
    while not (state := ann.next("state"))["over"]:
        assert state["view"]["unseen"] == sorted(state["view"]["unseen"], reverse=True)
        assert set(state["view"]) == set(View._fields)
        if state["moves"]:
            ann.send(type="move", move=state["moves"][-1])
    assert len(state["view"]["unseen"]) == 9
    assert ann.refusal_of(type="move", move="take") == "over"


def test_each_wrong_message_is_refused_with_its_reason_and_the_game_goes_on(seats):
    call, *players = seats("nim", "Ann", "Bo")
    state, _same = (each.next("state") for each in players)
    mover, other = players[state["turn"]], players[1 - state["turn"]]
    assert other.refusal_of(type="move", move=1) == "out-of-turn"
    for move in (0, 10**9, True, 1.0, "1", None, [1]):
        assert mover.refusal_of(type="move", move=move) == "illegal"
    assert "1 … " in mover.heard[-1]["reason"]
    for text, code in [
        ("{nope", "malformed"),
        (b"\xff\xfe\xff", "malformed"),
        ("[" * 1500, "malformed"),
        ("[1]", "malformed"),
        ('{"version": 1, "type": "dance"}', "malformed"),
        ('{"version": 2, "type": "move", "move": 1}', "version"),
        ('{"type": "move", "move": 1}', "version"),
        (" " * 2001, "too-long"),
    ]:
        mover.wire.send(text)
        assert mover.next("refused")["code"] == code
    assert call("Cy").next("refused") == {
        "version": 1,
        "type": "refused",
        "code": "full",
        "reason": "This room is full.",
    }
    assert call().refusal_of(type="move", move=1) == "not-joined"
    assert call().refusal_of(type="join", name=["x"]) == "malformed"
    mover.send(type="move", move=1)
    assert other.next("state")["view"] == state["view"] - 1


def test_a_wrong_code_is_refused_and_the_right_one_works_in_capitals(stack):
    address = stack.enter_context(host("rps")).address
    assert address.startswith("ws://127.0.0.1:")
    room, _slash, code = address.rpartition("/")
    assert Player(stack, f"{room}/{code}x").next("refused")["code"] == "wrong-code"
    early = Player(stack, f"{room}/{code.upper()}", "Ann")
    assert early.refusal_of(type="move", move="rock") == "not-started"


@pytest.mark.parametrize("noise", [["{"] * 300, ["x" * 100_000]], ids=["flood", "huge"])
def test_a_flood_or_a_huge_message_costs_the_connection_and_not_the_seat(seats, noise):
    call, ann, bo = seats("rps", "Ann", "Bo")
    with suppress(ConnectionClosed):
        for text in noise:
            ann.wire.send(text)
    with pytest.raises(ConnectionClosed, match=r"flood|too big"):
        ann.next("nothing")
    while bo.next("seats")["away"] != [0]:
        pass
    ann = call("Ann", token=ann.token)
    for each in (ann, bo):
        each.send(type="move", move="rock")
    assert bo.next("state")["view"] == [["rock", "rock"]]


def test_only_its_owner_gets_a_seat_back_and_a_sealed_throw_waits(seats):
    call, ann, bo = seats("rps", "Ann", " ann")
    assert bo.next("seats")["names"] == ["Ann", "ann 2"]
    ann.send(type="move", move="rock")
    ann.wire.close()
    assert bo.next("seats")["away"] == [0]
    for token in (None, "", bo.token[:-1], "\ud800", 3):
        assert call("Ann", token=token).next("refused")["code"] == "full"
    back = call("Anybody", token=ann.token)
    assert (back.next("welcome")["name"], back.next("state")["moves"]) == ("Ann", [])
    again = call("Ann", token=ann.token)
    assert back.next("refused")["code"] == "replaced"
    bo.send(type="move", move="paper")
    again.next("state")
    assert again.next("state")["view"] == [["rock", "paper"]]


def test_idle_callers_cannot_keep_a_player_out(seats):
    (call,) = seats("rps", computers=1)
    idle = [call() for _each in range(34)]
    assert idle[0].next("refused")["code"] == "flood"
    assert call("Ann").next("state")["moves"]


@pytest.mark.parametrize(
    ("game", "strategy"),
    [("rps", rps.beat_last), ("nim", lambda pile: 1), ("cards", lambda _: "take")],
)
def test_the_lessons_client_plays_every_game_against_a_real_host(game, strategy):
    lesson, exercise = exercises()["net-client"]
    names = {}
    exec(f"{lesson.imports}\n{exercise.model}", names)
    with hosting(game, "--players", 2, "--computers", 1, "--seed", 1) as process:
        with connect(process.address, proxy=None) as wire:
            won = names["play_match"](wire, "Robot", strategy)
        assert process.wait(30) == 0
        assert ("Robot" in process.stdout.read().splitlines()[-1]) == won
        assert process.stderr.read() == ""
