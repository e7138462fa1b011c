/** The strip above a lesson: links to the map, the sections and the neighbouring lessons, the lesson's status, and the tools. */

import { NotebookPanel } from "@jupyterlab/notebook";
import { Widget } from "@lumino/widgets";

import { Neighbours } from "./neighbours";
import { SectionMenu } from "./sections";

export interface Status {
  text: string;
  /** The label of the one button that wakes the lesson, if it is waiting for that. */
  button?: string;
  isTrouble?: boolean;
}

const PARTS = `
  <button class="pv-bar-map">All lessons</button>
  <button class="pv-bar-before" aria-label="Previous lesson" hidden>Previous</button>
  <select class="pv-bar-sections" aria-label="Go to a section"></select>
  <span class="pv-bar-status" role="status"></span>
  <button class="pv-bar-after" aria-label="Next lesson" hidden>Next</button>
  <button class="pv-bar-wake" hidden></button>
  <button class="pv-bar-rescue" hidden>Download my progress</button>
  <button class="pv-bar-more" aria-expanded="false">More</button>
  <span class="pv-bar-tools">
    <button class="pv-bar-backup">Backup</button>
    <button class="pv-bar-code"></button>
    <button class="pv-bar-lab"></button>
  </span>`;

export class Bar extends Widget {
  constructor(notebook: NotebookPanel, actions: Record<"map" | "before" | "after" | "wake" | "rescue" | "backup" | "code" | "lab", () => void>) {
    super();
    this.addClass("pv-bar");
    this.node.innerHTML = `<nav aria-label="Lesson">${PARTS}</nav>`;
    for (const [name, action] of Object.entries(actions)) this.part(name).addEventListener("click", action);
    new SectionMenu(this.part("sections") as HTMLSelectElement, notebook);
    // On a phone the tools are folded away behind this button.
    const more = this.part("more");
    more.addEventListener("click", () => more.setAttribute("aria-expanded", String(more.getAttribute("aria-expanded") !== "true")));
    // The header gives its children a fixed height, and the words may wrap.
    new ResizeObserver(() => {
      this.node.style.minHeight = `${this.node.querySelector("nav")!.offsetHeight}px`;
      this.parent?.fit();
    }).observe(this.node.firstElementChild!);
  }

  showArrows({ before, after }: Neighbours): void {
    [this.part("before").hidden, this.part("after").hidden] = [!before, !after];
  }

  showStatus({ text, button = "", isTrouble = false }: Status): void {
    this.label("status", text);
    this.label("wake", button);
    this.part("wake").hidden = !button;
    this.toggleClass("pv-bar-trouble", isTrouble);
    const isAsking = isTrouble || Boolean(button);
    this.toggleClass("pv-bar-asking", isAsking);
    this.toggleClass("pv-bar-waiting", Boolean(text) && !isAsking);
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
