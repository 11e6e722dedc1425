// Every route, early and late, at four widths and in both themes.
import { HOUR, expect, inspect, newSave, test } from "./support/index.js";
import { misfits } from "./support/misfits.js";
import { Screen } from "./support/screen.js";

const ROUTES = ["village", "people", "temple", "market", "circuit", "chronicle", "settings"];
const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [820, 1180],
];
const lateSave = () => newSave({ bot: "keen", days: 6 });

async function visit(page, route) {
  await page.evaluate((hash) => (location.hash = hash), `#/${route}`);
  await expect(page.locator(".app")).toHaveAttribute("data-route", route);
}

function watchConsole(page) {
  const errors = [];
  page.on(
    "console",
    (message) =>
      message.type() === "error" &&
      !message.location().url.endsWith("/elsewhere") &&
      errors.push(message.text()),
  );
  return errors;
}

for (const colorScheme of ["light", "dark"]) {
  for (const age of ["early", "late"]) {
    test(`every route fits and is accessible, ${age} and ${colorScheme}`, async ({ game, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await game.open({ save: age === "late" ? lateSave() : undefined });
      const errors = watchConsole(page);
      for (const route of ROUTES) {
        await visit(page, route);
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          expect(await page.evaluate(misfits), `${route} at ${width}`).toEqual([]);
          await game.expectAccessible();
        }
      }
      expect(errors).toEqual([]);
    });
  }
}

test("every route fits on its side, on a desktop and at 200% text", async ({ game, page }) => {
  await game.open({ save: lateSave() });
  for (const [width, height, text] of [
    [844, 390, "100%"],
    [1440, 900, "100%"],
    [360, 640, "200%"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
    for (const route of ROUTES) {
      await visit(page, route);
      expect(await page.evaluate(misfits), `${route} at ${width}`).toEqual([]);
    }
  }
});

test("the sheets fit and are accessible on the smallest screen", async ({ game, page }) => {
  const screen = new Screen(page);
  const save = lateSave();
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open({ save, at: Date.parse(inspect(save).at) + 5 * HOUR });
  const check = async (name) => {
    await expect(screen.sheet).toBeVisible();
    expect(await page.evaluate(misfits), String(name)).toEqual([]);
    await game.expectAccessible();
    await screen.close();
  };
  await check("report");
  const sheets = {
    village: [/^Build$/, /^Safe/, /^Farm/, /^Food/, /^Next tick/, /^Omen of/, "Menu"],
    people: [/% · /],
    temple: [/^Old Anvil/],
    market: [/^Wood.*gold/],
    chronicle: [/legacy blessing/, /^Achievements/],
  };
  for (const [route, buttons] of Object.entries(sheets)) {
    await visit(page, route);
    for (const button of buttons) await screen.tap(button).then(() => check(button));
  }
});
