/** The page keeps the timers, since a browser's kernel has no threads. It asks panels to reread the record, and counts their clocks down. */

import { recall, remember } from "../storage";
import { isStopped, modelOf, send } from "./models";
import { flushTyping } from "./typing";

// All in milliseconds. Ticks stop once the learner has gone, so that a shared server can see that it is idle.
const BETWEEN_TICKS = 2000;
const STILL_HERE = 300_000;
const LAST_MOMENTS = 2000;

const nextTick = new WeakMap<Element, number>();
const deadlines = new WeakMap<Element, number>();

async function tick(panel: Element): Promise<void> {
  const sent = performance.now();
  if (sent < (nextTick.get(panel) ?? 0) || isStopped(panel)) return;
  nextTick.set(panel, sent + 15 * BETWEEN_TICKS);
  const model = await modelOf(panel);
  // On a very long record a tick is slow. Wait longer before the next one, so that the kernel has time for typing.
  const spent = model && (await send(model, { ticks: true }));
  if (spent !== undefined) nextTick.set(panel, performance.now() + 4 * spent);
}

/** Show minutes and seconds, counted from what the kernel last said. The sitting enforces the deadline. */
export function showTime(clock: HTMLElement): void {
  if (!deadlines.has(clock)) deadlines.set(clock, performance.now() + 1000 * Number(clock.dataset.seconds));
  const left = Math.max(deadlines.get(clock)! - performance.now(), 0);
  const seconds = Math.ceil(left / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
  if (clock.firstChild?.nodeValue !== text) clock.firstChild!.nodeValue = text;
  if (left < LAST_MOMENTS) flushTyping();
  const panel = clock.closest(".pv-ticks");
  if (panel && !left && Number(clock.dataset.seconds)) {
    nextTick.delete(panel);
    clock.dataset.seconds = "0";
    void tick(panel);
  }
}

export function startTicking(): void {
  const [panels, faces] = ["pv-ticks", "pv-clock-face"].map((name) => document.getElementsByClassName(name));
  // Work in one browser tab keeps the panels of the others up to date.
  let seen = 0;
  const here = () => {
    if (Date.now() - seen > BETWEEN_TICKS) remember("here", (seen = Date.now()));
  };
  for (const act of ["focus", "keydown", "pointermove", "pointerdown"]) window.addEventListener(act, here, true);
  here();
  const tickAll = () => {
    if (Date.now() - Math.max(seen, recall<number>("here") ?? 0) < STILL_HERE) for (const each of panels) void tick(each);
  };
  setInterval(tickAll, BETWEEN_TICKS);
  // The learner may have come from the same box in another browser.
  window.addEventListener("focus", tickAll);
  setInterval(() => {
    for (const face of faces) face.querySelectorAll<HTMLElement>("[data-seconds]").forEach(showTime);
  }, 250);
}
