// Every route, early and late, at four widths and in both themes. tour.spec.js has the sheets.
import { expect, newSave, test } from "./support/index.js";
import { misfits } from "./support/misfits.js";

const VIEWS = ["village", "village/wires", "village/list"];
const ROUTES = [...VIEWS, "people", "temple", "market", "circuit", "chronicle", "settings"];
const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [820, 1180],
];
const lateSave = () => newSave({ bot: "keen", days: 6 });

async function visit(page, route) {
  await page.evaluate((hash) => (location.hash = hash), `#/${route}`);
  await expect(page.locator(".app")).toHaveAttribute("data-route", route.split("/")[0]);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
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

for (const [theme, colorScheme] of ["light", "dark"].entries()) {
  for (const [stage, age] of ["early", "late"].entries()) {
    // Axe is slow, so each test has it look at one of the sizes. Between them they have all four.
    const [axeWidth] = SIZES[(2 * theme + stage + 2) % SIZES.length];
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
          if (width === axeWidth) await game.expectAccessible();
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
    [568, 320, "100%"],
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
