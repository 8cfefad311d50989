"""From a click in Chromium until the frame that shows its result has been painted.

python -m tests.benchmarks.boards
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles

from tests.browser.lab import opened_lab

CLICKS = 60
# The cell, the button to click, and the part of the board that is updated last.
BOARDS = [("RpsBoard(opponent='statistical', target=100)", "Rock", ".parlor-footer")]
TIME_A_CLICK = """(button, watched) => new Promise(resolve => {
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    });
    const part = button.closest('.parlor-board').querySelector(watched);
    observer.observe(part, {childList: true, subtree: true});
    const started = performance.now();
    button.click();
})"""


def main():
    with tempfile.TemporaryDirectory() as scratch, opened_lab(Path(scratch)) as lab:
        for number, (cell, label, watched) in enumerate(BOARDS):
            lab.run_new(f"board{number}.ipynb", cell)
            button = lab.notebook.locator(".parlor-board").get_by_role("button", name=label)
            times = []
            for _click in range(CLICKS):
                lab.page.wait_for_timeout(250)
                times.append(button.evaluate(TIME_A_CLICK, watched))
            print(
                f"{cell}: median {median(times):.0f} ms, "
                f"90th percentile {quantiles(times, n=10)[-1]:.0f} ms, {CLICKS} clicks"
            )


if __name__ == "__main__":
    main()
