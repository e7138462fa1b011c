/** Small values in localStorage, which outlive the page and are seen by its other tabs. If the browser refuses them, they stay in memory. */

import { home } from "./record/edition";

const PREFIX = `prevlib:${new URL(home).pathname}:`;
const refused = new Map<string, unknown>();
let isErased = false;

export function recall<Value>(name: string): Value | null {
  try {
    return (refused.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null")) as Value | null;
  } catch {
    return null;
  }
}

/** Store the value. Null removes it. */
export function remember(name: string, value: unknown): void {
  refused.delete(name);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else if (!isErased) localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    if (value !== null) refused.set(name, value);
  }
}

/** The names of the stored values. */
export function remembered(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

/** `changed` is told the name of each value that another tab changes. */
export function followOtherTabs(changed: (name: string) => void): void {
  window.addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}

/** Forget every value, and store no more from this page. */
export function forgetAll(): void {
  isErased = true;
  for (const name of remembered()) remember(name, null);
}
