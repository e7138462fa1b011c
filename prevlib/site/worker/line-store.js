const LINES = "events";
const FAULTS = {
    QuotaExceededError: "This browser has no room left to save your progress.",
    VersionError: "Your progress was saved by a newer version of the course, and this one cannot add to it.",
};
const REFUSED = "This browser does not let the course save your progress.";
function done(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}
export function channel(site, topic) {
    try {
        return new BroadcastChannel(`prevlib ${topic} ${new URL(site).pathname}`);
    }
    catch {
        return null;
    }
}
export class LineStore {
    site;
    version;
    name;
    lines = [];
    unsaved = new Set();
    ready;
    fault = "";
    isErased = false;
    onChange = () => undefined;
    onErasedElsewhere = () => undefined;
    known = new Set();
    others;
    database = null;
    constructor(site, version, name = "progress") {
        this.site = site;
        this.version = version;
        this.name = name;
        this.others = channel(site, name);
        this.ready = this.open().then(() => this.onChange(), (error) => this.settle([], error));
        this.others?.addEventListener("message", ({ data }) => void this.ready.then(() => this.hear(data)));
        this.tell("hello");
    }
    since(count) {
        return this.lines.slice(count).join("\n");
    }
    add(text) {
        const lines = text.split("\n").filter((line) => line && !this.known.has(line));
        this.take(lines);
        return this.save([...this.unsaved, ...lines]);
    }
    async refresh() {
        await this.ready;
        if (this.database)
            await this.read(this.database);
    }
    async erase() {
        this.isErased = true;
        const erasing = this.database && done(indexedDB.deleteDatabase(this.database.name));
        this.tell("erased");
        await erasing;
    }
    async read(database) {
        this.take((await done(database.transaction(LINES).objectStore(LINES).getAll())));
    }
    take(lines) {
        for (const line of lines) {
            if (!this.known.has(line))
                this.lines.push(line);
            this.known.add(line);
        }
    }
    async open() {
        const request = indexedDB.open(`prevlib ${this.name} ${new URL(this.site).pathname}`, this.version);
        request.onupgradeneeded = ({ oldVersion }) => {
            if (!oldVersion)
                request.result.createObjectStore(LINES, { autoIncrement: true });
        };
        const database = await done(request);
        database.onclose = database.onversionchange = () => {
            database.close();
            this.database = null;
        };
        await this.read(database);
        return (this.database = database);
    }
    async save(lines) {
        if (!lines.length || this.isErased)
            return;
        try {
            const database = this.database ?? (await this.open());
            const transaction = database.transaction(LINES, "readwrite", { durability: "strict" });
            for (const line of lines)
                transaction.objectStore(LINES).add(line);
            transaction.commit();
            await new Promise((resolve, reject) => {
                transaction.oncomplete = resolve;
                transaction.onabort = () => reject(transaction.error ?? new Error());
            });
            this.settle(lines);
        }
        catch (error) {
            this.settle(lines, error);
        }
    }
    settle(lines, error) {
        const notice = { lines, fault: error ? (FAULTS[error.name] ?? REFUSED) : "" };
        this.hear(notice);
        if (lines.length)
            this.tell(notice);
    }
    hear(notice) {
        if (notice === "erased") {
            this.isErased = true;
            return this.onErasedElsewhere();
        }
        if (notice === "hello") {
            if (this.unsaved.size)
                this.tell({ lines: [...this.unsaved], fault: this.fault });
            return;
        }
        this.take(notice.lines);
        for (const line of notice.lines)
            this.unsaved[notice.fault ? "add" : "delete"](line);
        if (notice.fault || !this.unsaved.size)
            this.fault = notice.fault;
        this.onChange();
    }
    tell(notice) {
        this.others?.postMessage(notice);
    }
}
