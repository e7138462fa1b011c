/** Text that was typed but may not be in the record yet. It goes to localStorage at each key, so it outlives the page and other tabs see it. */

import { browserCopy } from "../record/copy";
import { followOtherTabs, recall, remember, remembered } from "../storage";
import { sleep } from "../waiting";

const PREFIX = "pending:";
// How many milliseconds the text is kept after the kernel has received it. The site's kernel stores it a moment later.
const LINGER = 5000;

/** Of two texts for one box, the one typed later is used: in each tab, and in the record. */
export type Typing = { value: string; typed_at: number };

export const pendingFor = (name: string) => recall<Typing>(PREFIX + name);

export const keepPending = (name: string, typing: Typing) => remember(PREFIX + name, typing);

export function allPending(): Record<string, Typing | null> {
  const names = remembered().flatMap((name) => (name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
  return Object.fromEntries(names.map((name) => [name, pendingFor(name)]));
}

export function followPending(changed: (name: string) => void): void {
  followOtherTabs((name) => name.startsWith(PREFIX) && changed(name.slice(PREFIX.length)));
}

/** Forget the pending text once the record has it, unless more has been typed. `taken` resolves when the kernel has it. */
export async function dropWhenStored(name: string, typing: Typing, taken?: Promise<unknown>): Promise<void> {
  try {
    await taken;
    await Promise.all([browserCopy?.sync(), sleep(LINGER)]);
  } catch {
    // Binder has stopped, so this is the only copy.
    return;
  }
  if ((pendingFor(name)?.typed_at ?? 0) <= typing.typed_at) remember(PREFIX + name, null);
}
