/** What can go wrong in the browser edition alone, for every lesson's bar to say. */

import { PageConfig } from "@jupyterlab/coreutils";
import { Signal } from "@lumino/signaling";

import { Site } from "./settings";
import { channel, Shelf } from "./shelf";

/** A backup, as prevlib/record/backup.py reads it. It is made here so that it needs no kernel. */
function backup(site: Site, lines: string[]): Blob {
  const bodies = lines.map((line) => line.slice(line.indexOf("\t") + 1));
  const header = JSON.stringify({ ...site.backup, events: bodies.length });
  return new Blob([[header, ...bodies, ""].join("\n")], { type: "application/octet-stream" });
}

class Alarm {
  readonly changed = new Signal<this, void>(this);
  /** Why progress is not being saved, or "". */
  storage = "";
  /** A link to a backup, while there is work that the browser has not stored. */
  rescue: HTMLAnchorElement | null = null;
  hasPythonFailed = false;

  watch(site: Site): void {
    const shelf = new Shelf(PageConfig.getBaseUrl(), site.backup.version);
    let [hasAsked, rescued] = [false, 0];
    shelf.onChange = () => {
      // Not before there is work to keep, since Firefox puts the question to the learner.
      if (shelf.lines.length && !hasAsked) navigator.storage?.persist().catch(() => undefined);
      hasAsked = shelf.lines.length > 0;
      this.storage = shelf.fault && `${shelf.fault} Before you close this page, download your progress.`;
      if (this.rescue) URL.revokeObjectURL(this.rescue.href);
      this.rescue = shelf.unsaved.size ? document.createElement("a") : null;
      if (this.rescue) {
        this.rescue.href = URL.createObjectURL(backup(site, shelf.lines));
        this.rescue.download = `prevlib-progress-${new Date().toISOString().slice(0, 10)}.jsonl`;
        this.rescue.textContent = "Download my progress";
      }
      this.changed.emit();
    };
    window.addEventListener("click", ({ target }) => {
      if ((target as Element).closest('a[download^="prevlib-progress"]')) rescued = shelf.lines.length;
    }, true);
    window.addEventListener("beforeunload", (event) => {
      if (shelf.unsaved.size && rescued < shelf.lines.length) event.preventDefault();
    });
    channel(PageConfig.getBaseUrl(), "failure")?.addEventListener("message", () => {
      this.hasPythonFailed = true;
      this.changed.emit();
    });
  }
}

export const alarm = new Alarm();
