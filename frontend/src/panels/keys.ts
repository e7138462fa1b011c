/** Keys that are meant for a panel stay out of JupyterLab's shortcuts. */

import { JupyterFrontEnd } from "@jupyterlab/application";

import { isStopped } from "./models";
import { flushTyping, flushWithEnter } from "./typing";

const NO_SHORTCUTS = "data-lm-suppress-shortcuts";

function isOurs(event: KeyboardEvent, target: Element): boolean {
  const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
  const runsCell = event.key === "Enter" && event.shiftKey && !target.matches("textarea");
  if (target.closest(".pv-panel")) return !runsCell && (plain || event.key === "z");
  if (!plain || runsCell || target.closest(".cm-editor")) return false;
  // Typed just beside a box, "x" would cut the cell, "1" would make it a heading, and Enter would open its code.
  const typing = event.key.length === 1 || event.key === "Enter";
  return Boolean(target.closest(".pv-reading .jp-Notebook") ?? (typing && target.closest(".jp-Cell:has(.pv-panel)")));
}

export function handleKeys(commands: JupyterFrontEnd["commands"]): void {
  let lastFocused: Element | null = null;
  window.addEventListener("focusin", ({ target }) => (lastFocused = target as Element), true);

  const keydown = (event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    // A box can be disabled during typing, when time runs out. The next press of Space must not scroll the page.
    const justLocked = target === document.body && lastFocused?.matches(".pv-panel :disabled");
    if (event.key === " " && (justLocked || target.matches(".pv-heading"))) event.preventDefault();

    // On the focused element itself: JupyterLab's shortcuts match `:focus`, and then look no higher.
    if (isOurs(event, target)) {
      target.setAttribute(NO_SHORTCUTS, "");
      setTimeout(() => target.removeAttribute(NO_SHORTCUTS));
    }
    if (!target.closest(".pv-panel")) return;
    if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
      // ipywidgets' boxes keep every key to themselves, so the browser would offer to save the page.
      event.preventDefault();
      event.stopPropagation();
      flushTyping();
      void commands.execute("docmanager:save");
    } else if (event.key === "Enter" && !event.isComposing && target.matches(".pv-answer input") && !isStopped(target)) {
      event.preventDefault();
      if (flushWithEnter(target)) return;
      target.dispatchEvent(new Event("change", { bubbles: true }));
      target.closest(".pv-form")?.querySelector<HTMLElement>(".pv-enter")?.click();
    }
  };
  window.addEventListener("keydown", keydown, true);
}
