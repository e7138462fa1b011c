/** Links between lessons, the buttons that the page itself answers, and controls that are locked while no kernel is behind them. */

import { JupyterFrontEnd } from "@jupyterlab/application";
import { PathExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";

import { BackupDialog } from "../record/backup";
import { isStopped } from "./models";
import { sendTyping, settle } from "./settle";
import { flushTyping } from "./typing";

/** The file of that name in the notebook's own folder. */
export const pathBeside = (notebook: NotebookPanel, name: string) => PathExt.join(PathExt.dirname(notebook.context.path), name);

export function openBeside(app: JupyterFrontEnd, notebook: NotebookPanel, name: string): void {
  void app.commands.execute("docmanager:open", { path: pathBeside(notebook, name) });
}

/** A value that was typed without Enter has only just been sent, so the paragraph is read once it has been redrawn. */
async function copy(panel: Element): Promise<void> {
  const part = (selector: string) => panel.querySelector(selector)!;
  const paragraph = settle(panel).then(() => {
    if (panel.querySelector(".pv-problem p")) throw new Error("There is no paragraph for these values.");
    getSelection()?.selectAllChildren(part(".pv-paragraph"));
    return new Blob([part(".pv-paragraph").textContent ?? ""], { type: "text/plain" });
  });
  // Safari lets a page write only during the click, but takes a promise of the text.
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": paragraph })]);
  const [shown, written] = await Promise.allSettled([paragraph, write()]);
  if (shown.status === "rejected") return;
  const button = part(".pv-copy");
  const label = button.textContent;
  button.textContent = written.status === "fulfilled" ? "Copied" : "Selected: now press Ctrl+C";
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
    if (target.closest("input")) flushTyping();
    else sendTyping();
    const [link, copier] = [target.closest('.pv-picture a[href*=".ipynb"]'), target.closest(".pv-copy")];
    if (copier) void copy(copier.closest(".pv-panel, .pv-still")!);
    if (target.closest(".pv-leave")) void new BackupDialog().leave();
    if (link && !link.closest(".pv-still") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      openBeside(app, notebook, link.getAttribute("href")!);
    }
  };
  notebook.node.addEventListener("click", click, true);
}
