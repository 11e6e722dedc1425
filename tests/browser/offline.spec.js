import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { DIST, GamePage, HOUR, ROOT, START, advance, expect, inspect, newSave, test } from "./support/index.js";

/** @type {string} a folder outside the checkout */
let scratch;
test.beforeEach(() => void (scratch = fs.mkdtempSync(path.join(os.tmpdir(), "emberwire-"))));
test.afterEach(() => fs.rmSync(scratch, { recursive: true }));

const stored = (/** @type {GamePage} */ game) => game.page.waitForFunction(() => navigator.serviceWorker.controller);
const buildOf = (/** @type {GamePage} */ game) => game.page.locator("meta[name=build]").getAttribute("content");
const cacheNames = (/** @type {GamePage} */ game) => game.page.evaluate(() => caches.keys());
const updateButton = (/** @type {GamePage} */ game) => game.page.getByRole("button", { name: "Update now" }).first();

/** A copy of the build with another id and another name for its wasm, as a new release has. */
function nextBuild() {
  fs.cpSync(DIST, scratch, { recursive: true });
  const wasm = fs.readdirSync(scratch).find((name) => name.endsWith(".wasm")) ?? "";
  fs.renameSync(`${scratch}/${wasm}`, `${scratch}/app-next.wasm`);
  const id = fs.readFileSync(`${scratch}/index.html`, "utf8").match(/name="build" content="(\w+)"/)?.[1] ?? "";
  for (const file of [`${scratch}/index.html`, `${scratch}/service-worker.js`]) {
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(wasm, "app-next.wasm").replaceAll(id, "next-build"));
  }
  return scratch;
}

test("Chromium finds nothing against installing", async ({ playwright, launchOptions, host }) => {
  const context = await playwright.chromium.launchPersistentContext(scratch, launchOptions);
  try {
    const game = new GamePage(await context.newPage(), host.url);
    await game.open();
    await stored(game);
    const devtools = await context.newCDPSession(game.page);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
    expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  } finally {
    await context.close();
  }
});

test("after one visit the game starts, wakes and plays with the host stopped", async ({ game, page, host }) => {
  const save = newSave();
  await game.open({ save });
  await stored(game);
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  /** @type {string[]} */
  const failed = [];
  page.on("requestfailed", (request) => failed.push(request.url()));

  await game.open({ at: START + HOUR });
  expect((await game.inspect()).digest).toBe(inspect(advance(save, START + HOUR)).digest);
  await page.goto(`${host.url}index.html?from=home#/village`);
  await game.started();
  await game.move();
  expect(failed).toEqual([]);
});

test("a new build is offered on waking, and applied without losing a move", async ({ game, page, host }) => {
  await game.open({ save: newSave() });
  await stored(game);
  await page.evaluate(() => caches.open("another app"));
  await expect(updateButton(game)).toBeHidden();

  host.folder = nextBuild();
  await game.sleepUntil(START + 1000);
  await expect(updateButton(game)).toBeVisible();
  await game.reload();
  expect(await buildOf(game)).not.toBe("next-build");

  await game.move();
  const { digest } = await game.inspect();
  await host.stop();
  await Promise.all([page.waitForEvent("load"), updateButton(game).tap()]);
  await game.started();
  expect(await buildOf(game)).toBe("next-build");
  expect((await game.inspect()).digest).toBe(digest);
  expect(await cacheNames(game)).toEqual(["another app", `emberwire ${host.url} next-build`]);
  await expect(updateButton(game)).toBeHidden();
});

/** @type {Record<string, [string, (response: import("node:http").ServerResponse, bytes: Buffer) => void]>} */
const BROKEN = {
  "the connection drops halfway": [
    "app-next.wasm",
    (response, bytes) =>
      response.writeHead(200, { "content-length": bytes.length }).write(bytes.subarray(0, bytes.length / 2), () => response.destroy()),
  ],
  "half a file is served as whole": ["app-next.wasm", (response, bytes) => response.end(bytes.subarray(0, bytes.length / 2))],
  "the page is still the old one": ["", (response) => response.end(fs.readFileSync(`${DIST}/index.html`))],
};

for (const [mishap, [file, answer]] of Object.entries(BROKEN)) {
  test(`the old build stays in charge when ${mishap}`, async ({ game, page, host }) => {
    await game.open({ save: newSave() });
    await stored(game);
    const [build, caches] = [await buildOf(game), await cacheNames(game)];

    host.folder = nextBuild();
    host.intercept = (request, response) => {
      if (request.url !== new URL(file, host.url).pathname) return false;
      answer(response, fs.readFileSync(`${host.folder}/app-next.wasm`));
      return true;
    };
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const next = registration.installing;
      if (next) await new Promise((resolve) => next.addEventListener("statechange", resolve));
      return registration.waiting ? "installed" : "refused";
    });
    expect(outcome).toBe("refused");
    expect(await cacheNames(game)).toEqual(caches);
    await game.reload();
    expect(await buildOf(game)).toBe(build);
    await expect(updateButton(game)).toBeHidden();

    host.intercept = () => false;
    await expect(async () => {
      await game.sleepUntil(START + 1000);
      await expect(updateButton(game)).toBeVisible({ timeout: 3000 });
    }).toPass();
  });
}

test("the packaged archive plays from a folder outside the checkout", async ({ game, page, host }) => {
  const archive = process.env.EMBERWIRE_ARCHIVE ?? execFileSync(`${ROOT}scripts/package`, { encoding: "utf8" }).trim().split("\n").at(-1);
  const folder = `${scratch}/any folder/v1`;
  fs.mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", String(archive), "-C", folder]);
  expect(fs.readFileSync(`${folder}/notices.txt`, "utf8")).toContain("leptos");
  host.folder = scratch;
  game.url = `${host.url}any%20folder/v1/`;
  /** @type {string[]} */
  const missing = [];
  page.on("response", (response) => response.url().startsWith(host.url) && response.status() >= 400 && missing.push(response.url()));

  await game.open({ save: newSave() });
  await stored(game);
  await game.move();
  expect(missing).toEqual([]);
});
