// The bare page's service worker. It answers from the cache, as the game's does.
self.addEventListener("fetch", (/** @type {any} */ event) =>
  event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request))),
);
