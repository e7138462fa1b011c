/** The strip above a lesson: the way to the map, how the lesson is, and the ways to a backup, to the code and to JupyterLab. */

import { Widget } from "@lumino/widgets";

export interface Status {
  text: string;
  /** The label of the one button that wakes the lesson, if it is waiting for that. */
  button?: string;
  isTrouble?: boolean;
}

const PARTS = `
  <button class="pv-bar-map">All lessons</button>
  <span class="pv-bar-status" role="status"></span>
  <button class="pv-bar-wake" hidden></button>
  <button class="pv-bar-rescue" hidden>Download my progress</button>
  <button class="pv-bar-backup">Backup</button>
  <button class="pv-bar-code"></button>
  <button class="pv-bar-lab"></button>`;

export class Bar extends Widget {
  constructor(actions: Record<"map" | "wake" | "rescue" | "backup" | "code" | "lab", () => void>) {
    super();
    this.addClass("pv-bar");
    this.node.innerHTML = `<nav aria-label="Lesson">${PARTS}</nav>`;
    for (const [name, action] of Object.entries(actions)) this.part(name).addEventListener("click", action);
    // The header gives its children a fixed height, and the words may wrap.
    new ResizeObserver(() => {
      this.node.style.minHeight = `${this.node.querySelector("nav")!.offsetHeight}px`;
      this.parent?.fit();
    }).observe(this.node.firstElementChild!);
  }

  showStatus({ text, button = "", isTrouble = false }: Status): void {
    this.label("status", text);
    this.label("wake", button);
    this.part("wake").hidden = !button;
    this.toggleClass("pv-bar-trouble", isTrouble);
  }

  showSwitches(code: boolean, folded: boolean): void {
    this.label("code", code ? "Hide code" : "Show code");
    this.label("lab", folded ? "Show JupyterLab" : "Hide JupyterLab");
  }

  /** While work is at risk, its download is one press away. */
  showRescue(isNeeded: boolean): void {
    this.part("rescue").hidden = !isNeeded;
  }

  private label(name: string, text: string): void {
    if (this.part(name).textContent !== text) this.part(name).textContent = text;
  }

  private part(name: string): HTMLElement {
    return this.node.querySelector(`.pv-bar-${name}`)!;
  }
}
