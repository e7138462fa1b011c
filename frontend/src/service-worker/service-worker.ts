/**
 * Serves the site from the build that ../site/offline.ts has saved in the browser. It is the same for every build.
 * This is no part of the extension. It is built on its own, into prevlib/site/app, as a script with no imports.
 */

const worker = self as unknown as ServiceWorkerGlobalScope;
const ROOT = worker.registration.scope;
// Several sites may share one origin. The cache of this name holds the markers, and each build has one of its own.
const CACHE = `prevlib ${new URL(ROOT).pathname}`;
// In milliseconds. A host that takes longer to say which build it has counts as gone.
const PATIENCE = 3000;
// A paper counts as being sat while its clock runs, and for this long after it was last touched.
const SITTING = 12 * 3_600_000;

/** From prevlib/record/events.py. */
interface PaperEvent {
  type: string;
  id: string;
  time: string;
  sitting?: string;
  minutes?: number | null;
}

async function marker(name: string): Promise<string> {
  return (await caches.match(ROOT + name, { cacheName: CACHE }))?.text() ?? "";
}

async function hostsBuild(): Promise<string | null> {
  try {
    const response = await fetch(`${ROOT}lab/settings.json`, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
    return ((await response.json()) as { prevlibSite: { build?: string } }).prevlibSite.build ?? "";
  } catch {
    return null;
  }
}

/** The record's lines, as ../site/line-store.ts keeps them. */
function recordLines(): Promise<string[]> {
  return new Promise((resolve) => {
    const opening = indexedDB.open(`prevlib progress ${new URL(ROOT).pathname}`);
    // There is no record yet, and it is not ours to make.
    opening.onupgradeneeded = () => opening.transaction!.abort();
    opening.onerror = () => resolve([]);
    opening.onsuccess = () => {
      const reading = opening.result.transaction("events").objectStore("events").getAll();
      reading.onsuccess = reading.onerror = () => resolve((reading.result ?? []) as string[]);
      opening.result.close();
    };
  });
}

async function isPaperBeingSat(): Promise<boolean> {
  const lines = (await recordLines()).filter((line) => line.includes('"occasion":'));
  const events = lines.map((line) => JSON.parse(line.slice(line.indexOf("\t"))) as PaperEvent);
  const handedIn = new Set(events.filter(({ type }) => type === "handed_in").map(({ sitting }) => sitting));
  const isRecent = ({ time, minutes }: PaperEvent) => Date.now() < Date.parse(time) + Math.max(SITTING, 60_000 * (minutes ?? 0));
  return events.some((event) => !handedIn.has(event.sitting ?? event.id) && isRecent(event));
}

/** Each time the course is opened it takes the host's build, unless a paper is being sat on the saved one. */
async function chooseBuild(): Promise<void> {
  const saved = await marker("saved");
  if (!saved) return;
  const hasNewer = ((await hostsBuild()) ?? saved) !== saved;
  const stays = !hasNewer || ((await marker("in-use")) === saved && (await isPaperBeingSat()));
  await (await caches.open(CACHE)).put(`${ROOT}in-use`, new Response(stays ? saved : ""));
}

/** The file from the build that this marker names. */
async function savedCopy(address: string, name: string): Promise<Response | undefined> {
  const build = await marker(name);
  return build ? caches.match(address, { cacheName: `${CACHE} ${build}` }) : undefined;
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  // If storage fails, the site still works with its host.
  if (request.mode === "navigate" && address === `${ROOT}lab/index.html`) await chooseBuild().catch(() => undefined);
  const saved = await savedCopy(address, "in-use").catch(() => undefined);
  return saved ?? fetch(request).catch(async () => (await savedCopy(address, "saved")) ?? Response.error());
}

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
