"""The boards under a real mouse and keyboard, and in a narrow window."""

from contextlib import ExitStack, contextmanager
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.lab import NO_BROWSER, find_chromium, opened_lab
from tests.network.wires import Player, hosting

pytestmark = pytest.mark.skipif(not find_chromium(), reason=NO_BROWSER)
expect.set_options(timeout=30_000)
IMPORTS = "from parlor_teach import cards, nim, rps\nfrom parlor_teach.network import join\n"
HOLD_MESSAGES = """() => {
    const send = WebSocket.prototype.send, held = [];
    WebSocket.prototype.send = function (data) { held.push([this, data]) };
    return () => {
        WebSocket.prototype.send = send;
        for (const [socket, data] of held) socket.send(data);
    };
}"""
CLIPPED = """board => [board, ...board.querySelectorAll(
        '.parlor-banner, .parlor-log, .parlor-grid > div, .parlor-side, .parlor-hand, button')]
    .filter(part => part.scrollWidth > part.clientWidth
        || part.matches('.parlor-banner') && part.scrollHeight > part.clientHeight
        || part.matches('.parlor-log') && part.clientWidth < 250)
    .map(part => part.className)"""
HEIGHT_ON_BOARD = """part => Math.round(part.getBoundingClientRect().top
    - part.closest('.parlor-board').getBoundingClientRect().top)"""
numbers = count()


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with opened_lab(tmp_path_factory.mktemp("lab")) as opened:
        opened.run_new("boards.ipynb", IMPORTS + "print('ready')", "pass", "# notes")
        expect(opened.notebook.locator(".jp-OutputArea").nth(1)).to_contain_text("ready")
        yield opened


def show(lab, source, language="en"):
    """Runs `source` in the one cell that the tests share, which saves starting kernels."""
    cell = lab.notebook.locator(".jp-Cell").nth(2)
    mark = f"shown-{next(numbers)}"
    lab.type_and_run(cell, f"start({language!r}); {source}.add_class({mark!r})")
    expect(cell.locator(f".{mark}")).to_be_visible()
    return cell.locator(".parlor-board")


def control(board, label):
    return board.get_by_role("button", name=label).first


def press(lab, keys):
    for key in keys.split():
        lab.page.keyboard.press(key)


@contextmanager
def slow_kernel(lab):
    """The kernel hears nothing until the block ends."""
    release = lab.page.evaluate_handle(HOLD_MESSAGES)
    try:
        yield
    finally:
        release.evaluate("release => release()")


@pytest.mark.parametrize(
    ("source", "move", "result", "to_new_game"),
    [
        ("RpsBoard(lambda history: 'scissors', target=2)", "Rock", "You win", "Tab"),
        ("NimBoard('human', pile=2, first=0)", "Take", "Player 1 wins", "Tab Tab"),
        ("CardsBoard('human', players=2, deck=[-5, -9])", "Take", "The winner", "Tab"),
        ("PlainBoard(lambda players: nim.NimGame(2), 'human')", "1", "The winner", "Tab"),
    ],
)
def test_the_focus_lasts_to_the_end_and_into_the_next_game(lab, source, move, result, to_new_game):
    board = show(lab, source)
    expect(board.locator(":focus")).to_have_count(0)
    control(board, move).focus()
    press(lab, "Enter Space Enter")
    expect(board).to_contain_text(result)
    expect(board.locator(".parlor-resting:focus")).to_contain_text(move)
    expect(board.locator(".mod-primary")).to_be_visible()
    press(lab, to_new_game + " Enter")
    expect(board).not_to_contain_text(result)
    expect(control(board, move)).to_be_focused()


def test_the_focus_moves_on_from_a_button_that_is_hidden(lab):
    board = show(lab, "CardsBoard()")
    control(board, "Players").click()
    control(board, "Deal").press("Enter")
    expect(control(board, "Take")).to_be_focused()
    board = show(lab, "PlainBoard(lambda players: nim.NimGame(62), 'human')")
    control(board, "Play").press("Enter")
    expect(control(board, "1")).to_be_focused()


def test_the_focus_does_not_give_a_secret_move_away(lab):
    board = show(lab, "PlainBoard(rps, 'human')")
    control(board, "scissors").press("Enter")
    expect(control(board, "rock")).to_be_focused()


