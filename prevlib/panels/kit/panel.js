// What ipywidgets leaves out: quick redraws, names for controls, announcements, and keys that stay in the panel.
window.prevlibPanels ??= (() => {
  const NO_SHORTCUTS = "data-lm-suppress-shortcuts";
  // How long JupyterLab waits for a cell to be drawn before it gives up scrolling there, in milliseconds.
  const RUN_ALL_WAITS = 10000;
  let ids = 0;
  const idOf = (element) => (element.id ||= `pv-id-${ids++}`);
  const labelOf = (element) => element.closest(".widget-slider, .widget-radio").querySelector(".widget-label");
  // Makes `shown` match `fresh`, touching only what differs, so that the rest is not laid out again.
  const patch = (shown, fresh) => {
    const [olds, news] = [[...shown.childNodes], [...fresh.childNodes]];
    const outline = (nodes) => nodes.map((node) => [node.nodeName, node.getAttributeNames?.()]).join();
    if (outline(olds) !== outline(news)) return shown.replaceChildren(...news);
    olds.forEach((old, place) => {
      const node = news[place];
      if (old.isEqualNode(node)) return;
      if (!node.attributes) return old.replaceWith(node);
      for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, node);
    });
  };
  const repairs = {
    ".pv-stage .widget-html-content": (content) => Object.defineProperty(content, "innerHTML", {
      ...Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML"),
      set(html) {
        patch(content, Object.assign(document.createElement("template"), { innerHTML: html }).content);
      },
    }),
    // A slider's own value is only the place of a stop, so its name takes in the box beside it.
    ".pv-dial .noUi-handle": (handle) => {
      const dial = handle.closest(".pv-dial");
      const names = [labelOf(handle), dial.querySelector("input")];
      handle.setAttribute("aria-labelledby", names.map(idOf).join(" "));
    },
    ".widget-radio-box": (group) => {
      group.setAttribute("role", "radiogroup");
      group.setAttribute("aria-labelledby", idOf(labelOf(group)));
    },
    // Without a name, the arrow keys run on into the next group of options on the page.
    "input[type=radio]": (option) => (option.name = idOf(option.closest(".widget-radio-box"))),
    '.widget-label[title="null"]': (label) => label.removeAttribute("title"),
    ".pv-live": (region) => region.setAttribute("role", "status"),
    "input[type=text]": (box) => Object.assign(box, { autocomplete: "off", spellcheck: false }),
  };
  // The stylesheet gives these elements an empty animation, which fires as each one appears.
  document.addEventListener("animationstart", ({ animationName, target }) => {
    if (animationName !== "pv-appear") return;
    for (const [selector, repair] of Object.entries(repairs)) if (target.matches(selector)) repair(target);
  });

  // Only the toolbar shows a lost kernel. Reading it with :has() would restyle the notebook on every message.
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const stopped = ["disconnected", "connecting", "unknown"].includes(target.dataset.status);
      target.closest(".jp-NotebookPanel-toolbar")?.parentElement.classList.toggle("pv-stopped", stopped);
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["data-status"] });

  // Run All jumps to the last cell. Someone who pressed a still's button wants to stay where they were.
  window.addEventListener("click", ({ target }) => {
    const cell = target.closest?.(".pv-wake")?.closest(".jp-Cell");
    if (!cell) return;
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    const view = cell.closest(".jp-WindowedPanel-outer");
    // The jump waits until the last cell is drawn. By then the learner may have moved on, so it is dropped.
    const allowJumps = (view.scrollTo = () => delete view.scrollTo);
    setTimeout(allowJumps, RUN_ALL_WAITS);
    // Outputs above this one shrink and grow as they run.
    const top = cell.getBoundingClientRect().top;
    const stay = () => {
      view.scrollBy(0, cell.getBoundingClientRect().top - top);
      if (!listening.signal.aborted) requestAnimationFrame(stay);
    };
    for (const move of ["wheel", "pointerdown", "keydown"]) window.addEventListener(move, () => listening.abort(), options);
    setTimeout(() => listening.abort(), RUN_ALL_WAITS);
    stay();
  }, true);

  // Run All also focuses the last cell once it is drawn, which would send the learner's next keys to the notebook.
  // Taking the focus back afterwards would be too late: a box submits half a number as it loses the focus.
  let leavingPanel = false;
  for (const act of ["pointerdown", "focusin"]) {
    window.addEventListener(act, ({ target }) => (leavingPanel = !target.closest?.(".pv-panel")), true);
  }
  HTMLDivElement.prototype.focus = function (options) {
    const unasked = !leavingPanel && this.matches(".jp-Cell") && document.activeElement?.closest(".pv-panel");
    if (!unasked) HTMLElement.prototype.focus.call(this, options);
  };

  window.addEventListener("keydown", (event) => {
    const cell = event.target.closest?.(".jp-Cell");
    if (!cell?.querySelector(".pv-panel")) return;
    const inPanel = event.target.closest(".pv-panel");
    const submit = event.key === "Enter" && event.target.matches(".pv-answer input")
      && event.target.closest(".pv-form")?.querySelector(".pv-enter");
    const runsCell = event.key === "Enter" && event.shiftKey && !event.target.matches("textarea");
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    // Typed just beside a box, "x" would cut the cell, "1" would make it a heading, and Enter would open its code.
    const typing = event.key.length === 1 || (event.key === "Enter" && !event.shiftKey);
    const ours = submit || (inPanel ? !runsCell && (plain || event.key === "z") : plain && typing);
    leavingPanel = !ours;
    // On the focused element itself: JupyterLab's shortcuts match `:focus`, and then look no higher.
    event.target.toggleAttribute(NO_SHORTCUTS, Boolean(ours));
    setTimeout(() => event.target.removeAttribute(NO_SHORTCUTS));
    if (submit) {
      event.preventDefault();
      event.target.dispatchEvent(new Event("change", { bubbles: true }));
      submit.click();
    }
  }, true);
  return true;
})();
