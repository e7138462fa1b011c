/** Adds accessible names, live regions and behaviour to each part of a panel as it appears. */

import { modelOf } from "./models";
import { patchInPlace } from "./patch";
import { runScreen } from "./screen";
import { saveAtRest } from "./settle";
import { showTime } from "./ticks";
import { followTyping, recoverPaper } from "./typing";

let ids = 0;
const idOf = (element: Element) => (element.id ||= `pv-id-${ids++}`);
const labelOf = (element: Element) => element.closest(".widget-slider, .widget-radio")!.querySelector(".widget-label")!;

/** Refuse a file that is too large. The server would drop the message and close the connection, and the kernel would never know. */
async function guardUpload(button: HTMLElement): Promise<void> {
  for (const view of Object.values((await modelOf(button))?.views ?? {})) {
    const { fileInput } = (await view) as unknown as { fileInput: HTMLInputElement };
    const check = (event: Event) => {
      const notice = button.closest(".pv-upload")!.querySelector<HTMLElement>(".pv-too-large")!;
      const file = fileInput.files?.[0];
      const tooLarge = file && file.size > Number(notice.dataset.limit);
      notice.textContent = tooLarge ? `“${file.name}” (${(file.size / 1e6).toFixed(1)} MB) ${notice.dataset.advice}` : "";
      if (tooLarge) event.stopImmediatePropagation();
    };
    fileInput.addEventListener("change", check, { capture: true });
  }
}

/** Fix the picture's height during a drag, so that the page below does not jump as warnings come and go. */
function fixHeightDuringDrag(slider: HTMLElement): void {
  slider.addEventListener("pointerdown", () => {
    const stage = slider.closest(".pv-panel")?.querySelector<HTMLElement>(".pv-stage");
    if (!stage) return;
    Object.assign(stage.style, { height: `${stage.offsetHeight}px`, overflowY: "clip" });
    const release = () => Object.assign(stage.style, { height: "", overflowY: "" });
    slider.ownerDocument.addEventListener("pointerup", release, { once: true });
    slider.ownerDocument.addEventListener("pointercancel", release, { once: true });
  });
}

/** While a bare number is being typed, the box shows that it will be read as a percentage. */
function showUnit(box: HTMLElement): void {
  const show = (isBare: boolean) => box.parentElement!.toggleAttribute("data-bare", isBare);
  box.addEventListener("input", () => show(/^[\s=\d.,]*$/.test((box as HTMLInputElement).value)));
  for (const act of ["change", "blur"]) box.addEventListener(act, () => show(false));
}

const ENHANCEMENTS: Record<string, (element: HTMLElement) => unknown> = {
  ".pv-spare style": (spare) => spare.remove(),
  ".pv-stage .widget-html-content": patchInPlace,
  ".pv-screen .widget-html-content": runScreen,
  ".noUi-base": fixHeightDuringDrag,
  ".pv-rests": saveAtRest,
  ".pv-percent input": showUnit,
  ".pv-recovers": recoverPaper,
  ".pv-typing": followTyping,
  ".pv-chooser": guardUpload,
  ".pv-at-once a": (link) => link.click(),
  "[data-seconds]": showTime,
  // A slider's own value is only an index, so its accessible name includes the box that shows the real value.
  ".pv-dial:has(input) .noUi-handle": (handle) => {
    const names = [labelOf(handle), handle.closest(".pv-dial")!.querySelector("input")!];
    handle.setAttribute("aria-labelledby", names.map(idOf).join(" "));
  },
  ".widget-radio-box": (group) => {
    group.setAttribute("role", "radiogroup");
    group.setAttribute("aria-labelledby", idOf(labelOf(group)));
  },
  // Without a name, the arrow keys run on into the next group of options on the page.
  "input[type=radio]": (option) => option.setAttribute("name", idOf(option.closest(".widget-radio-box")!)),
  '.widget-label[title="null"]': (label) => label.removeAttribute("title"),
  ".pv-live": (region) => region.setAttribute("role", "status"),
  "input[type=text]": (box) => Object.assign(box, { autocomplete: "off", spellcheck: false }),
};
const enhancements = Object.entries(ENHANCEMENTS).map(([selector, enhance]) => ({ selector, enhance, done: new WeakSet() }));

// The notebook has each class while it holds such an element. `:has()` would do the same, but on so large an element it slows every redraw.
const NOTEBOOK_CLASSES = { "pv-is-short": ".pv-short:checked", "pv-has-clock": ".pv-clock-face", "pv-has-desk": ".pv-screen" };

function enhancePanel(panel: Element): void {
  for (const { selector, enhance, done } of enhancements) {
    for (const element of [panel as HTMLElement, ...panel.querySelectorAll<HTMLElement>(selector)]) {
      if (done.has(element) || !element.matches(selector)) continue;
      done.add(element);
      enhance(element);
    }
  }
}

/** ipywidgets attaches a widget first, and gives it its classes a moment later, so both are watched. */
export function enhancePanels(notebook: HTMLElement): void {
  const classify = () => {
    for (const [name, selector] of Object.entries(NOTEBOOK_CLASSES)) notebook.classList.toggle(name, Boolean(notebook.querySelector(selector)));
  };
  notebook.addEventListener("change", classify);
  new MutationObserver((changes) => {
    const panels = new Set<Element>();
    for (const { target, type } of changes) {
      // A drag changes pictures and sliders many times a second, and brings nothing new.
      if (!(target instanceof Element) || target.closest(":is(.pv-stage, .pv-screen) .widget-html-content, .noUi-base")) continue;
      const panel = target.closest(".pv-panel");
      if (panel) panels.add(panel);
      else if (type === "childList") for (const each of target.getElementsByClassName("pv-panel")) panels.add(each);
    }
    panels.forEach(enhancePanel);
    if (panels.size) classify();
  }).observe(notebook, { subtree: true, childList: true, attributeFilter: ["class"] });
}
