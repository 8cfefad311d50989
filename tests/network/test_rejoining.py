import random
from contextlib import ExitStack, closing
from itertools import count

import pytest
from ipywidgets import Button

from parlor_teach.arena import my_games
from parlor_teach.boards.frame import PAINTING
from parlor_teach.network import host, join
from parlor_teach.network.client import Client, WhichSeat
from parlor_teach.network.messages import NetworkError
from parlor_teach.network.reruns import CellRun
from parlor_teach.network.room import Room
from parlor_teach.storage import records
from tests.boards.player import click, parts, words
from tests.command import parlor
from tests.network.wires import Player, eventually, read_until, started


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def run_cell(monkeypatch):
    """What follows a call is a new run of the cell with that id."""
    requests = count()

    def run_cell(cell):
        run = CellRun(cell, str(next(requests)))
        monkeypatch.setattr(CellRun, "now", lambda: run)

    return run_cell


@pytest.fixture
def sit(stack):
    return lambda *arguments: stack.enter_context(closing(Client(*arguments)))


def wait_until(client, condition):
    client.heard = getattr(client, "heard", None) or client.messages()
    while not condition(client):
        next(client.heard)


@pytest.mark.parametrize("name", ["Sam", ""])
@pytest.mark.parametrize("recording", [True, False])
def test_joining_twice_takes_one_seat(name, recording):
    records.keep_records(recording)
    with host("rps") as referee:
        first = join(referee.address, name)
        eventually(join(referee.address.upper(), name.lower()), "1 of 2 are here")
        assert "joined from somewhere else" in words(first)
        eventually(join(referee.address, "Bo"), "Pick your throw")
        eventually(join(referee.address, name), "Bo ☆")


def test_a_cell_whose_name_or_room_is_corrected_gives_up_its_old_place(run_cell, sit):
    with host("cards") as referee, host("rps") as other:
        bo = sit(referee.address, "Bo")
        for name in ("Ann", "Sam"):
            run_cell("joining")
            join(referee.address, name)
            wait_until(bo, lambda bo, name=name: bo.names == ["Bo", name, ""])
        run_cell("joining")
        join(other.address, "Sam")
        wait_until(bo, lambda bo: bo.names == ["Bo", "", ""])


def test_one_cell_can_seat_two_people_again_and_again(run_cell):
    with host("rps") as referee:
        for _run in range(2):
            run_cell("both")
            ann, bo = join(referee.address, "Ann"), join(referee.address, "Bo")
            eventually(ann, "Bo ☆")
            eventually(bo, "Ann ☆")


def test_a_second_sam_in_one_notebook_is_asked_and_each_keeps_a_seat(run_cell):
    with host("rps") as referee:
        run_cell("first")
        first = join(referee.address, "Sam")
        run_cell("second")
        second = join(referee.address, "Sam")
        assert "Sam. Was that you?" in words(second)
        click(second, "No: I need a seat of my own")
        eventually(first, "Sam 2 ☆")
        run_cell("second")
        eventually(join(referee.address, "Sam"), "In this room you are Sam 2.")
        assert "somewhere else" not in words(first)
        run_cell("third")
        third = join(referee.address, "Sam")
        click(third, "Yes: go on here as Sam")
        eventually(third, "Sam 2 ☆")
        eventually(first, "joined from somewhere else")


@pytest.mark.parametrize("leave", [lambda b: click(b, "Leave the room"), lambda b: b.close()])
def test_leaving_before_the_start_frees_the_seat(leave, sit):
    with host("cards") as referee:
        ann, bo = join(referee.address, "Ann"), sit(referee.address, "Bo")
        leave(ann)
        wait_until(bo, lambda bo: bo.names == ["", "Bo", ""])
        assert bo.waiting_for() == "Waiting for players: 1 of 3 are here (Bo)."
        sit(referee.address, "Cy"), sit(referee.address, "Di")
        with pytest.raises(NetworkError, match="full"):
            sit(referee.address, "Ann")


@pytest.mark.parametrize("name", ["Sam", "", "小明", "Wolfeschlegelsteinhausenbergerdorff"])
@pytest.mark.parametrize("folders", ["aa", "ab"])
@pytest.mark.parametrize("dropper", [0, 1])
def test_either_of_two_sams_gets_their_own_seat_back(
    name, folders, dropper, sit, tmp_path, monkeypatch
):
    def sam(number, *tokens):
        monkeypatch.setenv("PARLOR_HOME", str(tmp_path / folders[number]))
        return sit(referee.address, name, *tokens)

    with host("rps") as referee:
        sams = [sam(0), sam(1, [])]
        sams[dropper].close()
        stayer = sams[1 - dropper]
        wait_until(stayer, lambda each: each.away)
        assert sam(dropper).seat == dropper
        wait_until(stayer, lambda each: not each.away)
        assert len(set(stayer.names)) == 2


