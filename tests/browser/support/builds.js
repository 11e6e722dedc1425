// The service worker's builds, as a test sees and makes them. `game` is a GamePage.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { isPart } from "../../../scripts/web/parts.js";
import { DIST } from "./index.js";

export const stored = (game) => game.page.waitForFunction(() => navigator.serviceWorker.controller);
export const buildOf = (game) => game.page.locator("meta[name=build]").getAttribute("content");
export const cacheNames = (game) => game.page.evaluate(() => caches.keys());
export const updateButton = (game) => game.page.getByRole("button", { name: "Update now" }).first();

/** The address of each file in every cache. */
export function storedFiles(game) {
  return game.page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map((request) => request.url);
  });
}

/** Leaves the service worker's cache as the only source. */
export async function goOffline({ page }, host) {
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** The names of the build's parts. An unsplit build has none. */
export const partFiles = () => fs.readdirSync(DIST).filter(isPart);

/** Call it before the parts come. It settles once the tab itself has fetched every one. */
export function partsFetched({ page }) {
  const fetched = (file) => page.waitForEvent("requestfinished", (request) => request.url().endsWith(file));
  return Promise.all(partFiles().map(fetched));
}

/** Whether a name or an address is that of the wasm which the game starts with. */
export const isMainWasm = (name) => /\bapp-\w+\.wasm$/.test(name);

const integrity = (file) => createHash("sha256").update(fs.readFileSync(file)).digest("base64");

/**
 * A copy of the build with another id and other names for its code, as a new release has.
 * @param {string} folder
 * @param {string} name makes the id `<name>-build` and the main wasm `app-<name>.wasm`
 */
export function copyBuild(folder, name) {
  fs.cpSync(DIST, folder, { recursive: true });
  const [, id] = fs.readFileSync(`${folder}/index.html`, "utf8").match(/name="build" content="(\w+)"/);
  const changes = new Map([[id, `${name}-build`]]);
  const code = fs.readdirSync(folder).filter((file) => /^app-.*\.(wasm|js)$/.test(file));
  for (const file of code) {
    // Several shared parts differ only in their hashes.
    const renamed = `app-${name}${isPart(file) ? file.replace("app-", "") : path.extname(file)}`;
    changes.set(file, renamed);
    fs.renameSync(`${folder}/${file}`, `${folder}/${renamed}`);
  }
  const rewrite = (file) => {
    let text = fs.readFileSync(file, "utf8");
    for (const [old, next] of changes) text = text.replaceAll(old, next);
    fs.writeFileSync(file, text);
  };
  // The script names the parts, and the worker knows the script's hash.
  const script = `${folder}/app-${name}.js`;
  const before = integrity(script);
  rewrite(script);
  changes.set(before, integrity(script));
  rewrite(`${folder}/index.html`);
  rewrite(`${folder}/service-worker.js`);
  return folder;
}
