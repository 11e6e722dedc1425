// The screens that the release build loads apart from the rest.
import fs from "node:fs";
import { isPart } from "../../scripts/web/parts.js";
import {
  buildOf,
  cacheNames,
  copyBuild,
  goOffline,
  isMainWasm,
  partFiles,
  partsFetched,
  stored,
  updateButton,
} from "./support/builds.js";
import { DIST, GamePage, START, expect, inspect, newSave, test } from "./support/index.js";

const BOARD = "EWB1xe0mg31298g8m02006rsh65";

/** Each screen of a part by its route, with a button that only its screen has. */
const PARTS = {
  chronicle: /^Achievements/,
  circuit: /^Begin$/,
  market: /^Wood.*gold/,
  people: "Select several",
  settings: "Rename",
  temple: /^Cast Bounty/,
};

const partOf = (route) => (route === "circuit" ? route : "screens");
const button = (page, name) => page.getByRole("button", { name });
const waiting = (page) => page.getByRole("status").filter({ hasText: "Loading" });
const failure = (page) => page.getByRole("alert").filter({ hasText: "This screen could not be loaded" });
const visit = (page, route) => page.evaluate((route) => void (location.hash = `#/${route}`), route);
const bytesOf = (request) => fs.readFileSync(`${DIST}/${request.url.split("/").at(-1)}`);

async function expectEveryPart(page) {
  for (const [route, name] of Object.entries(PARTS)) {
    await visit(page, route);
    await expect(button(page, name)).toBeVisible();
  }
}

/** Leaves the page's requests for these files unanswered, until the function that it gives is called. */
async function holdBack(page, isHeld) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(
    (url) => isHeld(url.pathname),
    (route) => released.then(() => route.continue()),
  );
  return release;
}

test("the build has a file for each part", () => {
  const labels = partFiles().map((file) => file.split(".")[1]);
  expect(labels.filter((label) => label !== "shared").sort()).toEqual(["circuit", "rest", "screens"]);
});

