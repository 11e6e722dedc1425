// The service worker's builds, as a test sees and makes them. `game` is a GamePage.
import fs from "node:fs";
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

/**
 * A copy of the build with another id and another name for its wasm, as a new release has.
 * @param {string} folder
 * @param {string} name makes the id `<name>-build` and the file `app-<name>.wasm`
 */
export function copyBuild(folder, name) {
  fs.cpSync(DIST, folder, { recursive: true });
  const wasm = fs.readdirSync(folder).find((file) => file.endsWith(".wasm"));
  fs.renameSync(`${folder}/${wasm}`, `${folder}/app-${name}.wasm`);
  const [, id] = fs.readFileSync(`${folder}/index.html`, "utf8").match(/name="build" content="(\w+)"/);
  for (const file of [`${folder}/index.html`, `${folder}/service-worker.js`]) {
    const text = fs.readFileSync(file, "utf8");
    fs.writeFileSync(file, text.replaceAll(wasm, `app-${name}.wasm`).replaceAll(id, `${name}-build`));
  }
  return folder;
}
