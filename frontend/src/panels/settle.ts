/** Waits until the kernel has handled all input. This is needed before copying, before a backup, and before leaving a lesson. */

import { atMost } from "../waiting";
import { isStopped, modelOf, send } from "./models";
import { REDRAWN } from "./patch";
import { flushTyping } from "./typing";

// In milliseconds. An explorer is saved when it has been still for a moment, so that a drag is one entry in the record.
const AT_REST = 300;
const PATIENCE = 5000;

/** Tell the panel to save its values. The kernel handles messages in order, so by the time this resolves it has handled all earlier ones. */
async function sayAtRest(panel: Element): Promise<void> {
  const model = isStopped(panel) ? undefined : await modelOf(panel);
  if (model) await send(model, { rests: true });
}

export function saveAtRest(explorer: HTMLElement): void {
  let timer = 0;
  explorer.addEventListener(REDRAWN, () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void sayAtRest(explorer), AT_REST);
  });
}

/** Send whatever has been typed and not sent. Safari does not move the focus to a button, so a box may not have been left. */
export function sendTyping(): void {
  flushTyping();
  if (document.activeElement?.matches(".pv-panel input[type=text]")) document.activeElement.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Resolves when the panels in that element show, and have saved, all that was done to them. */
export async function settle(within: Element, patience = PATIENCE): Promise<void> {
  sendTyping();
  const first = within.matches(".pv-panel") ? within : within.querySelector(".pv-panel");
  if (!first) return;
  // In two steps, because ipywidgets holds a value back until the kernel has answered the one before.
  const explorers = () => Promise.all([first, ...within.querySelectorAll(".pv-rests")].map(sayAtRest));
  await atMost(patience, sayAtRest(first).then(explorers));
}

window.addEventListener("pagehide", () => document.querySelectorAll(".pv-rests").forEach((each) => void sayAtRest(each)));
