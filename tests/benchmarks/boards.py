"""From a click in Chromium until the frame that shows its result has been painted.

python -m tests.benchmarks.boards
"""

import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from tests.browser.lab import opened_lab

CLICKS = 60
# Each board's cell, and the buttons to click in turn. Its list of moves is the part watched.
BOARDS = [
    ("RpsBoard(opponent='statistical', target=100)", ["Rock"]),
    ("NimBoard(level='hard', pile=1500, first=0)", ["Take", "Undo"]),
    ("CardsBoard(players=8)", ["Take", "Take", "Take", "New game"]),
]
TIME_A_CLICK = """button => new Promise(resolve => {
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    });
    const part = button.closest('.parlor-board').querySelector('.parlor-footer .widget-html');
    observer.observe(part, {childList: true, subtree: true});
    const started = performance.now();
    button.click();
})"""


def main():
    with tempfile.TemporaryDirectory() as scratch, opened_lab(Path(scratch)) as lab:
        for number, (cell, labels) in enumerate(BOARDS):
            lab.run_new(f"board{number}.ipynb", cell)
            board = lab.notebook.locator(".parlor-board")
            times = []
            for label in islice(cycle(labels), CLICKS):
                lab.page.wait_for_timeout(250)
                times.append(board.get_by_role("button", name=label).evaluate(TIME_A_CLICK))
            print(
                f"{cell}: median {median(times):.0f} ms, "
                f"90th percentile {quantiles(times, n=10)[-1]:.0f} ms, {CLICKS} clicks"
            )


if __name__ == "__main__":
    main()
