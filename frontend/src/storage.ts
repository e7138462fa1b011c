/** Small notes that outlive the page. A browser may refuse them, and nothing depends on them. */

export function recall<Note>(name: string): Note | null {
  try {
    return JSON.parse(localStorage.getItem(`prevlib:${name}`) ?? "null") as Note | null;
  } catch {
    return null;
  }
}

/** Keep the note, or with null forget it. */
export function remember(name: string, note: unknown): void {
  try {
    if (note === null) localStorage.removeItem(`prevlib:${name}`);
    else localStorage.setItem(`prevlib:${name}`, JSON.stringify(note));
  } catch {
    // The record itself is the kernel's to keep.
  }
}
