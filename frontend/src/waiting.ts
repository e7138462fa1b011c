// In milliseconds. The learner is reading after this long without a key or a click.
const IDLE = 1000;

let lastAct = -Infinity;
for (const act of ["keydown", "pointerdown"]) window.addEventListener(act, () => (lastAct = performance.now()), true);

export const sleep = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

/** Wait until the work has ended, well or badly, but no longer than that. */
export async function atMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(() => undefined), sleep(milliseconds)]);
}

/** Resolves when no control is being used, so that work for later will not be felt. */
export async function whenReading(): Promise<void> {
  while (performance.now() - lastAct < IDLE || document.querySelector(".noUi-active")) await sleep(IDLE / 4);
}
