import fs from "node:fs";
import { PageWords, readMessages, servedCatalogue } from "../../scripts/web/catalogue.js";
import { ROOT, downloaded, expect, newSave, test, SAVE_KEY } from "./support/index.js";
import { plainEnglish, useLongLanguage } from "./support/long-language.js";

const isCatalogue = (/** @type {string} */ address) => /\/app-\w+\.json$/.test(address);
const message = (/** @type {string} */ key, values = {}) => ({ message: { key, arguments: values } });

/** The core's snapshot: phrases, and what it makes of them in English. */
function snapshot() {
  const lines = fs.readFileSync(`${ROOT}crates/core/tests/words/english.jsonl`, "utf8").trim().split("\n");
  return lines.map((line) => {
    const [english, phrase] = JSON.parse(line);
    return { english, phrase: typeof phrase === "string" ? message(phrase) : phrase };
  });
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {object[]} phrases
 */
function say(page, phrases) {
  return page.evaluate((all) => all.map((phrase) => window.emberwireSay(JSON.stringify(phrase))), phrases);
}

test.describe("on a British device", () => {
  test.use({ locale: "en-GB" });

  test("the page says each phrase of the snapshot as the core does", async ({ game, page }) => {
    await game.open();
    const samples = snapshot();
    expect(samples.length).toBeGreaterThan(1000);
    const said = await say(
      page,
      samples.map(({ phrase }) => phrase),
    );
    expect(said).toEqual(samples.map(({ english }) => english));
  });
});

test.describe("on a Dutch device far west of Greenwich", () => {
  test.use({ locale: "nl-NL", timezoneId: "Pacific/Honolulu" });

  test("numbers and dates follow the device, and plurals and lists the catalogue", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "en-GB");
    const said = await say(page, [
      message("number.signed", { value: -123_450 }),
      message("duration.years", { years: 650 }),
      { date: { day: 20_829, style: "full" } },
      { list: { joint: "and", items: ["a", "b", "c"].map((text) => ({ text })) } },
    ]);
    expect(said).toEqual(["−1.234,5", "6,5 years", "11 jan 2027", "a, b and c"]);
  });
});

test("the catalogue is asked for before the script has come", async ({ page, host }) => {
  host.intercept = (request) => /\.(js|wasm)$/.test(request.url);
  const asked = page.waitForRequest((request) => isCatalogue(request.url()));
  await page.goto(host.url, { waitUntil: "commit" });
  expect((await (await asked).response()).ok()).toBe(true);
});

const FAILURES = {
  "is refused": (response) => response.writeHead(503).end(),
  "is cut short": (response) => response.end('{"language":"en-GB","messages":{"a'),
  "is some other JSON": (response) => response.end('{"error":"sign in"}'),
};
for (const [failure, answer] of Object.entries(FAILURES)) {
  test(`if the catalogue ${failure}, the player can export and retry`, async ({ game, page, host }) => {
    const save = newSave();
    await game.store({ [SAVE_KEY]: save });
    host.intercept = (request, response) => isCatalogue(request.url) && answer(response);
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    expect(await downloaded(page.getByRole("button", { name: "Export the save" }))).toBe(save);
    expect(await game.stored()).toBe(save);

    host.intercept = () => false;
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).tap()]);
    await game.started();
  });
}

test("the long language is 40% longer, and shows up words left in code", async ({ game, page }) => {
  await useLongLanguage(page);
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "el");
  const samples = snapshot();
  const said = await say(
    page,
    samples.map(({ phrase }) => phrase),
  );
  const growth = said.join("").length / samples.map(({ english }) => english).join("").length;
  expect(growth).toBeCloseTo(1.4, 1);

  await page.evaluate((texts) => {
    document.title = "Emberwire";
    document.body.innerHTML = '<button title="A title" aria-label="A label">Left in code</button>';
    document.body.insertAdjacentHTML("beforeend", "<p hidden>Not shown</p>");
    document.body.append(...texts);
  }, said);
  expect(await plainEnglish(page, ["Oak", "My board"])).toEqual(["Left in code", "A label", "A title"]);
});

test("the page's own words are checked and escaped when building", () => {
  const messages = { "page.quote": `"It''s" <b>`, "page.slot": "{name}", "ui.other": "Other" };
  const words = new PageWords(messages);
  expect(() => words.checkAllUsed()).toThrow("nothing says page.quote, page.slot");
  expect(() => words.fill("{{page.absent}}", "html")).toThrow("has no page.absent");
  expect(() => words.fill("{{page.slot}}", "html")).toThrow("can take no arguments");
  expect(words.fill("<p>{{page.quote}}</p>", "html")).toBe("<p>&#34;It&#39;s&#34; &#60;b></p>");
  expect(JSON.parse(words.fill('"{{page.quote}}"', "script"))).toBe(`"It's" <b>`);
  expect(() => words.checkAllUsed()).not.toThrow();
  expect(Object.keys(servedCatalogue(readMessages()).messages).join()).not.toMatch(/(^|,)page\./);
});
