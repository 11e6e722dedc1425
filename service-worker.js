// Keeps one whole build for playing offline. A new build waits until the player accepts it.

/**
 * What the build fills in: its own hash, and the hash of each file but the page.
 * @typedef {{STAMP: {id: string, files: Record<string, string>}}} Stamped
 */
const { id, files } = /** @type {Stamped} */ (/** @type {unknown} */ (self)).STAMP;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches are shared across an origin, which may hold other apps and other copies of this one.
const PREFIX = `emberwire ${worker.registration.scope} `;
const CACHE = PREFIX + id;
// Not index.html: many hosts redirect that, and a redirected answer cannot serve a navigation.
const PAGE = new URL("./", worker.location.href).href;

/** Stores every file of this build, or throws and leaves the build before it in charge. */
async function precache() {
  // Some hosts add to HTML, so the page is known by the stamp in it and not by its hash.
  const page = await fetch(PAGE, { cache: "reload" });
  const html = await page.clone().text();
  if (!page.ok || !html.includes(id) || !html.includes("</html>")) throw new Error("The page is not of this build.");

  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(Object.entries(files).map(([name, integrity]) => new Request(name, { cache: "reload", integrity })));
    await cache.put(PAGE, page);
  } catch (error) {
    if (!(await cache.match(PAGE))) await caches.delete(CACHE);
    throw error;
  }
}

async function takeCharge() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const key = address === `${PAGE}index.html` ? PAGE : address;
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
