// The browser's side of relay.rs: it fetches relay/qr.js.

let failures = 0;

/** @returns {Promise<typeof import("./relay/qr.js")>} */
function load() {
  const { content } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=relay]"));
  // A browser remembers a module that failed, by its address.
  const address = new URL(failures > 0 ? `${content}?try=${failures}` : content, document.baseURI).href;
  return import(address).catch((error) => {
    failures += 1;
    throw error;
  });
}

/**
 * @param {HTMLImageElement} picture
 * @param {string} code
 * @param {() => void} notLoaded
 */
export function showCode(picture, code, notLoaded) {
  load().then(({ show }) => show(picture, code), notLoaded);
}

/**
 * @param {HTMLVideoElement} video
 * @param {(json: string) => void} tell
 */
export function scanCode(video, tell) {
  /** @type {(news: string, read: number, count: number, code?: string) => void} */
  const report = (news, read, count, code) => tell(JSON.stringify({ news, read, count, code }));
  load().then(
    ({ scan }) => scan(video, report),
    () => report("not_loaded", 0, 0),
  );
}
