import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.lab import NO_BROWSER, PANEL, find_chromium, opened_lab
from tests.network.wires import Player, hosting

pytestmark = pytest.mark.skipif(not find_chromium(), reason=NO_BROWSER)
expect.set_options(timeout=30_000)
IMPORTS = "from parlor_teach.arena import *\nfrom parlor_teach.network import *\n"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with opened_lab(tmp_path_factory.mktemp("lab")) as opened:
        yield opened


def run_again(lab, text):
    cell = lab.go_to(text)
    lab.command("notebook:run-cell")
    return cell


def test_a_cell_that_joins_again_keeps_its_seat_and_its_moves(lab):
    with hosting("nim", "--seed", 1) as referee, ExitStack() as stack:
        source = f"{IMPORTS}join({referee.address!r}, 'Ann')"
        lab.run_new("again.ipynb", source)
        expect(lab.notebook).to_contain_text("1 of 2 are here (Ann)")
        lab.type_and_run(lab.go_to("join("), source.replace("'Ann'", "'Sam'"))
        expect(lab.notebook).to_contain_text("1 of 2 are here (Sam)")
        expect(run_again(lab, "join(")).to_contain_text("1 of 2 are here (Sam)")

        bo, moves = Player(stack, referee.address, "Bo"), lab.notebook.locator(".parlor-log li")

        for _move in range(4):
            if (state := bo.next("state"))["moves"]:
                bo.send(type="move", move=state["moves"][-1])
            else:
                label = f"Take 1, leave {state['view'] - 1}"
                lab.notebook.get_by_role("button", name=label, exact=True).click()
        expect(moves).to_have_count(4)
        before = moves.all_inner_texts()
        lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        lab.wait_for("again.ipynb")
        run_again(lab, "join(")
        while bo.next("seats")["away"]:
            pass
        expect(moves).to_have_text(before)


def test_a_cell_that_hosts_again_keeps_its_game_which_is_recorded_once(lab):
    hosting_cell = (
        "referee = host('rps', computers=1, opponent='cycle')\njoin(referee.address, 'Me')"
    )
    lab.run_new(
        "hosting.ipynb", IMPORTS + hosting_cell, "join(referee.address, 'Me')", "my_record()"
    )
    expect(lab.notebook).to_contain_text("Was that you?")
    board = lab.go_to("host(")
    for points, throw in enumerate(["Paper", "Scissors", "Rock", "Paper", "Scissors"], start=1):
        board.get_by_role("button", name=throw, exact=True).click()
        expect(board).to_contain_text(f"{points} : 0")
        if points == 2:
            expect(run_again(lab, "host(")).to_contain_text("This room is still open")
            expect(board).to_contain_text("2 : 0")
    lab.notebook.get_by_role("button", name="Yes: go on here as Me").click()
    expect(lab.notebook.get_by_text("You win the match")).to_have_count(2)
    chart = run_again(lab, "my_record()").locator("img").first
    expect(chart).to_have_attribute("alt", re.compile(r": network \(1\) 100.0%$"))


def test_dollar_signs_in_a_name_are_no_formula(lab):
    source = "from parlor_teach import rps\ntournament(rps, {'$am$': None, 'Bo': None}, 2)"
    lab.run_new("dollars.ipynb", IMPORTS + source, "from IPython.display import Math\nMath('x')")
    expect(lab.notebook.locator("mjx-container")).to_have_count(1)
    expect(lab.notebook.locator("table")).to_contain_text("$am$")
