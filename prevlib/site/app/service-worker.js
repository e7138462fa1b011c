"use strict";
const worker = self;
const ROOT = worker.registration.scope;
const CACHE = `prevlib ${new URL(ROOT).pathname}`;
const PATIENCE = 3000;
async function note(name) {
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
async function chooseBuild() {
    const saved = await note("saved");
    const [build, until] = (await note("paper")).split(" ");
    const stays = !saved || (build === saved && Date.now() < Number(until)) || ((await hostsBuild()) ?? saved) === saved;
    await (await caches.open(CACHE)).put(`${ROOT}in-use`, new Response(stays ? saved : ""));
}
async function savedCopy(address, name) {
    const build = await note(name);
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