def test_two_sams_who_both_dropped_out_are_asked_which_they_are(sit):
    with host("cards") as referee:
        sams = [sit(referee.address, "Sam"), sit(referee.address, "Sam", [])]
        bo = sit(referee.address, "Bo")
        for each in sams:
            each.close()
        wait_until(bo, lambda bo: bo.away == [0, 1])
        with pytest.raises(WhichSeat, match="Sam, Sam 2") as asked:
            sit(referee.address, "Sam")
        assert sit(referee.address, "Sam", asked.value.answers[0].tokens).seat == 0
        assert sit(referee.address.replace("127.0.0.1", "localhost"), "sam 2").seat == 1


def test_a_second_terminal_is_asked_and_takes_over(stack):
    with host("rps") as referee, ExitStack() as windows:

        def window():
            process = windows.enter_context(started("join", referee.address, "--name", "Sam"))
            windows.callback(process.kill)
            return process

        read_until(first := window(), "1 of 2 are here")
        unanswered = parlor("join", referee.address, "--name", "Sam")
        assert "1  Yes: go on here as Sam" in unanswered.stdout
        print("1", file=(second := window()).stdin, flush=True)
        read_until(second, "1 of 2 are here")
        assert first.stderr.read() == "You have joined from somewhere else.\n"
        assert Player(stack, referee.address, "Bo").next("seats")["names"] == ["Sam", "Bo"]


def test_a_client_of_the_first_release_still_shares_a_folder_before_the_start(stack):
    with host("rps") as referee:
        token = Player(stack, referee.address, "").next("welcome")["token"]
        assert Player(stack, referee.address, "", token=token).next("welcome")["seat"] == 1


def move(board, label):
    with PAINTING:
        (found,) = [b.description for b in parts(board, Button) if b.description.startswith(label)]
        click(board, found)


@pytest.mark.parametrize(("game", "label"), [("nim", "Take 1"), ("cards", "Pass:")])
def test_the_list_of_moves_survives_a_rejoin(game, label):
    random.seed(0)
    with host(game, 2, computers=1) as referee:
        board = join(referee.address, "Ann")
        for _turn in range(3):
            eventually(board, "Your turn", unless="Waiting")
            move(board, label)
        eventually(board, "Your turn", unless="Waiting")
        before = words(board)
        again = join(referee.address, "Ann")
        eventually(again, "Your turn")
        assert words(again) == before
        latest = again._board._log.value.split("<li>")[1].removeprefix("<b>").partition(".")[0]
        again.close()
        assert latest in parlor("join", referee.address, "--name", "Ann").stdout


def test_a_referee_that_sends_no_earlier_moves_gets_no_false_ones(monkeypatch, sit):
    send = Room._send_state
    monkeypatch.setattr(Room, "_send_state", lambda *arguments, **_more: send(*arguments))
    with host("cards", 2) as referee:
        ann, bo = sit(referee.address, "Ann"), sit(referee.address, "Bo")
        wait_until(ann, lambda ann: ann.game)
        ann.play("pass")
        wait_until(bo, lambda bo: bo.moves)
        bo.close()
        assert "drew" not in parlor("join", referee.address, "--name", "Bo").stdout
        eventually(board := join(referee.address, "Bo"), "Your turn")
        assert "drew" not in words(board)


def test_a_game_is_recorded_once_however_often_its_end_is_seen():
    for games in (1, 2):
        with host("rps", computers=1, opponent="cycle") as referee:
            parlor("join", referee.address, typed="p\ns\nr\np\ns\n")
            eventually(join(referee.address), "You win the match")
        assert len(my_games()) == len(records.read_records("games").records) == games


def test_a_cell_that_hosts_again_keeps_its_room_until_it_is_of_no_use(run_cell, sit, capsys):
    def hosted(game, cell="hosting"):
        run_cell(cell)
        return host(game, computers=1, opponent="cycle" if game == "rps" else None)

    with hosted("nim") as first, hosted("nim", "another") as separate:
        assert hosted("nim") is first is not separate
        assert "still open" in capsys.readouterr().out
        with hosted("rps") as changed:
            with pytest.raises(NetworkError, match="No referee"):
                sit(first.address, "Ann")
            parlor("join", changed.address, typed="p\ns\nr\np\ns\n")
            with hosted("rps") as after_the_end:
                assert after_the_end.address != changed.address