test.describe("with no worker to store the parts", () => {
  // As over plain http.
  test.beforeEach(({ page }) => page.addInitScript(() => void delete Navigator.prototype.serviceWorker));

  test("the game plays with the parts held back, and a screen waits for one", async ({ game, page }) => {
    const release = await holdBack(page, isPart);
    await game.open();
    await button(page, "Gather food").tap();
    expect((await game.inspect()).ticks).toBe(1);
    await visit(page, "settings");
    await expect(waiting(page)).toBeVisible();
    release();
    await expect(button(page, PARTS.settings)).toBeVisible();
    await expect(waiting(page)).toHaveCount(0);
  });

  test("a sheet waits for its part, says if that fails, and is then the one that was asked for", async ({
    game,
    page,
    host,
  }) => {
    host.intercept = (request, response) => isPart(request.url) && response.writeHead(503).end();
    await game.open({ save: newSave() });
    await page.locator(".store", { hasText: "Wood" }).tap();
    await expect(page.getByRole("dialog", { name: "One moment" }).getByRole("alert")).toBeVisible();
    await game.expectAccessible();
    host.intercept = () => false;
    await button(page, "Try again").tap();
    await expect(page.getByRole("dialog", { name: "Wood" })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("with no part at all, the menu still exports the game", async ({ game, page, host }) => {
    host.intercept = (request, response) => isPart(request.url) && response.writeHead(503).end();
    await game.open({ save: newSave() });
    await button(page, "Menu").tap();
    await page.getByRole("button", { name: /^Export/ }).tap();
    expect(inspect(await page.getByLabel("Your code").inputValue()).digest).toBe(
      (await game.inspect()).digest,
    );
  });

  test("a part that comes after its screen was left stays out of sight", async ({ game, page }) => {
    const release = await holdBack(page, isPart);
    await game.open({ save: newSave(), route: "settings" });
    await expect(waiting(page)).toBeVisible();
    await visit(page, "circuit");
    await expect(page).toHaveTitle(/Circuit/);
    await Promise.all([partsFetched(game), release()]);
    await expect(button(page, PARTS.circuit)).toBeVisible();
    await expect(page.getByText(PARTS.settings)).toHaveCount(0);
  });

  test("a part that has come is drawn with no wait", async ({ game, page }) => {
    await game.open({ save: newSave() });
    await expectEveryPart(page);
    await page.evaluate(() => {
      window.added = "";
      const note = (node) => (window.added += node.textContent);
      const noteAll = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(note));
      new MutationObserver(noteAll).observe(document.body, { childList: true, subtree: true });
    });
    await expectEveryPart(page);
    const added = await page.evaluate(() => window.added);
    expect(added).toContain(PARTS.settings);
    expect(added).not.toContain("Loading");
  });

  const FOR_EVER = { "content-type": "application/wasm", "cache-control": "max-age=31536000, immutable" };
  const FAILURES = {
    "the host refuses it": (request, response) => response.writeHead(503).end(),
    "the connection drops": (request, response) => response.destroy(),
    "half of it is cached for ever": (request, response) =>
      response.writeHead(200, FOR_EVER).end(bytesOf(request).subarray(0, bytesOf(request).length / 2)),
  };

  // All parts share one loader, so each screen meets one mishap, and each mishap several screens.
  for (const [index, [route, name]] of Object.entries(PARTS).entries()) {
    const [mishap, answer] = Object.entries(FAILURES)[index % Object.keys(FAILURES).length];
    test(`${route} says so when ${mishap}, and trying again loads it`, async ({ game, page, host }) => {
      let isBroken = true;
      let failures = 0;
      host.intercept = (request, response) => {
        if (!isBroken || !request.url.endsWith(`.${partOf(route)}.wasm`)) return false;
        failures += 1;
        answer(request, response);
        return true;
      };
      await game.open({ save: newSave() });
      // The attempt that follows the first paint.
      await expect.poll(() => failures).toBeGreaterThan(0);
      await visit(page, route);
      await expect(failure(page)).toBeVisible();
      await game.expectAccessible();

      isBroken = false;
      await button(page, "Try again").tap();
      await expect(button(page, name)).toBeVisible();
      await expect(failure(page)).toHaveCount(0);
    });
  }

  test("a part that the host no longer has is reached by a reload", async ({ game, page, host }, info) => {
    const release = await holdBack(page, isPart);
    await game.open({ save: newSave(), route: "settings" });
    host.folder = copyBuild(info.outputPath("next"), "next");
    release();
    await Promise.all([page.waitForEvent("load"), button(page, "Reload the game").tap()]);
    await expect(button(page, PARTS.settings)).toBeVisible();
    expect(await buildOf(game)).toBe("next-build");
  });

  test("the parts load from a host that does not know their type", async ({ game, page, host }) => {
    host.intercept = (request, response) =>
      isPart(request.url) && response.writeHead(200, { "content-type": "text/plain" }).end(bytesOf(request));
    await game.open({ save: newSave() });
    await expectEveryPart(page);
  });

  test("a board's link fetches the circuit beside the main wasm, once", async ({ page, host }) => {
    const asked = [];
    page.on("request", (request) => isPart(request.url()) && asked.push(request.url().split(".").at(-2)));
    const release = await holdBack(page, isMainWasm);
    await page.goto(`${host.url}#/circuit/${BOARD}`);
    await expect.poll(() => asked).toContain("circuit");
    expect(asked).not.toContain("screens");
    release();
    await expect(button(page, "Play this board")).toBeVisible();
    await expect.poll(() => asked).toHaveLength(partFiles().length);
    expect(new Set(asked)).toEqual(new Set(["circuit", "rest", "screens", "shared"]));
  });

  test("a tab that is never painted fetches the parts all the same", async ({ game, page, host }) => {
    const asked = new Set();
    host.intercept = (request) => void (isPart(request.url) && asked.add(request.url));
    await page.addInitScript(() => void (window.requestAnimationFrame = () => 0));
    await page.goto(game.url);
    await expect.poll(() => asked.size).toBe(partFiles().length);
  });
});

test("an old tab reaches every part after an update", async ({ game, page, host, context }, info) => {
  await Promise.all([partsFetched(game), game.open({ save: newSave() })]);
  await stored(game);
  const build = await buildOf(game);

  host.folder = copyBuild(info.outputPath("next"), "next");
  const other = new GamePage(await context.newPage(), host.url);
  await other.open({ at: START });
  await Promise.all([other.page.waitForEvent("load"), updateButton(other).tap()]);
  await other.started();
  expect(await buildOf(other)).toBe("next-build");
  expect(await cacheNames(other)).toEqual([`emberwire ${host.url} next-build`]);
  await expectEveryPart(other.page);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

  await page.bringToFront();
  await button(page, "Carry on here").tap();
  await expectEveryPart(page);
  expect(await buildOf(game)).toBe(build);
});

test("every part opens offline, though none was opened before", async ({ game, page, host }) => {
  await game.open({ save: newSave() });
  await stored(game);
  await goOffline(game, host);
  await game.reload();
  await expectEveryPart(page);
});
