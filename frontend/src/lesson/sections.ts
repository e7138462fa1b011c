/** The strip's menu of a lesson's sections. It names the section that is being read, and goes to the one that is chosen. */

import { NotebookPanel } from "@jupyterlab/notebook";

// In pixels. A section is being read once its heading is this near the top of the window.
const READING_LINE = 120;
// In milliseconds.
const BETWEEN_UPDATES = 150;
const FRAMES_TO_SETTLE = 5;

const titleOf = (heading: HTMLElement) => (heading.tagName === "H1" ? "Introduction" : heading.textContent.replace("¶", ""));

export class SectionMenu {
  private headings: HTMLElement[] = [];
  private timer = 0;

  constructor(
    private readonly menu: HTMLSelectElement,
    private readonly notebook: NotebookPanel,
  ) {
    const { outerNode, viewportNode } = notebook.content;
    const updateSoon = () => (this.timer ||= window.setTimeout(() => this.update(), BETWEEN_UPDATES));
    outerNode.addEventListener("scroll", updateSoon, { passive: true });
    const growth = new ResizeObserver(updateSoon);
    growth.observe(viewportNode);
    notebook.disposed.connect(() => growth.disconnect());
    menu.addEventListener("change", () => void this.goTo(this.headings[menu.selectedIndex]));
  }

  /** Cells off screen have estimated heights, which change as they come into view. So it scrolls for several frames. */
  private async goTo(heading: HTMLElement): Promise<void> {
    for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) {
      heading.scrollIntoView();
      await new Promise(requestAnimationFrame);
    }
  }

  private update(): void {
    this.timer = 0;
    if (this.notebook.isDisposed || !this.notebook.isVisible) return;
    // The short version of a lesson hides some of its cells.
    const cells = this.notebook.content.widgets.filter(({ node }) => node.offsetHeight);
    this.headings = cells.flatMap(({ node }) => [...node.querySelectorAll<HTMLElement>(".jp-MarkdownOutput :is(h1, h2)")]);
    const titles = this.headings.map(titleOf);
    if (titles.join() !== [...this.menu.options].map(({ label }) => label).join()) {
      this.menu.replaceChildren(...titles.map((title) => new Option(title)));
    }
    const { outerNode: scroller } = this.notebook.content;
    const { top, bottom } = scroller.getBoundingClientRect();
    // The last sections may be too short to reach the top.
    const isAtEnd = scroller.scrollTop > 0 && scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 1;
    const reached = this.headings.filter((heading) => heading.getBoundingClientRect().top < (isAtEnd ? bottom : top + READING_LINE));
    this.menu.selectedIndex = Math.max(reached.length - 1, 0);
  }
}
