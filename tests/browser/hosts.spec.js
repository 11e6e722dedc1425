// Installing, starting offline, updating and sharing on each kind of static host. All serve a sub-folder.
import { WHOLE } from "./support/browsers.js";
import { buildOf, cacheNames, copyBuild, goOffline, stored, updateButton } from "./support/builds.js";
import { saveWithMapsWon } from "./support/circuit.js";
import { AGENTS } from "./support/devices.js";
import { GamePage, START, expect, newSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

const BOARD = "EWB1xe0mg31298g8m02006rsh65";

const redirect = (location) => (response) => response.writeHead(302, { location }).end();
const html = (status, text) => (response) =>
  response.writeHead(status, { "content-type": "text/html" }).end(text);

/** The address that each host gives its players, and its odd answers. */
const HOSTS = {
  "serves both addresses": { entry: "", answers: {} },
  "redirects the folder to index.html": { entry: "", answers: { "": redirect("index.html") } },
  "redirects index.html to the folder": { entry: "index.html", answers: { "index.html": redirect("./") } },
  "refuses folders": { entry: "index.html", answers: { "": html(404, "Not found") } },
  "lists folders": { entry: "index.html", answers: { "": html(200, "<html>Index of /games</html>") } },
};

async function startUrl(page) {
  const address = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const manifest = await (await page.request.get(address)).json();
  expect(manifest.id).toBeUndefined();
  return new URL(manifest.start_url, address).href;
}

/** Opens an address in a profile that has no service worker yet, and gives its page to `check`. */
async function inFreshProfile(browser, address, check) {
  const profile = await browser.newContext();
  const game = new GamePage(await profile.newPage(), address);
  await game.open();
  await check(game.page);
  await profile.close();
}

for (const [kind, { entry, answers }] of Object.entries(HOSTS)) {
  test.describe(`on a host that ${kind}`, () => {
    test.beforeEach(({ game, host }) => {
      game.url = host.url + entry;
      host.intercept = (request, response) => {
        const name = request.url.split("?")[0].replace(new URL(host.url).pathname, "");
        return Boolean(answers[name]?.(response));
      };
    });

    test("the game can be installed", async ({ playwright, game }, info) => {
      const context = await playwright.chromium.launchPersistentContext(info.outputPath(), WHOLE);
      try {
        const tab = new GamePage(await context.newPage(), game.url);
        await tab.open();
        await stored(tab);
        const devtools = await context.newCDPSession(tab.page);
        expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
        expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
      } finally {
        await context.close();
      }
    });

    test("it starts from start_url, updates, and starts offline", async ({ game, page, host }, info) => {
      await game.open({ save: newSave() });
      await stored(game);
      game.url = await startUrl(page);
      expect(game.url).toBe(host.url);
      await game.open();
      await game.move();
      const { digest } = await game.inspect();

      host.folder = copyBuild(info.outputPath("next"), "next");
      await game.sleepUntil(START);
      await Promise.all([page.waitForEvent("load"), updateButton(game).tap()]);
      await game.started();
      await goOffline(game, host);
      for (const address of ["", "index.html", "?from=home"]) {
        await page.goto("about:blank");
        await page.goto(`${host.url}${address}#/temple`);
        await expect(page.getByRole("heading", { level: 1 })).toHaveText("Temple");
        expect(await buildOf(game)).toBe("next-build");
      }
      expect((await game.inspect()).digest).toBe(digest);
    });

    test("it starts from start_url after its cache is deleted", async ({ game, page, host }) => {
      await game.open();
      await stored(game);
      await page.evaluate((name) => caches.delete(name), (await cacheNames(game))[0]);
      await page.goto(host.url);
      await expect(page.getByRole("navigation")).toBeVisible();
    });

    test("a link shared from the installed app opens for a friend", async ({ game, page, host, browser }) => {
      const screen = new Screen(page);
      await game.open({ save: saveWithMapsWon(4) });
      await stored(game);
      await page.goto("about:blank");
      await page.goto(`${host.url}#/circuit/${BOARD}`);
      await screen.tap("Build on it");
      await screen.tap("Share");
      const link = await page.getByLabel("Link", { exact: true }).inputValue();
      await inFreshProfile(browser, link, (tab) => expect(tab.getByText("Play this board")).toBeVisible());
    });

    test.describe("on an iPhone", () => {
      test.use({ userAgent: AGENTS.iPhone });

      test("the installed app first starts without a worker", async ({ game, page, browser }) => {
        await game.open();
        const isPlaying = (tab) => expect(tab.getByRole("navigation")).toBeVisible();
        await inFreshProfile(browser, await startUrl(page), isPlaying);
      });
    });
  });
}
