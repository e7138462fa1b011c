/** Each key is noted in the browser at once, where it outlives the page, and where other tabs see it. */

import { browserCopy } from "../record/copy";
import { followOtherTabs, recall, remember, remembered } from "../storage";
import { sleep } from "../waiting";

const PREFIX = "typing:";
// In milliseconds. A kernel that has taken some typing may not yet have stored it, and another tab's may not have read it.
const LINGER = 5000;

/** `text` was typed over one of `before`, at that `time`. If the record holds anything else, that came later and stands. */
export interface Note {
  text: string;
  before: string[];
  time: number;
}

export const noteFor = (name: string) => recall<Note>(PREFIX + name);
export const dropNote = (name: string) => remember(PREFIX + name, null);

export function allNotes(): Record<string, Note | null> {
  const names = remembered().flatMap((name) => (name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
  return Object.fromEntries(names.map((name) => [name, noteFor(name)]));
}

export function followNotes(changed: (name: string) => void): void {
  followOtherTabs((name) => name.startsWith(PREFIX) && changed(name.slice(PREFIX.length)));
}

export function noteTyping(name: string, text: string, over: string): void {
  remember(PREFIX + name, { text, before: noteFor(name)?.before ?? [over], time: Date.now() });
}

/** Call as the text is sent. `taken` resolves when the kernel has it. */
export async function noteSending(name: string, text: string, taken: Promise<unknown>): Promise<void> {
  const sent = noteFor(name);
  if (sent) remember(PREFIX + name, { ...sent, before: [...sent.before, text] });
  try {
    await taken;
    await Promise.all([browserCopy?.sync(), sleep(LINGER)]);
  } catch {
    // Binder has stopped, so the note is the only copy.
    return;
  }
  const note = noteFor(name);
  if (note?.time === sent?.time) dropNote(name);
  else if (note) remember(PREFIX + name, { ...note, before: note.before.slice(Math.max(note.before.indexOf(text), 0)) });
}
