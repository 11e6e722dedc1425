// Downloads the parts of a split build. scripts/web/parts.js joins this to the splitter's loader.

const WASM = "application/wasm";

/** @type {Map<string, Promise<Response>>} downloads that the loader has yet to ask for, by address */
const early = new Map();
/** @type {Set<string>} */
const asked = new Set();

/**
 * Starts on the part that the page's address leads to, while the main wasm is still on its way.
 * @param {Record<string, string[]>} filesByPart
 */
export function fetchLinkedPart(filesByPart) {
  const route = location.hash.split(/\/|%2f/i)[1]?.toLowerCase();
  if (!route || route === "village") return;
  for (const file of filesByPart[route === "circuit" ? "circuit" : "screens"]) {
    const { href } = new URL(file, import.meta.url);
    const download = fetch(href);
    download.catch(() => {}); // the loader tells of a failure, once it asks
    early.set(href, download);
  }
}

/**
 * Stands in for `fetch` in the loader, which asks for a file again only if it could not use it.
 * @param {URL} file
 */
export async function fetchPart({ href }) {
  // The browser's cache may be holding the very answer that was no use.
  const download = early.get(href) ?? fetch(href, { cache: asked.has(href) ? "reload" : "default" });
  early.delete(href);
  asked.add(href);
  const response = await download;
  if (!response.ok || response.headers.get("content-type") === WASM) return response;
  // The loader compiles while it downloads, which takes this type, and not every host knows it.
  return new Response(response.body, { headers: { "content-type": WASM } });
}
