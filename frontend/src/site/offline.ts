/**
 * Saves the whole site in the browser, for service-worker.ts to serve. Both read two markers in the cache,
 * each holding a build's id: "saved" is the build that is complete, and "in-use" is the one to serve.
 */

import { home } from "../record/edition";
import { whenReading } from "../waiting";
import { site, Site } from "./settings";
import { channel } from "./line-store";

const CACHE = `prevlib ${new URL(home).pathname}`;
const HASH = "Prevlib-Hash";
const AT_ONCE = 3;

/** From prevlib/site/offline.py: each file's hash, by its path. */
interface Listing {
  build: string;
  files: Record<string, string>;
}

export const savesData = () => Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);

const addressOf = (path: string) => new URL(path, home).href;
const writeMarker = async (name: string, text: string) => (await caches.open(CACHE)).put(addressOf(name), new Response(text));
const readMarker = async (name: string) => (await caches.match(addressOf(name), { cacheName: CACHE }))?.text();
const builds = async () => (await caches.keys()).filter((name) => name.startsWith(`${CACHE} `));

/** A file that has not changed is taken from an earlier build, or from an earlier try at this one. */
async function fetchFile(path: string, hash: string, sources: string[]): Promise<Response> {
  for (const cacheName of sources) {
    const kept = await caches.match(addressOf(path), { cacheName });
    if (kept?.headers.get(HASH) === hash) return kept;
  }
  // The hash keeps out another build's file. Some hosts rewrite pages, so those go unchecked.
  const ask = (cache: RequestCache) => fetch(addressOf(path), { cache, priority: "low", integrity: path.endsWith(".html") ? "" : hash });
  const response = await (path.endsWith(".html") ? ask("reload") : ask("force-cache").catch(() => ask("reload")));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Made afresh, because a response that was redirected cannot open a page.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "", [HASH]: hash } });
}

async function save(build: string): Promise<void> {
  await navigator.serviceWorker.register(addressOf("service-worker.js"));
  if ((await readMarker("saved")) === build) return;
  const listing = (await (await fetch(addressOf("offline.json"), { cache: "no-cache" })).json()) as Listing;
  if (listing.build !== build) throw new Error("The host has another build now.");
  const name = `${CACHE} ${build}`;
  const [cache, sources] = [await caches.open(name), await builds()];
  const waiting = Object.entries(listing.files);
  const work = async () => {
    for (let file; (file = waiting.pop()); await whenReading()) await cache.put(addressOf(file[0]), await fetchFile(...file, sources));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await navigator.serviceWorker.ready;
  for (const marker of ["saved", "in-use"]) await writeMarker(marker, build);
  for (const earlier of sources) if (earlier !== name) await caches.delete(earlier);
}

class Offline {
  /** Whether another tab has since opened another build, whose files this page would now be given. */
  isOutdated = false;
  private saving: Promise<unknown> | null = null;
  private packages: Promise<unknown> | null = null;

  constructor(private readonly site: Site) {
    const others = channel(home, "build");
    others?.addEventListener("message", ({ data }) => (this.isOutdated = data !== site.build));
    others?.postMessage(site.build);
    window.addEventListener("online", () => void (this.packages && this.begin()));
  }

  /** Fetch what is left, unless the connection asks to save data. Resolves when Python's packages have come. */
  async begin(): Promise<void> {
    if (savesData()) return;
    // They come first, and even where nothing can be saved, since the kernel stands still while it fetches one.
    this.packages ??= Promise.allSettled(this.site.packages.map(async (path) => (await fetch(addressOf(path), { priority: "low" })).blob()));
    await this.packages;
    // After a failure, the next lesson tries again.
    this.saving ??= save(this.site.build).then(
      () => document.body.classList.add("pv-saved-offline"),
      () => (this.saving = null),
    );
  }
}

export const offline = site && new Offline(site);
