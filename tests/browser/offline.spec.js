import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  buildOf,
  cacheNames,
  copyBuild,
  goOffline,
  isMainWasm,
  partFiles,
  partsFetched,
  stored,
  storedFiles,
  updateButton,
} from "./support/builds.js";
import { DIST, HOUR, ROOT, START, advance, expect, inspect, newSave, test } from "./support/index.js";

/** @type {string} a folder outside the checkout */
let scratch;
test.beforeEach(() => void (scratch = fs.mkdtempSync(path.join(os.tmpdir(), "emberwire-"))));
test.afterEach(() => fs.rmSync(scratch, { recursive: true }));

const nextBuild = () => copyBuild(scratch, "next");

test("after one visit the game starts, wakes and plays with the host stopped", async ({
  game,
  page,
  host,
}) => {
  const save = newSave();
  await game.open({ save });
  await stored(game);
  await goOffline(game, host);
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
      response
        .writeHead(200, { "content-length": bytes.length })
        .write(bytes.subarray(0, bytes.length / 2), () => response.destroy()),
  ],
  "half a file is served as whole": [
    "app-next.wasm",
    (response, bytes) => response.end(bytes.subarray(0, bytes.length / 2)),
  ],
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

test("a build still downloading survives the update before it", async ({ game, page, host }) => {
  await game.open({ save: newSave() });
  await stored(game);
  host.folder = copyBuild(`${scratch}/second`, "second");
  await game.sleepUntil(START + 1000);
  await expect(updateButton(game)).toBeVisible();

  host.folder = copyBuild(`${scratch}/third`, "third");
  const download = new Promise((resolve) => {
    host.intercept = (request, response) => {
      const isHeld = request.url.endsWith("app-third.wasm");
      if (isHeld) resolve(response);
      return isHeld;
    };
  });
  await game.sleepUntil(START + 2000);
  const response = await download;
  // As if the third worker had got as far as storing.
  const third = `emberwire ${host.url} third-build`;
  await page.evaluate(async (name) => void (await caches.open(name)), third);
  await Promise.all([page.waitForEvent("load"), updateButton(game).tap()]);
  await game.started();
  expect(await buildOf(game)).toBe("second-build");
  expect(await cacheNames(game)).toEqual([`emberwire ${host.url} second-build`, third]);

  response.end(fs.readFileSync(`${host.folder}/app-third.wasm`));
  await expect(updateButton(game)).toBeVisible();
  await goOffline(game, host);
  await Promise.all([page.waitForEvent("load"), updateButton(game).tap()]);
  await game.started();
  expect(await buildOf(game)).toBe("third-build");
  expect(await cacheNames(game)).toEqual([third]);
});

/** What is done between the first visit and the loss of the cache, and the build that is then stored. */
const BEFORE_LOSS = {
  "the host has the same build": async (game) => buildOf(game),
  "the host has a newer build": async (game, host) => {
    host.folder = nextBuild();
    return "next-build";
  },
  "a newer build was waiting": async (game, host) => {
    host.folder = nextBuild();
    await game.sleepUntil(START + 1000);
    await expect(updateButton(game)).toBeVisible();
    return "next-build";
  },
};

for (const [state, prepare] of Object.entries(BEFORE_LOSS)) {
  test(`an online visit refills a deleted cache when ${state}`, async ({ game, page, host }) => {
    await game.open({ save: newSave() });
    await stored(game);
    const files = await storedFiles(game);
    const build = await prepare(game, host);
    for (const name of await cacheNames(game)) await page.evaluate((name) => caches.delete(name), name);

    await game.reload();
    await expect.poll(() => storedFiles(game)).toHaveLength(files.length);
    const inCharge = async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return !installing && !waiting && active.state;
    };
    await expect.poll(() => page.evaluate(inCharge)).toBe("activated");
    await goOffline(game, host);
    await game.reload();
    expect(await buildOf(game)).toBe(build);
  });
}

test("waking online brings back one file that the cache has lost", async ({ game, page, host }) => {
  await game.open({ save: newSave() });
  await stored(game);
  const wasm = (await storedFiles(game)).find(isMainWasm);
  await page.evaluate(async (address) => (await caches.open((await caches.keys())[0])).delete(address), wasm);
  await game.sleepUntil(START + 1000);
  await expect.poll(() => storedFiles(game)).toContain(wasm);
  await goOffline(game, host);
  await game.reload();
});

test("the first visit downloads each wasm once", async ({ game, host }) => {
  const answers = [];
  host.intercept = (request, response) => void (request.url.endsWith(".wasm") && answers.push(response));
  await Promise.all([partsFetched(game), game.open()]);
  await stored(game);
  const downloads = answers.filter((response) => response.statusCode !== 304).map(({ req }) => req.url);
  // With the main one, and the circuit's worker.
  expect(new Set(downloads).size).toBe(2 + partFiles().length);
  expect(downloads).toHaveLength(2 + partFiles().length);
});

test("the packaged archive plays from a folder outside the checkout", async ({ game, page, host }) => {
  const archive =
    process.env.EMBERWIRE_ARCHIVE ??
    execFileSync(`${ROOT}scripts/package`, { encoding: "utf8" }).trim().split("\n").at(-1);
  const folder = `${scratch}/any folder/v1`;
  fs.mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", String(archive), "-C", folder]);
  expect(fs.readFileSync(`${folder}/notices.txt`, "utf8")).toContain("leptos");
  host.folder = scratch;
  game.url = `${host.url}any%20folder/v1/`;
  /** @type {string[]} */
  const missing = [];
  page.on(
    "response",
    (response) =>
      response.url().startsWith(host.url) && response.status() >= 400 && missing.push(response.url()),
  );

  await game.open({ save: newSave() });
  await stored(game);
  await game.move();
  expect(missing).toEqual([]);
});
