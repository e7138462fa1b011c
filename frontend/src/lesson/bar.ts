/** The strip above a lesson: the way to the map, how the lesson is, and the ways to the code and to JupyterLab. */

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
  <a class="pv-bar-rescue" hidden></a>
  <button class="pv-bar-code"></button>
  <button class="pv-bar-lab"></button>`;

export class Bar extends Widget {
  constructor(actions: Record<"map" | "wake" | "code" | "lab", () => void>) {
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

  /** Offer this copy of a backup link, or with null none. */
  showRescue(link: HTMLAnchorElement | null): void {
    const rescue = this.part("rescue");
    rescue.hidden = !link;
    if (link) Object.assign(rescue, { href: link.href, download: link.download, textContent: link.textContent });
  }

  private label(name: string, text: string): void {
    if (this.part(name).textContent !== text) this.part(name).textContent = text;
  }

  private part(name: string): HTMLElement {
    return this.node.querySelector(`.pv-bar-${name}`)!;
  }
}
