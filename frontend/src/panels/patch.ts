/** Quick redraws: a new picture changes only what differs, so that the rest is not laid out again. */

/** Bubbles from a picture, each time that it is redrawn. */
export const REDRAWN = "prevlib-redrawn";

function outline(nodes: ChildNode[]): string {
  return nodes.map((node) => [node.nodeName, node instanceof Element && node.getAttributeNames()]).join();
}

function patch(shown: ParentNode, fresh: ParentNode): void {
  const [olds, news] = [[...shown.childNodes], [...fresh.childNodes]];
  if (outline(olds) !== outline(news)) return shown.replaceChildren(...news);
  olds.forEach((old, place) => {
    const node = news[place];
    if (old.isEqualNode(node)) return;
    if (!(node instanceof Element && old instanceof Element)) return old.replaceWith(node);
    for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    patch(old, node);
  });
}

/** ipywidgets sets `innerHTML`. On this one element, that now patches. */
export function patchInPlace(content: HTMLElement): void {
  Object.defineProperty(content, "innerHTML", {
    ...Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML"),
    set(html: string) {
      patch(content, Object.assign(document.createElement("template"), { innerHTML: html }).content);
      content.dispatchEvent(new Event(REDRAWN, { bubbles: true }));
    },
  });
}