def test_a_slow_board_leaves_the_focus_with_somebody_who_has_gone_on_typing(lab):
    board = show(lab, "RpsBoard(lambda history: 'scissors')")
    control(board, "Rock").click()
    expect(board).to_contain_text("1 : 0")
    notes = lab.notebook.locator(".cm-content").last
    with slow_kernel(lab):
        control(board, "Start again").click()
        control(board, "Paper").click()  # whose result shows that the kernel has caught up
        notes.click()
    expect(board).to_contain_text("0 : 1")
    expect(notes).to_be_focused()


def test_a_joined_board_keeps_the_focus_while_it_waits(lab):
    with hosting("rps") as referee, ExitStack() as stack:
        board = show(lab, f"join({referee.address!r}, 'Ann')")
        bo = Player(stack, referee.address, "Bo")
        expect(board).to_contain_text("Bo")
        control(board, "Paper").focus()
        for points in (1, 2):
            press(lab, "Enter")
            expect(board.locator(".parlor-resting")).to_have_count(3)
            bo.send(type="move", move="rock")
            expect(board).to_contain_text(f"{points} : 0")
            expect(board.locator(".parlor-resting")).to_have_count(0)


def test_enter_plays_all_that_was_typed_and_leaving_the_box_plays_nothing(lab):
    board = show(lab, "NimBoard('human', pile=400, first=0)")
    box = board.get_by_label("How many")
    box.focus()
    with slow_kernel(lab):
        press(lab, "1 2 3 Enter")
    expect(board).to_contain_text("277 stones")
    expect(box).to_have_value("")
    press(lab, "7 Tab")
    expect(control(board, "Take 7, leave 270")).to_be_visible()
    box.fill("8")
    board.locator(".parlor-title").click()
    expect(control(board, "Take 8, leave 269")).to_be_visible()
    box.press("Enter")
    expect(board.locator(".parlor-log li")).to_have_count(2)
    expect(board).to_contain_text("269 stones")


def test_the_last_stone_leaves_the_focus_in_the_box(lab):
    board = show(lab, "NimBoard('human', pile=1, first=0)")
    board.get_by_label("How many").press("Enter")
    expect(board.locator(".mod-primary")).to_be_visible()
    expect(board.get_by_label("How many")).to_be_focused()


def test_a_double_click_acts_once_even_after_a_repaint(lab):
    board = show(lab, "NimBoard('human', pile=20, first=0)")
    control(board, "Take").dblclick()
    control(board, "Take").click()
    expect(board).to_contain_text(", leaving 18.")
    lab.page.mouse.down(click_count=2)
    lab.page.mouse.up(click_count=2)
    control(board, "Take").press("Enter")
    control(board, "Undo").dblclick()
    board.get_by_label("Opponent's name").fill("Bo")  # which the kernel hears after every click
    expect(board).to_contain_text("Bo took")
    assert board.locator(".parlor-log li").count() == 2


def test_the_down_arrow_stays_in_a_dropdown(lab):
    chooser = show(lab, "NimBoard()").get_by_label("Level")
    chooser.press("ArrowDown")
    assert chooser.evaluate("list => list.selectedIndex") == 1
    expect(chooser).to_be_focused()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_nothing_is_clipped_at_330_pixels_and_the_move_stays_under_the_pointer(lab, language):
    for source, move in (
        ("RpsBoard('cycle')", ".parlor-throw"),
        ("NimBoard(pile=1500, first=0)", ".parlor-take"),
        ("CardsBoard(players=8)", ".parlor-move"),
        ("PlainBoard(nim)", ".parlor-choices button:visible"),
    ):
        board = show(lab, source, language)
        board.evaluate("board => board.style.width = '330px'")
        pressed = board.locator(move).first
        place = pressed.evaluate(HEIGHT_ON_BOARD)
        before = board.locator(".parlor-footer").inner_text()
        pressed.click()
        expect(board.locator(".parlor-footer")).not_to_have_text(before, use_inner_text=True)
        assert board.evaluate(CLIPPED) == [], source
        assert pressed.evaluate(HEIGHT_ON_BOARD) == place, source
