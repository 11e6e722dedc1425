import { expect, test } from "./support/index.js";

test("the game starts under a sub-path and asks no other origin for anything", async ({ game, page, host }) => {
  /** @type {string[]} */
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.open();
  expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(asked.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/https?:|\*/);
});

test("the first frame is painted before the wasm and the styles arrive", async ({ page, host }) => {
  host.intercept = (request) => /\.(wasm|css)$/.test(request.url ?? "");
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.getByText("Waking the village")).toBeVisible();
});

test("a browser without WebAssembly gets a sentence", async ({ page, host }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("a download that fails gets a sentence, and Reload tries again", async ({ game, page, host }) => {
  host.intercept = (request, response) => Boolean(request.url?.endsWith(".wasm") && response.writeHead(503).end());
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  host.intercept = () => false;
  await page.getByRole("button", { name: "Reload" }).tap();
  await page.waitForEvent("load");
  await game.started();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs it", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("#waking")).toBeHidden();
  });
});
