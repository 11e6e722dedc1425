// Keeps one whole build for playing offline. A new build waits until the player accepts it.
// It also gives the warnings that the page leaves for it.

/**
 * What the build fills in: its own hash, and the hash of each file but the page.
 * @typedef {{STAMP: {id: string, files: Record<string, string>}}} Stamped
 */
const { id, files } = /** @type {Stamped} */ (/** @type {unknown} */ (self)).STAMP;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches are shared across an origin, which may hold other apps and other copies of this one.
const PREFIX = `emberwire ${worker.registration.scope} `;
const CACHE = PREFIX + id;
// The page's two addresses. A host may serve both, redirect either to the other, or refuse the folder.
const FOLDER = new URL("./", worker.location.href).href;
const INDEX = `${FOLDER}index.html`;

/** @typedef {[address: string, response: Response]} Entry */

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** The caches of this copy's builds, oldest first. */
const builds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * Whether this is the page of any build, and not a refusal or the host's own list of the folder.
 * @param {string} html
 */
const isPage = (html) => /name=["']?build\b/.test(html);

/**
 * This build's page, at the address where the host has it.
 * @returns {Promise<Entry>}
 */
async function fetchPage() {
  for (const address of [FOLDER, INDEX]) {
    const response = await fetch(address, { cache: "reload" }).catch(() => undefined);
    const html = response?.ok ? await response.text() : "";
    if (!response || !isPage(html)) continue;
    // Some hosts add to HTML, so the page is known by the stamp in it and not by its hash.
    if (!html.includes(id) || !html.includes("</html>")) break;
    // A fresh response, because one that was redirected cannot serve a navigation.
    const page = new Response(html, { headers: response.headers });
    return [withoutQuery(response.url) === INDEX ? INDEX : address, page];
  }
  throw new Error("The page is not of this build.");
}

/**
 * @param {string} name
 * @returns {Promise<Entry>}
 */
async function fetchFile(name) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(name, { cache, integrity: files[name] });
  // The page may just have fetched a file that is named after its bytes. That copy will do, if it is whole.
  const held = /^(app|worker)-/.test(name) ? await get("default").catch(() => undefined) : undefined;
  return [FOLDER + name, held ?? (await get("reload"))];
}

/** Stores all that this build's cache lacks, or throws and stores none of it. */
async function fill() {
  const hasPage = Boolean((await stored(FOLDER)) ?? (await stored(INDEX)));
  const page = hasPage ? [] : [await fetchPage()];
  const fetchIfMissing = async (/** @type {string} */ name) =>
    (await stored(FOLDER + name)) ? [] : [await fetchFile(name)];
  const entries = (await Promise.all(Object.keys(files).map(fetchIfMissing))).flat();
  if (hasPage && entries.length === 0) return;

  const cache = await caches.open(CACHE);
  try {
    // The page goes last, so that it is never served without its files.
    for (const [address, response] of [...entries, ...page]) await cache.put(address, response);
  } catch (error) {
    if (!hasPage) await caches.delete(CACHE);
    throw error;
  }
}

async function install() {
  await fill();
  // If this is the only build that is stored, the worker in charge has nothing to start offline.
  if ((await builds()).length === 1) await worker.skipWaiting();
}

/** @type {Promise<void> | undefined} */
let refilling;

/** A browser or a cleaner can delete the cache and leave the worker. Offline this waits for the next time. */
function refill() {
  refilling ??= install()
    .catch(() => {})
    .finally(() => (refilling = undefined));
  return refilling;
}

async function takeCharge() {
  // Only the older ones: a later cache is that of a build still on its way.
  const names = await builds();
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
function withoutQuery(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const address = withoutQuery(request.url);
  const kept = (await stored(address)) ?? (address === INDEX ? await stored(FOLDER) : undefined);
  if (kept) return kept;
  // The player shares links to the page's own address, so that must be one which the host serves.
  const toIndex = () => Response.redirect(INDEX + new URL(request.url).search);
  if (address === FOLDER && (await stored(INDEX))) return toIndex();
  if (address !== FOLDER && address !== INDEX) return fetch(request);

  event.waitUntil(refill());
  const response = await fetch(request);
  if (address === INDEX || response.type === "opaqueredirect") return response;
  if (isPage(await response.clone().text())) return response;
  // An installed app starts at the folder, even on a host that has no page there.
  // Unless index.html leads back to the folder, which would go round and round.
  const index = await fetch(INDEX, { method: "HEAD", redirect: "manual" });
  return index.ok ? toIndex() : response;
}

/**
 * @typedef {{until: number, title: string, body: string}} Warning
 * @typedef {{coming: Warning[], night: {start_minute: number, hours: number}}} Warnings
 */

/** The next chance to warn may be this far off. */
const NOTICE_MILLIS = 36 * 60 * 60 * 1000;
const DAY_MINUTES = 24 * 60;

/** @param {Warnings["night"]} night */
function isNight({ start_minute, hours }) {
  const now = new Date();
  return (now.getHours() * 60 + now.getMinutes() - start_minute + DAY_MINUTES) % DAY_MINUTES < hours * 60;
}

async function warn() {
  const cache = await caches.open(`emberwire-warnings ${worker.registration.scope}`);
  /** @type {Warnings | undefined} */
  const warnings = await (await cache.match(`${FOLDER}warnings`))?.json();
  const next = warnings?.coming.find(({ until }) => until > Date.now());
  if (!warnings || !next || next.until > Date.now() + NOTICE_MILLIS || isNight(warnings.night)) return;
  const given = await (await cache.match(`${FOLDER}given`))?.json();
  const pages = await worker.clients.matchAll({ type: "window" });
  if (given === next.until || pages.some((page) => page.visibilityState === "visible")) return;
  await worker.registration.showNotification(next.title, {
    body: next.body,
    tag: "warning",
    icon: "icons/icon-192.png",
  });
  await cache.put(`${FOLDER}given`, new Response(String(next.until)));
}

async function openGame() {
  const [page] = await worker.clients.matchAll({ type: "window" });
  await (page ? page.focus() : worker.clients.openWindow(FOLDER));
}

worker.addEventListener("periodicsync", (event) => /** @type {ExtendableEvent} */ (event).waitUntil(warn()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame());
});
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "refill") event.waitUntil(refill());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});
