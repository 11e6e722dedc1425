// The same short life in WebKit and in Firefox, whichever the project names.
import { HOUR, SAVE_KEY, advance, expect, inspect, test as base } from "./support/index.js";
import { launch } from "./support/webdriver.js";

const button = (/** @type {string} */ label) => `//button[contains(., "${label}")]`;

// As a fixture, a crashed browser's failure to close is reported after the test's own, and not in its place.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  driven: async ({}, use, info) => {
    const browser = await launch(info.project.name);
    await use(browser);
    try {
      if (info.status !== info.expectedStatus) {
        console.error(browser.log());
        await info.attach("screen", { body: await browser.screenshot(), contentType: "image/png" });
      }
    } finally {
      await browser.quit();
    }
  },
});

test("the game starts, plays, saves, reloads and wakes", async ({ host, driven: browser }) => {
  const stored = () => browser.run((key) => localStorage.getItem(key), SAVE_KEY);
  const text = () => browser.run(() => document.body.innerText);
  await browser.goto(host.url);
  await browser.click(button("Gather food"));
  expect(inspect(await stored()).ticks).toBe(1);
  await browser.click(button("Skip the opening"));
  const played = await stored();

  await browser.reload();
  await browser.click("//nav//a[contains(., 'People')]");
  expect(inspect(await stored()).digest).toBe(inspect(played).digest);
  expect(await text()).not.toContain("Gather food");

  const later = Date.parse(inspect(played).at) + 12 * HOUR;
  await browser.run((time) => {
    window.Date.now = () => time;
    document.dispatchEvent(new Event("visibilitychange"));
  }, later);
  await expect.poll(text).toContain("While you were away");
  expect(inspect(await stored()).digest).toBe(inspect(advance(played, later)).digest);

  // Each of these is a part of its own.
  await browser.click(button("Back to the village"));
  await browser.click("//nav//a[contains(., 'Circuit')]");
  await expect.poll(text).toContain("First Light");
  await browser.run(() => void (location.hash = "#/settings"));
  await expect.poll(text).toContain("Rename");
});
