/** Quick redraws: a new picture changes only what differs, so that the rest is not laid out again. */

/** Bubbles from a picture, each time that it is redrawn. */
export const REDRAWN = "prevlib-redrawn";

/** A node is kept, with its focus and its typing, if the new picture has one of the same identity. */
function identity(node: Node): string {
  return node instanceof HTMLElement ? [node.nodeName, node.dataset.of, node.dataset.act, node.dataset.for].join() : node.nodeName;
}

function update(old: Element, fresh: Element): void {
  const isBox = old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement;
  const given = isBox && old.defaultValue;
  // Whether a fold is open is for the reader to say.
  for (const name of old.getAttributeNames()) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  patch(old, fresh);
  if (isBox && old.defaultValue !== given && old !== document.activeElement) old.value = old.defaultValue;
  if (old instanceof HTMLInputElement) old.checked = old.defaultChecked;
  if (old instanceof HTMLOptionElement) old.selected = old.defaultSelected;
}

function patch(shown: ParentNode, fresh: ParentNode): void {
  let next = shown.firstChild;
  const removeUpTo = (end: ChildNode | null) => {
    while (next !== end) {
      const old = next!;
      next = old.nextSibling;
      old.remove();
    }
  };
  for (const node of [...fresh.childNodes]) {
    const wanted = identity(node);
    let old = next;
    // Text is matched only in place. It would otherwise be found beyond an element that should be kept.
    while (old && identity(old) !== wanted) old = node instanceof HTMLElement ? old.nextSibling : null;
    if (!old) {
      shown.insertBefore(node, next);
      continue;
    }
    removeUpTo(old);
    next = old.nextSibling;
    if (old.isEqualNode(node)) continue;
    if (old instanceof Element) update(old, node as Element);
    else old.replaceWith(node);
  }
  removeUpTo(null);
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
