import { isMainWasm } from "./support/builds.js";
import { expect, test } from "./support/index.js";

test("the game starts under a sub-path and asks no other origin for anything", async ({
  game,
  page,
  host,
}) => {
  /** @type {string[]} */
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.open();
  expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(asked.filter(isMainWasm)).toHaveLength(1);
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

for (const file of ["wasm", "js", "css"]) {
  test(`a lost ${file} file gets a sentence, and Reload tries again`, async ({ game, page, host }) => {
    host.intercept = (request, response) => request.url.endsWith(`.${file}`) && response.writeHead(503).end();
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await expect(page.getByText("Waking the village")).toBeHidden();
    host.intercept = () => false;
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).tap()]);
    await game.started();
  });
}

test("a script that the browser cannot parse gets a sentence", async ({ page, host }) => {
  host.intercept = (request, response) =>
    request.url.endsWith(".js") && response.writeHead(200, { "content-type": "text/javascript" }).end("?!");
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("the game starts on a host whose own policy blocks inline scripts", async ({ page, host }) => {
  const policy = "script-src 'self' 'wasm-unsafe-eval'";
  host.intercept = (request, response) => void response.setHeader("content-security-policy", policy);
  await page.goto(host.url);
  await expect(page.getByRole("navigation")).toBeVisible();
});

for (const [browser, lack] of [
  ["iOS 16.3", ">="],
  ["Chrome 107", "dvh"],
  ["Firefox 120", ":has"],
]) {
  test(`a browser like ${browser} is told that it is too old, and may try anyway`, async ({ game, page }) => {
    await page.addInitScript((lack) => {
      const [supports, match] = [CSS.supports, matchMedia];
      CSS.supports = (condition) => !condition.includes(lack) && supports(condition);
      window.matchMedia = (query) => match(query.includes(lack) ? "not all" : query);
    }, lack);
    await page.goto(game.url);
    await expect(page.getByRole("alert")).toContainText(/too old.*16\.4.*108.*21.*121/s);
    await expect(page.getByText("Waking the village")).toBeHidden();
    expect(await game.stored()).toBe("");
    await page.getByRole("button", { name: "Try anyway" }).tap();
    await game.started();
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs it", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("#waking")).toBeHidden();
  });
});
