// The same short life in WebKit and in Firefox, whichever the project names.
import { HOUR, SAVE_KEY, advance, expect, inspect, test } from "./support/index.js";
import { launch } from "./support/webdriver.js";

const button = (/** @type {string} */ label) => `//button[contains(., "${label}")]`;

test("the game starts, plays, saves, reloads and wakes", async ({ host }) => {
  const browser = await launch(test.info().project.name);
  const stored = () => browser.run((key) => localStorage.getItem(key), SAVE_KEY);
  const text = () => browser.run(() => document.body.innerText);
  try {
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
  } finally {
    await test
      .info()
      .attach("screen", { body: await browser.screenshot(), contentType: "image/png" })
      .finally(browser.quit);
  }
});
