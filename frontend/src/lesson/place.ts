/** A lesson opens where it was left. The place is a cell and a share of its height, so it holds at any width. */

import { PathExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";

import { recall, remember } from "../storage";

interface Place {
  cell: string;
  share: number;
}

// In milliseconds.
const BETWEEN_SAVES = 200;
const TAKING_OVER = ["wheel", "touchstart", "pointerdown", "keydown", "focusin"];

const placeName = (file: string) => `place:${file}`;

/** The file that a link names, in either edition's form of address. */
export const fileOf = (link: HTMLAnchorElement) => /[^/=]*$/.exec(link.href)![0];

/** A link with `data-cell` opens its lesson at that cell. */
function linkedPlace({ target }: Event): [string, Place] | null {
  const link = (target as Element).closest?.<HTMLAnchorElement>("a[data-cell]");
  const file = link && fileOf(link);
  return file ? [placeName(file), { cell: link.dataset.cell!, share: 0 }] : null;
}

export function followLinksToCells(): void {
  const save = (event: Event) => {
    const linked = linkedPlace(event);
    if (linked) remember(...linked);
  };
  for (const act of ["click", "auxclick"]) window.addEventListener(act, save, true);
}

export function keepPlace(notebook: NotebookPanel): void {
  const { content } = notebook;
  const { outerNode: scroller } = content;
  const name = placeName(PathExt.basename(notebook.context.path));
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
  const watch = () => [scroller, content.viewportNode].forEach((each) => growth.observe(each));
  if (held) watch();
  // The link may be in this lesson, or in another while this one is open.
  const follow = (event: Event) => {
    const [linkedName, place] = linkedPlace(event) ?? [];
    if (linkedName !== name) return;
    release();
    held = place!;
    watch();
  };
  window.addEventListener("click", follow, true);
  notebook.disposed.connect(() => window.removeEventListener("click", follow, true));
  for (const act of TAKING_OVER) scroller.addEventListener(act, (event) => (act !== "focusin" || (event.target as Element).closest(".pv-panel")) && release(), { passive: true, capture: true });
  // The strip's menu of sections is outside the scroller.
  notebook.contentHeader.node.addEventListener("change", release, true);
  notebook.disposed.connect(release);

  const save = () => {
    timer = 0;
    if (held || !notebook.isVisible) return;
    const cell = content.widgets.find(({ node }) => node.getBoundingClientRect().bottom > top());
    const box = cell?.node.getBoundingClientRect();
    remember(name, cell && box?.height && scroller.scrollTop ? { cell: cell.model.id, share: (top() - box.top) / box.height } : null);
  };
  scroller.addEventListener("scroll", () => {
    // Something else has moved the page, such as the browser's own search.
    if (held && heldAt && performance.now() - heldAt > 5 * BETWEEN_SAVES) release();
    timer ||= window.setTimeout(save, BETWEEN_SAVES);
  });
  scroller.addEventListener("click", save, true);
  window.addEventListener("pagehide", save);
  notebook.disposed.connect(() => window.removeEventListener("pagehide", save));
}
