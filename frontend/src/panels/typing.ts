/** Typing goes to the record as it happens, and shows at once in any other tab that has the same box. */

import { WidgetModel } from "@jupyter-widgets/base";

import { isStopped, modelOf, send, tag } from "./models";
import { allNotes, dropNote, followNotes, noteFor, noteSending, noteTyping } from "./notes";

// Each sending is one entry in the record, so it waits for a pause, but never for long. In milliseconds.
const PAUSE = 300;
const LONGEST_WAIT = 2000;

const waiting = new Map<Element, (role?: string) => void>();
const guarded = new WeakSet<WidgetModel>();
let lastFocused = "";
let lastButtonPress = 0;

/** Send all that is waiting for a pause. */
export function flushTyping(): void {
  for (const flush of waiting.values()) flush();
}

/** When Enter ends some typing, the two are sent in one message, so the panel redraws once. Says whether it was sent. */
export function flushWithEnter(box: Element): boolean {
  const last = box.closest(".pv-enters") && waiting.get(box);
  for (const flush of waiting.values()) if (flush !== last) flush();
  last?.("enters");
  return Boolean(last);
}

/** A paper is sent every note, since its last keys may be on another question, or its time may be up. */
export async function recoverPaper(paper: HTMLElement): Promise<void> {
  const notes = allNotes();
  const model = await modelOf(paper);
  if (model && Object.keys(notes).length) await send(model, { recovers: notes });
}

/** The kernel shows what the record holds, which may be a few keys behind another tab. A button, such as Start again, is obeyed. */
function guardAgainstOldText(model: WidgetModel, name: string): void {
  const setState = model.set_state.bind(model);
  guarded.add(model);
  model.set_state = (state) => {
    const [note, value] = [noteFor(name), state.value as string | undefined];
    if (!note || value === undefined || value === note.text) return setState(state);
    const isOld = note.before.includes(value) && note.time > lastButtonPress && !model.get("disabled");
    if (!isOld) dropNote(name);
    setState(isOld ? { ...state, value: note.text } : state);
  };
}

/** The box grows with its text, and says when it can take no more. */
function fit(widget: HTMLElement, box: HTMLInputElement): void {
  widget.style.setProperty("--pv-length", String(box.value.length));
  if (box.value.length < box.maxLength) return widget.querySelector(".pv-full")?.remove();
  const textContent = `This box is full: it takes ${box.maxLength.toLocaleString("en")} characters at most.`;
  if (!widget.querySelector(".pv-full")) widget.append(Object.assign(document.createElement("p"), { className: "pv-full", role: "alert", textContent }));
}

export async function followTyping(widget: HTMLElement): Promise<void> {
  const [model, box] = [await modelOf(widget), widget.querySelector<HTMLInputElement>("input, textarea")];
  if (!model || !box) return;
  const name = tag(widget, "pv-name-");
  let [timer, since] = [0, 0];

  const flush = (role = "typing") => {
    if (waiting.delete(box) && !isStopped(box)) void noteSending(name, box.value, send(model, { [role]: box.value }));
  };
  const typed = () => {
    noteTyping(name, box.value, model.get("value") as string);
    // As if from the kernel: ipywidgets then neither sends it again nor overwrites it with an older value.
    model.set_state({ value: box.value });
    if (!waiting.has(box)) since = Date.now();
    waiting.set(box, flush);
    clearTimeout(timer);
    timer = window.setTimeout(flush, Math.min(PAUSE, since + LONGEST_WAIT - Date.now()));
  };
  box.maxLength = Number(tag(widget, "pv-longest-"));
  box.addEventListener("input", typed);
  box.addEventListener("blur", () => flush());
  for (const act of ["focus", "input"]) box.addEventListener(act, () => (lastFocused = name));
  if (!guarded.has(model)) guardAgainstOldText(model, name);
  model.on("change:value", () => queueMicrotask(() => fit(widget, box)));

  const note = noteFor(name);
  if (note?.before.includes(box.value) && !box.disabled) {
    box.value = note.text;
    typed();
  } else if (note?.text !== box.value && !box.disabled) dropNote(name);
  fit(widget, box);
  // The box that had the keyboard was replaced, when its lesson woke again.
  if (lastFocused === name && !document.activeElement?.closest(".pv-panel")) {
    box.focus({ preventScroll: true });
    box.setSelectionRange(box.value.length, box.value.length);
  }
}

followNotes((name) => {
  for (const widget of document.getElementsByClassName(`pv-name-${name}`)) {
    void modelOf(widget).then((model) => {
      const note = noteFor(name);
      if (note && !model?.get("disabled")) model?.set_state({ value: note.text });
    });
  }
});
window.addEventListener("click", ({ target }) => (target as Element).closest?.(".jupyter-button") && (lastButtonPress = Date.now()), true);
window.addEventListener("pagehide", flushTyping);
for (const act of ["pointerdown", "keydown"]) {
  window.addEventListener(act, (event) => {
    if (!(event instanceof KeyboardEvent) || event.key === "Tab") lastFocused = "";
  }, true);
}
