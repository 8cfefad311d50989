// Cells are drawn late and then grow, so one scroll seldom ends where it was meant to.

const SETTLED = 10; // looks in a row that find it in the same place
const TAKING_OVER = ["wheel", "pointerdown", "keydown"];

export function goTo(notebook, cell, box) {
  notebook.deselectAll();
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  const steering = new AbortController();
  let [place, steady] = [null, 0];

  function look() {
    if (notebook.isDisposed || notebook.activeCell !== cell || steady > SETTLED) return steering.abort();
    if (!notebook.isVisible) return;
    const node = box ?? cell.node;
    if (!node.isConnected) notebook.scrollToItem(notebook.activeCellIndex).catch(() => {});
    node.scrollIntoView({ block: node.offsetHeight < notebook.node.offsetHeight ? "center" : "start" });
    box?.focus();
    steady = node.offsetHeight && place === notebook.outerNode.scrollTop ? steady + 1 : 0;
    place = notebook.outerNode.scrollTop;
  }

  const timer = setInterval(look, 150);
  steering.signal.onabort = () => clearInterval(timer);
  for (const name of TAKING_OVER) {
    notebook.node.addEventListener(name, () => steering.abort(), { capture: true, passive: true, signal: steering.signal });
  }
  look();
}

// A link to a cell goes last, after the lesson has `opened` at the learner's place.
export function followLinksToCells(panel, opened) {
  const setFragment = panel.setFragment.bind(panel);
  panel.setFragment = async (fragment) => {
    await opened;
    await panel.revealed;
    const cell = panel.content.widgets.find(({ model }) => fragment === `#cell-id=${model.id}`);
    if (cell) goTo(panel.content, cell);
    else setFragment(fragment);
  };
}

// JupyterLab scrolls to each box, but not to what follows the last one, such as who has won.
export function followTypedGames(notebook) {
  function follow({ key, target }) {
    if (key !== "Enter" || !target.matches(".jp-Stdin-input")) return;
    const outputs = target.closest(".jp-OutputArea");
    const isCutOff = () => outputs.getBoundingClientRect().bottom > notebook.node.getBoundingClientRect().bottom;
    const growth = new ResizeObserver(() => isCutOff() && outputs.scrollIntoView({ block: "end" }));
    growth.observe(outputs);
    for (const name of TAKING_OVER) {
      window.addEventListener(name, () => growth.disconnect(), { capture: true, passive: true, once: true });
    }
  }
  notebook.node.addEventListener("keydown", follow, true);
}
