// Typed amounts, text size, staying up, the first frame, and the quick pace's waiting.
import { HOUR, START, expect, newSave, storedSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

async function openTrade(game, screen) {
  await game.open({ save: storedSave("late"), route: "market" });
  await screen.tap(/^Wood/, /^Wood$/);
  return { field: screen.sheet.getByRole("textbox"), sell: screen.button(/^Sell/, "Any amount") };
}

for (const [locale, forms] of Object.entries({
  "en-GB": ["1,020", " 1020 ", "１０２０", "١٠٢٠"],
  "nl-NL": ["1.020", "1020"],
  "fr-FR": ["1 020"],
})) {
  test.describe(`on a phone set to ${locale}`, () => {
    test.use({ locale });
    test("an amount is read as people write it", async ({ game, page }) => {
      const { field, sell } = await openTrade(game, new Screen(page));
      const before = (await game.inspect()).stores.wood;
      for (const form of forms) {
        await field.fill("1");
        await field.fill(form);
        await expect(sell, form).toContainText((1020).toLocaleString(locale));
      }
      await sell.tap();
      await expect.poll(async () => (await game.inspect()).stores.wood).toBe(before - 1020);
    });
  });
}

test("a bad amount says why and spends nothing", async ({ game, page }) => {
  const screen = new Screen(page);
  const { field } = await openTrade(game, screen);
  const { digest } = await game.inspect();
  for (const [typed, why] of [
    ["", "Type an amount."],
    ["2.5", "whole units"],
    ["-3", "at least 1"],
    ["lots", "not a number"],
    ["9".repeat(12), "No amount is more than"],
  ]) {
    await field.fill(typed);
    await expect(screen.card("Any amount")).toContainText(why);
    await field.press("Enter");
    await expect(screen.card("Any amount").getByRole("button", { disabled: false })).toHaveCount(0);
  }
  expect((await game.inspect()).digest).toBe(digest);
});

test("larger text lasts over a reload", async ({ game, page }) => {
  const size = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  await game.open({ save: newSave(), route: "settings" });
  const plain = await size();
  await page.getByRole("combobox", { name: "Text size" }).selectOption({ index: 2 });
  await game.reload();
  await expect.poll(size).toBeGreaterThan(plain);
});

test("an hour of staying up can be taken back", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await screen.tap(/Next tick/);
  await screen.tap("One more hour");
  await screen.tap("Take an hour back");
  await expect(screen.sheet).toContainText("Winter starts at 23:00.");
});

test("a dark phone's first frame is dark", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.route("**/*.wasm", () => {});
  await page.goto(game.url, { waitUntil: "commit" });
  await expect(page.locator("#first-frame")).toHaveCSS("background-color", "rgb(29, 24, 20)");
});

test("a quick village waits under a sheet and below ground", async ({ game, page }) => {
  const screen = new Screen(page);
  const workingTicks = async () => (await game.inspect()).working_ticks;
  /** Timers fire in order, so the page has read the clock by then. */
  const readsClock = () => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1500)));
  await game.open();
  for (const name of [
    "Only one evening?",
    "Quick pace",
    "Found it",
    "Skip the opening",
    "To the village",
    "Menu",
  ]) {
    await screen.tap(name);
  }
  await game.setClock(START + HOUR);
  await readsClock();
  await screen.close();
  await screen.go("Circuit");
  await game.setClock(START + 2 * HOUR);
  await readsClock();
  await screen.go("Village");
  expect(await workingTicks()).toBe(12);
  await game.setClock(START + 2 * HOUR + 5000);
  await expect.poll(workingTicks).toBe(13);
});
