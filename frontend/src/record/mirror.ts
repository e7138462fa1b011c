/** Binder's record and the browser's copy of it, kept the same. The other side is prevlib/lab/browser_copy.py. */

import { askServer } from "../server";
import { LineStore } from "../site/line-store";

interface News {
  series: string;
  count: number;
  lines: string[];
}

export class Mirror {
  private last = { series: "", count: 0 };
  private readonly onServer = new Set<string>();
  private running: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | null = null;

  constructor(private readonly store: LineStore) {}

  /** Resolves when each side has all that the other had at the time of the call. Rejects if the server does not answer. */
  sync(): Promise<void> {
    this.next ??= this.running.then(async () => {
      this.next = null;
      await this.store.ready;
      if (this.store.isErased) return;
      await this.exchange([]);
      const missing = this.store.lines.filter((line) => !this.onServer.has(line));
      if (missing.length && !this.store.isErased) await this.exchange(missing);
    });
    this.running = this.next.catch(() => undefined);
    return this.next;
  }

  async erase(): Promise<void> {
    await this.running;
    await askServer("copy", { method: "DELETE" });
  }

  private async exchange(sent: string[]): Promise<void> {
    const response = await askServer("copy", { method: "POST", body: JSON.stringify({ ...this.last, lines: sent }) });
    const { lines, ...last } = (await response.json()) as News;
    // The server, or its record, is a new one.
    if (last.series !== this.last.series) this.onServer.clear();
    this.last = last;
    for (const line of [...sent, ...lines]) this.onServer.add(line);
    if (lines.length) await this.store.add(lines.join("\n"));
  }
}
