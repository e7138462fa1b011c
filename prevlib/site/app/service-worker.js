"use strict";
const worker = self;
const ROOT = worker.registration.scope;
const CACHE = `prevlib ${new URL(ROOT).pathname}`;
const PATIENCE = 3000;
const SITTING = 12 * 3_600_000;
async function marker(name) {
    return (await caches.match(ROOT + name, { cacheName: CACHE }))?.text() ?? "";
}
async function hostsBuild() {
    try {
        const response = await fetch(`${ROOT}lab/settings.json`, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
        return (await response.json()).prevlibSite.build ?? "";
    }
    catch {
        return null;
    }
}
function recordLines() {
    return new Promise((resolve) => {
        const opening = indexedDB.open(`prevlib progress ${new URL(ROOT).pathname}`);
        opening.onupgradeneeded = () => opening.transaction.abort();
        opening.onerror = () => resolve([]);
        opening.onsuccess = () => {
            const reading = opening.result.transaction("events").objectStore("events").getAll();
            reading.onsuccess = reading.onerror = () => resolve((reading.result ?? []));
            opening.result.close();
        };
    });
}
async function isPaperBeingSat() {
    const lines = (await recordLines()).filter((line) => line.includes('"occasion":'));
    const events = lines.map((line) => JSON.parse(line.slice(line.indexOf("\t"))));
    const handedIn = new Set(events.filter(({ type }) => type === "handed_in").map(({ sitting }) => sitting));
    const isRecent = ({ time, minutes }) => Date.now() < Date.parse(time) + Math.max(SITTING, 60_000 * (minutes ?? 0));
    return events.some((event) => !handedIn.has(event.sitting ?? event.id) && isRecent(event));
}
async function chooseBuild() {
    const saved = await marker("saved");
    if (!saved)
        return;
    const hasNewer = ((await hostsBuild()) ?? saved) !== saved;
    const stays = !hasNewer || ((await marker("in-use")) === saved && (await isPaperBeingSat()));
    await (await caches.open(CACHE)).put(`${ROOT}in-use`, new Response(stays ? saved : ""));
}
async function savedCopy(address, name) {
    const build = await marker(name);
    return build ? caches.match(address, { cacheName: `${CACHE} ${build}` }) : undefined;
}
async function answer(request) {
    const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
    if (request.mode === "navigate" && address === `${ROOT}lab/index.html`)
        await chooseBuild().catch(() => undefined);
    const saved = await savedCopy(address, "in-use").catch(() => undefined);
    return saved ?? fetch(request).catch(async () => (await savedCopy(address, "saved")) ?? Response.error());
}
worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(ROOT))
        event.respondWith(answer(event.request));
});
