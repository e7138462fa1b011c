/** Small notes that outlive the page, and that its other tabs can see. If the browser refuses them, they last until it closes. */

import { home } from "./record/edition";

const PREFIX = `prevlib:${new URL(home).pathname}:`;
const refused = new Map<string, unknown>();
let isErased = false;

export function recall<Note>(name: string): Note | null {
  try {
    return (refused.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null")) as Note | null;
  } catch {
    return null;
  }
}

/** Keep the note, or with null forget it. */
export function remember(name: string, note: unknown): void {
  refused.delete(name);
  try {
    if (note === null) localStorage.removeItem(PREFIX + name);
    else if (!isErased) localStorage.setItem(PREFIX + name, JSON.stringify(note));
  } catch {
    if (note !== null) refused.set(name, note);
  }
}

/** The names of the stored notes. */
export function remembered(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

/** `changed` is told the name of each note that another tab changes. */
export function followOtherTabs(changed: (name: string) => void): void {
  window.addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}

/** Forget every note, and store no more from this page. */
export function eraseNotes(): void {
  isErased = true;
  for (const name of remembered()) remember(name, null);
}
