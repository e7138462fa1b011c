/**
 * A tutor's gradebooks in the browser edition, for prevlib/classroom/gradebook/cabinet.py.
 * Each has a database of its own, so none is in a learner's backup, and one can be erased without the rest.
 */

import { LineStore } from "./line-store.js";

// Of the database's layout. What its lines hold is the gradebook's own affair.
const VERSION = 1;

export class Gradebooks {
  readonly ready: Promise<unknown>;
  private readonly stores = new Map<string, LineStore>();

  constructor(private readonly site: string) {
    // A browser that refuses storage has none to find. A store then says so at its first write.
    this.ready = this.find().catch(() => undefined);
  }

  stored(): string[] {
    return [...this.stores].flatMap(([key, store]) => (store.isErased ? [] : [key]));
  }

  open(key: string): LineStore {
    if (!this.stores.has(key)) this.stores.set(key, new LineStore(this.site, VERSION, `gradebook ${key}`));
    return this.stores.get(key)!;
  }

  async erase(key: string): Promise<void> {
    const store = this.open(key);
    store.isErased = true;
    await store.ready;
    await store.erase();
  }

  /** Python cannot wait for a database to open, so all are read before it starts. */
  private async find(): Promise<void> {
    const names = (await indexedDB.databases()).map(({ name }) => /^prevlib gradebook (\w+) (.*)$/.exec(name ?? ""));
    const ours = names.filter((found) => found?.[2] === new URL(this.site).pathname);
    await Promise.all(ours.map((found) => this.open(found![1]).ready));
  }
}
