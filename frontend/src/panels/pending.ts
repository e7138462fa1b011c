/** Text that was typed but may not be in the record yet. It goes to localStorage at each key, so it outlives the page and other tabs see it. */

import { browserCopy } from "../record/copy";
import { followOtherTabs, recall, remember, remembered } from "../storage";
import { sleep } from "../waiting";

const PREFIX = "typing:";
// How many milliseconds the text is kept after the kernel has received it. That lets the kernel store it, and other tabs' kernels read it.
const LINGER = 5000;

/** `before` lists what the box held earlier. If the record holds one of those, `text` is newer. If it holds anything else, the record is newer. */
export interface PendingText {
  text: string;
  before: string[];
  time: number;
}

// localStorage has no lock, so another tab may write back text that it read before this tab's last keys.
const lastWrittenHere = new Map<string, PendingText | null>();

function store(name: string, pending: PendingText | null): void {
  lastWrittenHere.set(name, pending);
  remember(PREFIX + name, pending);
}

export function pendingFor(name: string): PendingText | null {
  const [stored, own] = [recall<PendingText>(PREFIX + name), lastWrittenHere.get(name)];
  if (!stored || !own || own.time <= stored.time) return stored;
  return { ...own, before: [...new Set([...stored.before, ...own.before])] };
}

export const dropPending = (name: string) => store(name, null);

export function allPending(): Record<string, PendingText | null> {
  const names = remembered().flatMap((name) => (name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
  return Object.fromEntries(names.map((name) => [name, pendingFor(name)]));
}

export function followPending(changed: (name: string) => void): void {
  followOtherTabs((name) => name.startsWith(PREFIX) && changed(name.slice(PREFIX.length)));
}

export function keepPending(name: string, text: string, over: string): void {
  store(name, { text, before: pendingFor(name)?.before ?? [over], time: Date.now() });
}

/** Call as the text is sent. `taken` resolves when the kernel has it. */
export async function markSent(name: string, text: string, taken: Promise<unknown>): Promise<void> {
  const sent = pendingFor(name);
  if (sent) store(name, { ...sent, before: [...sent.before, text] });
  try {
    await taken;
    await Promise.all([browserCopy?.sync(), sleep(LINGER)]);
  } catch {
    // Binder has stopped, so this is the only copy.
    return;
  }
  const pending = pendingFor(name);
  if (pending?.time === sent?.time) dropPending(name);
  else if (pending) store(name, { ...pending, before: pending.before.slice(Math.max(pending.before.indexOf(text), 0)) });
}
