/** The plain copy of the first lesson, in prevlib/pictures/site/lab.html, gives way to the notebook. */

import { NotebookPanel } from "@jupyterlab/notebook";

// In milliseconds. A notebook draws its cells a few at a time.
const [BETWEEN_LOOKS, LONGEST_WAIT] = [50, 3000];

const headings = (within: Element) => [...within.querySelectorAll(":is(.pv-prose, .jp-RenderedMarkdown) :is(h1, h2)")];

/** Whoever has begun to read keeps their place. */
export async function liftCover(opened: unknown): Promise<void> {
  const cover = document.getElementById("pv-cover")!;
  if (opened instanceof NotebookPanel) {
    await opened.revealed;
    const wanted = cover.querySelector("main")!.hidden ? 1 : headings(cover).length;
    for (let waited = 0; headings(opened.node).length < wanted && waited < LONGEST_WAIT; waited += BETWEEN_LOOKS) {
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));
    }
    const tops = headings(cover).map((heading) => heading.getBoundingClientRect().top);
    const place = Math.max(tops.filter((top) => top < innerHeight / 2).length - 1, 0);
    const heading = headings(opened.node)[place];
    if (cover.scrollTop && heading) opened.content.outerNode.scrollTop += heading.getBoundingClientRect().top - tops[place];
  }
  cover.remove();
}
