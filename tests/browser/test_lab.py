from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.lab import NO_BROWSER, find_chromium, opened_lab
from tests.network.wires import Player, hosting

pytestmark = pytest.mark.skipif(not find_chromium(), reason=NO_BROWSER)
expect.set_options(timeout=30_000)
RIGHT_EDGES = """drawing => {
    const walker = document.createTreeWalker(drawing, NodeFilter.SHOW_TEXT), edges = [];
    while (walker.nextNode()) for (const end of walker.currentNode.data.matchAll(/[╮│╯](?=\\n)/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, end.index);
        range.setEnd(walker.currentNode, end.index + 1);
        edges.push(range.getBoundingClientRect().right);
    }
    return edges;
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with opened_lab(tmp_path_factory.mktemp("lab")) as opened:
        yield opened


def press(board, label):
    board.get_by_role("button", name=label, exact=True).click()


def test_an_exercise_fails_and_then_passes(lab):
    lab.open("00_start_here.ipynb")
    cell = lab.go_to("start-predict")
    lab.type_and_run(cell, 'prediction = 30\ncheck("start-predict", prediction)')
    expect(cell).to_contain_text("comes from the lesson's first code cell")

    lab.command("notebook:run-all-cells")
    expect(lab.go_to("start-predict")).to_contain_text("✗ Not yet. You predicted 30")
    expect(cell.get_by_text("Hint 2 of 3")).to_be_hidden()
    cell.get_by_text("Hint 1 of 3").click()
    expect(cell.get_by_text("Hint 2 of 3")).to_be_visible()
    expect(cell.get_by_text("Hint 3 of 3")).to_be_hidden()

    lab.type_and_run(cell, 'prediction = 20\ncheck("start-predict", prediction)')
    expect(cell).to_contain_text("✓ Passed.")
    record = lab.folder / ".parlor" / "progress.jsonl"
    assert "start-predict" in record.read_text(encoding="utf-8")


def test_a_match_is_clicked_to_its_end_and_leaves_the_other_board_alone(lab):
    lab.run_new("two.ipynb", "display(RpsBoard(opponent='cycle'), RpsBoard(opponent='cycle'))")
    board, other = (lab.notebook.locator(".parlor-board").nth(index) for index in (0, 1))
    for points, throw in enumerate(["Paper", "Scissors", "Rock", "Paper", "Scissors"], start=1):
        press(board, throw)
        expect(board).to_contain_text(f"{points} : 0")
    expect(board).to_contain_text("You win the match, 5 to 0!")
    expect(other).to_contain_text("0 : 0")
    press(board, "Play again")
    expect(board).to_contain_text("0 : 0")


def test_a_later_board_does_not_restyle_an_earlier_one(lab):
    lab.run_new("styles.ipynb", "display(RpsBoard(), NimBoard())")
    expect(lab.notebook.locator(".parlor-board")).to_have_count(2)
    expect(lab.notebook.locator(".parlor-throw").first).to_have_css("padding-top", "74px")


def test_a_panel_with_chinese_in_it_has_a_straight_border(lab):
    lab.run_new(
        "panel.ipynb",
        "import rich, rich.panel\nrich.print(rich.panel.Panel.fit('石头剪刀布 x\\nrock'))",
    )
    edges = lab.notebook.locator(".jp-RenderedHTML pre").evaluate(RIGHT_EDGES)
    assert len(edges) == 4
    assert max(edges) - min(edges) < 1


def test_a_match_by_keyboard(lab):
    lab.run_new("keys.ipynb", "RpsBoard(opponent='cycle', target=2)")
    board, keys = lab.notebook.locator(".parlor-board"), lab.page.keyboard
    board.get_by_role("combobox").focus()
    for score, presses in (("1 : 0", "Tab Tab Space"), ("2 : 0", "Tab Enter")):
        for key in presses.split():
            keys.press(key)
        expect(board).to_contain_text(score)
    expect(board.get_by_role("button", name="Play again")).to_be_visible()
    keys.press("Tab")
    keys.press("Enter")
    expect(board).to_contain_text("0 : 0")
    expect(board.get_by_role("button", name="Rock")).to_be_focused()


def test_a_learners_endless_strategy_is_explained_on_the_board(lab):
    strategy = "def stuck(history):\n    while len(history) == 1:\n        pass\n    return 'rock'"
    lab.run_new("stuck.ipynb", strategy, "RpsBoard(opponent=stuck)")
    board = lab.notebook.locator(".parlor-board")
    press(board, "Paper")
    press(board, "Paper")
    expect(board).to_contain_text("line 2: while len(history) == 1:")
    press(board, "Start again")
    expect(board).to_contain_text("0 : 0")


def test_nim_is_clicked_to_its_end(lab):
    lab.run_new("nim.ipynb", "NimBoard(opponent='clever', pile=6, first=0)")
    board = lab.notebook.locator(".parlor-board")
    board.get_by_label("How many").fill("3")
    expect(board.locator(".parlor-going")).to_have_count(3)
    press(board, "Take 3, leave 3")
    press(board, "Take 1, leave 1")
    expect(board).to_contain_text("You win!")
    press(board, "Undo")
    expect(board).to_contain_text("2 stones")


def test_nim_by_keyboard(lab):
    lab.run_new("nim_keys.ipynb", "NimBoard(opponent='human', pile=20, first=0)")
    board, keys = lab.notebook.locator(".parlor-board"), lab.page.keyboard
    board.get_by_label("Opponent's name").focus()
    for key in ("Tab", "7", "Tab"):
        keys.press(key)
    expect(board.get_by_role("slider")).to_have_attribute("aria-valuenow", "7.0")
    keys.press("ArrowRight")
    expect(board.get_by_role("button", name="Take 8, leave 12")).to_be_visible()
    keys.press("Tab")
    keys.press("Enter")
    expect(board).to_contain_text("12 stones")


def test_a_three_player_card_game_is_set_up_and_clicked_to_its_end(lab):
    lab.run_new("cards.ipynb", "CardsBoard('always_take', players=2, deck=range(-3, -36, -1))")
    board = lab.notebook.locator(".parlor-board")
    press(board, "Players")
    board.get_by_label("How many").select_option("3")
    board.get_by_label("Name").nth(2).fill("<b>x")
    press(board, "Deal")
    expect(board.locator(".parlor-hand")).to_have_count(3)
    for left in range(32, 0, -3):
        expect(board).to_contain_text(f"Cards left: {left}")
        board.get_by_role("button", name="Take").click()
    expect(board).to_contain_text("The winner: You!")
    expect(board.locator(".parlor-hand").last).to_contain_text("3.<b>x9 pass cards")
    expect(board.locator(".parlor-owned")).to_have_count(33)


def test_a_joined_board_moves_by_itself_when_the_other_player_does(lab):
    with hosting("rps") as referee, ExitStack() as stack:
        lab.run_new(
            "far.ipynb", f"from parlor_teach.network import *\njoin({referee.address!r}, 'Ann')"
        )
        expect(lab.notebook).to_contain_text("1 of 2 are here")
        bo, board = Player(stack, referee.address, "<b>Bo"), lab.notebook.locator(".parlor-board")
        expect(board).to_contain_text("<b>Bo")
        expect(board.get_by_role("button", name="Start again")).to_be_hidden()
        press(board, "Paper")
        expect(lab.notebook).to_contain_text("Waiting for the others")
        bo.send(type="move", move="rock")
        expect(board).to_contain_text("1 : 0")


def test_a_board_fits_a_narrow_dark_window(lab):
    lab.run_new("narrow.ipynb", "RpsBoard()")
    lab.use_theme("Dark")
    lab.page.set_viewport_size({"width": 700, "height": 900})
    board = lab.notebook.locator(".parlor-board")
    press(board, "Rock")
    expect(board.locator(".parlor-round")).to_have_count(1)
    expect(board.locator(".parlor-score")).to_have_css("color", "rgb(255, 255, 255)")
    fits = """board => board.getAnimations({subtree: true}).length === 0
        && board.scrollWidth <= board.clientWidth && board.getBoundingClientRect().right <= 700"""
    lab.page.wait_for_function(fits, arg=board.element_handle(), timeout=20_000)
