/** The record as the browser holds it. On the site that is the record itself, and on Binder a copy. Elsewhere there is none. */

import { Signal } from "@lumino/signaling";

import { site } from "../site/settings";
import { LineStore } from "../site/line-store";
import { forgetAll } from "../storage";
import { edition, home, isBinder } from "./edition";
import { Mirror } from "./mirror";

/** Reading a lesson adds settings alone, which are not worth a warning. */
const isWork = (line: string) => !line.includes('\t{"type":"setting"');

class BrowserCopy {
  readonly changed = new Signal<this, void>(this);
  readonly store = new LineStore(home, edition!.backup.version);
  private readonly mirror = isBinder ? new Mirror(this.store) : null;
  private downloaded = 0;

  constructor() {
    let hasAsked = false;
    this.store.onChange = () => {
      // Not before there is work to keep, since Firefox puts the question to the learner.
      if (!hasAsked && (hasAsked = this.hasWork)) navigator.storage?.persist().catch(() => undefined);
      this.changed.emit();
    };
    this.store.onErasedElsewhere = () => {
      forgetAll();
      location.reload();
    };
    window.addEventListener("click", ({ target }) => {
      if ((target as Element).closest('a[download^="prevlib-progress"]')) this.downloaded = this.store.lines.length;
    }, true);
    window.addEventListener("beforeunload", (event) => {
      if (!this.store.isErased && this.hasUnsavedWork && !this.isBackedUp) event.preventDefault();
    });
  }

  get hasWork(): boolean {
    return this.store.lines.some(isWork);
  }

  get hasUnsavedWork(): boolean {
    return [...this.store.unsaved].some(isWork);
  }

  /** Whether the backup last downloaded from this page holds all the work. */
  get isBackedUp(): boolean {
    return !this.store.lines.slice(this.downloaded).some(isWork);
  }

  /** Why work is not being saved, or "". */
  get trouble(): string {
    return this.store.fault && `${this.store.fault} Before you close this page, download your progress.`;
  }

  /** On Binder, merge the server's record and this copy, in both directions. Rejects if the server does not answer. */
  async sync(): Promise<void> {
    await this.mirror?.sync();
  }

  /** All that has been stored by now, by any page or kernel, as prevlib/record/backup.py reads it. */
  async backup(): Promise<Blob> {
    await this.store.refresh();
    const bodies = this.store.lines.map((line) => line.slice(line.indexOf("\t") + 1));
    const header = JSON.stringify({ ...edition!.backup, events: bodies.length });
    const text = new Blob([[header, ...bodies, ""].join("\n")]);
    return new Response(text.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  }

  /** The page must be loaded afresh afterwards, since it and its kernel still hold the work in memory. */
  async erase(): Promise<void> {
    forgetAll();
    // The server goes first, or a tab that reloads would copy the work back. If Binder does not answer, its disk is already gone.
    this.store.isErased = true;
    await this.mirror?.erase().catch(() => undefined);
    await this.store.erase();
  }
}

export const browserCopy = site || isBinder ? new BrowserCopy() : null;
