/** Small notes that outlive the page. A browser may refuse them, and nothing depends on them. */

import { PageConfig } from "@jupyterlab/coreutils";

import { site } from "./site/settings";

// Several sites may share one origin.
const PREFIX = site ? `prevlib:${PageConfig.getOption("baseUrl")}:` : "prevlib:";

export function recall<Note>(name: string): Note | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") as Note | null;
  } catch {
    return null;
  }
}

/** Keep the note, or with null forget it. */
export function remember(name: string, note: unknown): void {
  try {
    if (note === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(note));
  } catch {
    // The record itself is the kernel's to keep.
  }
}
