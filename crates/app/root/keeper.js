// The service worker, which keeps a whole release at hand. A release's files have a folder of their
// own, so a page that is open goes on with its release while the next page gets the new one.

const RELEASE = "{release}";
const FILES = ["{files}"];

/**
 * As much of a worker's scope as is used here: its own types cannot stand beside those of pages.
 * @typedef {{ request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void }} KeeperEvent
 * @typedef {object} KeeperScope
 * @property {(type: string, listener: (event: KeeperEvent) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {{ claim(): Promise<void>, matchAll(which: object): Promise<unknown[]> }} clients
 */
const keeper = /** @type {KeeperScope} */ (/** @type {unknown} */ (self));

const HOME = new URL("./", location.href).href;
const CACHE = HOME + RELEASE;
const START = `${HOME}index.html`;

/** All of it or nothing: a host that is halfway through an upload is tried again later. */
async function install() {
  const start = await fetch(START, { cache: "no-cache" });
  const text = await start.text();
  if (!text.includes(RELEASE)) throw new Error("the host has another release by now");
  const cache = await caches.open(CACHE);
  const manifest = new Request("app.webmanifest", { cache: "no-cache" });
  await cache.addAll([manifest, ...FILES.map((file) => `${RELEASE}/${file}`)]);
  // A copy, since some hosts redirect this address, and no page may be answered with a redirect's end.
  await cache.put(START, new Response(text, { headers: { "content-type": "text/html" } }));
  await keeper.skipWaiting();
}

/** Earlier releases go once no page is open that might need them. */
async function tidy() {
  if ((await keeper.clients.matchAll({ type: "window", includeUncontrolled: true })).length > 0)
    return;
  const names = (await caches.keys()).filter((name) => name.startsWith(`${HOME}release-`));
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
  const isStart = [HOME, START].includes(request.url.split(/[?#]/)[0]);
  const own = await caches.match(isStart ? START : request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

keeper.addEventListener("install", (event) => event.waitUntil(install()));
keeper.addEventListener("activate", (event) => event.waitUntil(keeper.clients.claim()));
keeper.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.waitUntil(tidy());
  if (request.url.startsWith(HOME)) event.respondWith(answer(request));
  // A site that offers the app lets it stand in for pages that cannot be reached.
  else if (request.mode === "navigate" && request.method === "GET" && !navigator.onLine)
    event.respondWith(fetch(request).catch(() => Response.redirect(START)));
});
