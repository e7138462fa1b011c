/** Typing goes to the record as it happens. Until the kernel has taken it, the browser keeps a note. */

import { recall, remember } from "../storage";
import { isStopped, modelOf, send, tag } from "./models";

// Each sending is one entry in the record, so it waits for a pause, but never for long. In milliseconds.
const PAUSE = 300;
const LONGEST_WAIT = 2000;

/** `text` was typed over one of `before`. If the record holds anything else, that came later and stands. */
interface Untaken {
  text: string;
  before: string[];
}

const waiting = new Map<Element, (role?: string) => void>();
let lastFocused = "";

/** Send all that is waiting for a pause. */
export function flushTyping(): void {
  for (const flush of waiting.values()) flush();
}

/** Typing that Enter has ended goes as one message with it, so that the panel redraws once. Says whether it went. */
export function flushWithEnter(box: Element): boolean {
  const last = box.closest(".pv-enters") && waiting.get(box);
  for (const flush of waiting.values()) if (flush !== last) flush();
  last?.("enters");
  return Boolean(last);
}

export async function followTyping(widget: HTMLElement): Promise<void> {
  const [model, box] = [await modelOf(widget), widget.querySelector<HTMLInputElement>("input, textarea")];
  if (!model || !box) return;
  const name = `typing:${tag(widget, "pv-name-")}`;
  let [timer, since] = [0, 0];

  const flush = (role = "typing") => {
    if (!waiting.delete(box) || isStopped(box)) return;
    const text = box.value;
    remember(name, { text, before: [...(recall<Untaken>(name)?.before ?? []), text] });
    send(model, { [role]: text }, () => {
      const latest = recall<Untaken>(name)?.text ?? text;
      remember(name, latest === text ? null : { text: latest, before: [text, model.get("value") as string] });
    });
  };
  const typed = () => {
    remember(name, { text: box.value, before: recall<Untaken>(name)?.before ?? [model.get("value") as string] });
    // As if from the kernel: ipywidgets then neither sends it again nor overwrites it with an older value.
    model.set_state({ value: box.value });
    if (!waiting.has(box)) since = Date.now();
    waiting.set(box, flush);
    clearTimeout(timer);
    timer = window.setTimeout(flush, Math.min(PAUSE, since + LONGEST_WAIT - Date.now()));
  };
  box.addEventListener("input", typed);
  box.addEventListener("blur", () => flush());
  for (const act of ["focus", "input"]) box.addEventListener(act, () => (lastFocused = name));

  const untaken = recall<Untaken>(name);
  remember(name, null);
  if (untaken?.before.includes(box.value) && !box.disabled) {
    box.value = untaken.text;
    typed();
  }
  // The box that had the keyboard was replaced, when its lesson woke again.
  if (lastFocused === name && !document.activeElement?.closest(".pv-panel")) {
    box.focus({ preventScroll: true });
    box.setSelectionRange(box.value.length, box.value.length);
  }
}

window.addEventListener("pagehide", flushTyping);
for (const act of ["pointerdown", "keydown"]) {
  window.addEventListener(act, (event) => {
    if (!(event instanceof KeyboardEvent) || event.key === "Tab") lastFocused = "";
  }, true);
}
