import { LineStore } from "./line-store.js";
const VERSION = 1;
export class Gradebooks {
    site;
    ready;
    stores = new Map();
    constructor(site) {
        this.site = site;
        this.ready = this.find().catch(() => undefined);
    }
    stored() {
        return [...this.stores].flatMap(([key, store]) => (store.isErased ? [] : [key]));
    }
    open(key) {
        if (!this.stores.has(key))
            this.stores.set(key, new LineStore(this.site, VERSION, `gradebook ${key}`));
        return this.stores.get(key);
    }
    async erase(key) {
        const store = this.open(key);
        store.isErased = true;
        await store.ready;
        await store.erase();
    }
    async find() {
        const names = (await indexedDB.databases()).map(({ name }) => /^prevlib gradebook (\w+) (.*)$/.exec(name ?? ""));
        const ours = names.filter((found) => found?.[2] === new URL(this.site).pathname);
        await Promise.all(ours.map((found) => this.open(found[1]).ready));
    }
}
