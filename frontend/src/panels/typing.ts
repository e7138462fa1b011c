/** Typing goes to the record as it happens, and shows at once in any other tab that has the same box. */

import { WidgetModel } from "@jupyter-widgets/base";

import { isStopped, modelOf, send, tag } from "./models";
import { allPending, dropWhenStored, followPending, keepPending, pendingFor, Typing } from "./pending";

// In milliseconds. Each message adds an entry to the record, so text is sent at a pause in the typing, or after the longest wait.
const PAUSE = 300;
const LONGEST_WAIT = 2000;

const waiting = new Map<Element, (role?: string) => void>();
const guarded = new WeakSet<WidgetModel>();
let lastFocused = "";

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

/** Send a paper all the pending text, because the last keys may belong to a question that is not on screen. */
export async function recoverPaper(paper: HTMLElement): Promise<void> {
  const texts = allPending();
  const model = await modelOf(paper);
  if (model && Object.keys(texts).length) await send(model, { recovers: texts });
}

const typingIn = (model: WidgetModel): Typing => ({ value: model.get("value") as string, typed_at: model.get("typed_at") as number });

/** Stop an open box from taking text that was typed before its own, whether from the kernel or from another tab. */
function guardAgainstOldText(model: WidgetModel): void {
  const setState = model.set_state.bind(model);
  guarded.add(model);
  model.set_state = (state) => {
    const isOld = (state.typed_at as number) < typingIn(model).typed_at && !model.get("disabled");
    setState(isOld ? { ...state, ...typingIn(model) } : state);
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
    const typing = typingIn(model);
    if (waiting.delete(box) && !isStopped(box)) void dropWhenStored(name, typing, send(model, { [role]: typing }));
  };
  const take = (typing: Typing) => {
    // Set as if the kernel had sent it, so that ipywidgets does not send it again.
    model.set_state(typing);
    if (!waiting.has(box)) since = Date.now();
    waiting.set(box, flush);
    clearTimeout(timer);
    timer = window.setTimeout(flush, Math.min(PAUSE, since + LONGEST_WAIT - Date.now()));
  };
  box.maxLength = Number(tag(widget, "pv-longest-"));
  box.addEventListener("input", () => {
    // Later than the text that it replaces, even if that came from a computer whose clock is ahead.
    take({ value: box.value, typed_at: Math.max(Date.now(), typingIn(model).typed_at + 1) });
    keepPending(name, typingIn(model));
  });
  box.addEventListener("blur", () => flush());
  for (const act of ["focus", "input"]) box.addEventListener(act, () => (lastFocused = name));
  if (!guarded.has(model)) guardAgainstOldText(model);
  model.on("change:value", () => queueMicrotask(() => fit(widget, box)));

  const pending = pendingFor(name);
  if (pending && pending.typed_at <= typingIn(model).typed_at) void dropWhenStored(name, pending);
  else if (pending && !box.disabled) take(pending);
  fit(widget, box);
  // When a lesson wakes again its boxes are replaced, so give the focus to the new box.
  if (lastFocused === name && !document.activeElement?.closest(".pv-panel")) {
    box.focus({ preventScroll: true });
    box.setSelectionRange(box.value.length, box.value.length);
  }
}

followPending((name) => {
  for (const widget of document.getElementsByClassName(`pv-name-${name}`)) {
    void modelOf(widget).then((model) => {
      const pending = pendingFor(name);
      if (pending && !model?.get("disabled")) model?.set_state(pending);
    });
  }
});
window.addEventListener("pagehide", flushTyping);
for (const act of ["pointerdown", "keydown"]) {
  window.addEventListener(act, (event) => {
    if (!(event instanceof KeyboardEvent) || event.key === "Tab") lastFocused = "";
  }, true);
}
