/** Links between lessons, the Copy button, and controls that are locked while no kernel is behind them. */

import { JupyterFrontEnd } from "@jupyterlab/application";
import { PathExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";

import { isStopped } from "./models";
import { flushTyping } from "./typing";

/** Open the file of that name from the notebook's own folder. */
export function openBeside(app: JupyterFrontEnd, notebook: NotebookPanel, name: string): void {
  void app.commands.execute("docmanager:open", { path: PathExt.join(PathExt.dirname(notebook.context.path), name) });
}

async function copy(button: Element): Promise<void> {
  const paragraph = button.closest(".pv-picture")!.querySelector(".pv-paragraph")!;
  const label = button.textContent;
  getSelection()?.selectAllChildren(paragraph);
  try {
    await navigator.clipboard.writeText(paragraph.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: now press Ctrl+C";
  }
  if (label?.startsWith("Copy ")) setTimeout(() => (button.textContent = label), 3000);
}

export function handleClicks(app: JupyterFrontEnd, notebook: NotebookPanel): void {
  const refuse = (event: Event) => {
    const target = event.target as Element;
    if (!isStopped(target) || !target.closest("input, textarea, select, label, .jupyter-button")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const act of ["beforeinput", "click"]) notebook.node.addEventListener(act, refuse, true);

  const click = (event: MouseEvent) => {
    const target = event.target as Element;
    // Safari does not move the focus to a button, so the box has not been left.
    flushTyping();
    const [link, copier] = [target.closest('.pv-picture a[href*=".ipynb"]'), target.closest(".pv-copy")];
    if (copier) void copy(copier);
    if (link && !link.closest(".pv-still") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      openBeside(app, notebook, link.getAttribute("href")!);
    }
  };
  notebook.node.addEventListener("click", click, true);
}
