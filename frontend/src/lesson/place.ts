/** A lesson opens where it was left. The place is a cell and a share of its height, so it holds at any width. */

import { PathExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";

import { recall, remember } from "../storage";

interface Place {
  cell: string;
  share: number;
}

// In milliseconds.
const BETWEEN_NOTES = 200;
const TAKING_OVER = ["wheel", "touchstart", "pointerdown", "keydown", "focusin"];

export function keepPlace(notebook: NotebookPanel): void {
  const { content } = notebook;
  const { outerNode: scroller } = content;
  const name = `place:${PathExt.basename(notebook.context.path)}`;
  const top = () => scroller.getBoundingClientRect().top;
  let held = recall<Place>(name);
  let [heldAt, timer] = [0, 0];

  // Cells are drawn a few at a time, and grow as they wake. The place is held until the learner moves.
  const hold = () => {
    const box = content.widgets.find(({ model }) => model.id === held?.cell)?.node.getBoundingClientRect();
    if (!held || !box?.height) return;
    scroller.scrollTop += box.top + held.share * box.height - top();
    heldAt = performance.now();
  };
  const growth = new ResizeObserver(hold);
  const release = () => {
    held = null;
    growth.disconnect();
  };
  if (held) for (const each of [scroller, content.viewportNode]) growth.observe(each);
  for (const act of TAKING_OVER) scroller.addEventListener(act, (event) => (act !== "focusin" || (event.target as Element).closest(".pv-panel")) && release(), { passive: true, capture: true });
  notebook.disposed.connect(release);

  const note = () => {
    timer = 0;
    if (held || !notebook.isVisible) return;
    const cell = content.widgets.find(({ node }) => node.getBoundingClientRect().bottom > top());
    const box = cell?.node.getBoundingClientRect();
    remember(name, cell && box?.height && scroller.scrollTop ? { cell: cell.model.id, share: (top() - box.top) / box.height } : null);
  };
  scroller.addEventListener("scroll", () => {
    // Something else has moved the page, such as the browser's own search.
    if (held && heldAt && performance.now() - heldAt > 5 * BETWEEN_NOTES) release();
    timer ||= window.setTimeout(note, BETWEEN_NOTES);
  });
  scroller.addEventListener("click", note, true);
  window.addEventListener("pagehide", note);
  notebook.disposed.connect(() => window.removeEventListener("pagehide", note));
}
