/**
 * The record in the browser edition, or its copy on Binder: lines of text that are only ever added to, one key for each.
 *
 * Python cannot wait for IndexedDB, so every kernel and every page holds all the lines in memory, and they tell
 * each other of new ones. Lines that could not be stored pass between them too, so they survive while any page is open.
 */

const LINES = "events";
const FAULTS: Record<string, string> = {
  QuotaExceededError: "This browser has no room left to save your progress.",
  VersionError: "Your progress was saved by a newer version of the course, and this one cannot add to it.",
};
const REFUSED = "This browser does not let the course save your progress.";

/** A message to the other pages and kernels. Its lines were stored, unless it has a fault. "hello" asks for any unstored lines. */
type Notice = { lines: string[]; fault: string } | "hello" | "erased";

function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}

/** A channel between one site's pages and kernels. A browser that refuses storage may refuse this too. */
export function channel(site: string, topic: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(`prevlib ${topic} ${new URL(site).pathname}`);
  } catch {
    return null;
  }
}

export class LineStore {
  readonly lines: string[] = [];
  readonly unsaved = new Set<string>();
  readonly ready: Promise<void>;
  /** Why new work is not being stored, as a sentence, or "". */
  fault = "";
  /** After erasing, nothing more is stored. */
  isErased = false;
  onChange = (): void => undefined;
  onErasedElsewhere = (): void => undefined;
  private readonly known = new Set<string>();
  private readonly others: BroadcastChannel | null;
  private database: IDBDatabase | null = null;

  /** `site` is the address of the site's root, which keeps the sites of one origin apart. */
  constructor(
    private readonly site: string,
    private readonly version: number,
    private readonly name = "progress",
  ) {
    this.others = channel(site, name);
    this.ready = this.open().then(
      () => this.onChange(),
      (error) => this.settle([], error),
    );
    this.others?.addEventListener("message", ({ data }) => void this.ready.then(() => this.hear(data as Notice)));
    this.tell("hello");
  }

  since(count: number): string {
    return this.lines.slice(count).join("\n");
  }

  add(text: string): Promise<void> {
    const lines = text.split("\n").filter((line) => line && !this.known.has(line));
    this.take(lines);
    return this.save([...this.unsaved, ...lines]);
  }

  /** Read what others have stored, without waiting to be told of it. */
  async refresh(): Promise<void> {
    await this.ready;
    if (this.database) await this.read(this.database);
  }

  async erase(): Promise<void> {
    this.isErased = true;
    // A browser that refuses storage has nothing to erase.
    const erasing = this.database && done(indexedDB.deleteDatabase(this.database.name));
    this.tell("erased");
    await erasing;
  }

  private async read(database: IDBDatabase): Promise<void> {
    this.take((await done(database.transaction(LINES).objectStore(LINES).getAll())) as string[]);
  }

  private take(lines: string[]): void {
    for (const line of lines) {
      if (!this.known.has(line)) this.lines.push(line);
      this.known.add(line);
    }
  }

  private async open(): Promise<IDBDatabase> {
    const request = indexedDB.open(`prevlib ${this.name} ${new URL(this.site).pathname}`, this.version);
    request.onupgradeneeded = ({ oldVersion }) => {
      if (!oldVersion) request.result.createObjectStore(LINES, { autoIncrement: true });
    };
    const database = await done(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.database = null;
    };
    await this.read(database);
    return (this.database = database);
  }

  private async save(lines: string[]): Promise<void> {
    if (!lines.length || this.isErased) return;
    try {
      const database = this.database ?? (await this.open());
      const transaction = database.transaction(LINES, "readwrite", { durability: "strict" });
      for (const line of lines) transaction.objectStore(LINES).add(line);
      // Commit now. An automatic commit would wait for Python to finish, and a reload before then would lose the lines.
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error());
      });
      this.settle(lines);
    } catch (error) {
      this.settle(lines, error);
    }
  }

  private settle(lines: string[], error?: unknown): void {
    const notice = { lines, fault: error ? (FAULTS[(error as Error).name] ?? REFUSED) : "" };
    this.hear(notice);
    if (lines.length) this.tell(notice);
  }

  private hear(notice: Notice): void {
    if (notice === "erased") {
      this.isErased = true;
      return this.onErasedElsewhere();
    }
    if (notice === "hello") {
      if (this.unsaved.size) this.tell({ lines: [...this.unsaved], fault: this.fault });
      return;
    }
    this.take(notice.lines);
    for (const line of notice.lines) this.unsaved[notice.fault ? "add" : "delete"](line);
    if (notice.fault || !this.unsaved.size) this.fault = notice.fault;
    this.onChange();
  }

  private tell(notice: Notice): void {
    this.others?.postMessage(notice);
  }
}
