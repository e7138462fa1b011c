/** The record as the browser holds it. On the site that is the record itself, and on Binder a copy. Elsewhere there is none. */

import { Signal } from "@lumino/signaling";

import { site } from "../site/settings";
import { Shelf } from "../site/shelf";
import { eraseNotes } from "../storage";
import { edition, home, isBinder } from "./edition";
import { Mirror } from "./mirror";

/** Reading a lesson adds settings alone, which are not worth a warning. */
const isWork = (line: string) => !line.includes('\t{"type":"setting"');

class BrowserCopy {
  readonly changed = new Signal<this, void>(this);
  readonly shelf = new Shelf(home, edition!.backup.version);
  private readonly mirror = isBinder ? new Mirror(this.shelf) : null;
  private downloaded = 0;

  constructor() {
    let hasAsked = false;
    this.shelf.onChange = () => {
      // Not before there is work to keep, since Firefox puts the question to the learner.
      if (!hasAsked && (hasAsked = this.hasWork)) navigator.storage?.persist().catch(() => undefined);
      this.changed.emit();
    };
    this.shelf.onErasedElsewhere = () => {
      eraseNotes();
      location.reload();
    };
    window.addEventListener("click", ({ target }) => {
      if ((target as Element).closest('a[download^="prevlib-progress"]')) this.downloaded = this.shelf.lines.length;
    }, true);
    window.addEventListener("beforeunload", (event) => {
      if (!this.shelf.isErased && this.hasUnsavedWork && !this.isBackedUp) event.preventDefault();
    });
  }

  get hasWork(): boolean {
    return this.shelf.lines.some(isWork);
  }

  get hasUnsavedWork(): boolean {
    return [...this.shelf.unsaved].some(isWork);
  }

  /** Whether the backup last downloaded from this page holds all the work. */
  get isBackedUp(): boolean {
    return !this.shelf.lines.slice(this.downloaded).some(isWork);
  }

  /** Why work is not being saved, or "". */
  get trouble(): string {
    return this.shelf.fault && `${this.shelf.fault} Before you close this page, download your progress.`;
  }

  /** On Binder, bring the server's record and this copy level. Rejects if the server does not answer. */
  async sync(): Promise<void> {
    await this.mirror?.sync();
  }

  /** All that has been stored by now, by any page or kernel, as prevlib/record/backup.py reads it. */
  async backup(): Promise<Blob> {
    await this.shelf.refresh();
    const bodies = this.shelf.lines.map((line) => line.slice(line.indexOf("\t") + 1));
    const header = JSON.stringify({ ...edition!.backup, events: bodies.length });
    const text = new Blob([[header, ...bodies, ""].join("\n")]);
    return new Response(text.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  }

  /** The page must be loaded afresh afterwards, since it and its kernel still hold the work in memory. */
  async erase(): Promise<void> {
    eraseNotes();
    // The server goes first, or a tab that reloads would copy the work back. A Binder that does not answer has erased itself.
    this.shelf.isErased = true;
    await this.mirror?.erase().catch(() => undefined);
    await this.shelf.erase();
  }
}

export const browserCopy = site || isBinder ? new BrowserCopy() : null;
