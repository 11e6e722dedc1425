// The village as it is drawn.
import { expect, newSave, storedSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("people and buildings reach the screen, and a tap on a building opens it", async ({ game, page }) => {
  await game.open({ save: newSave() });
  const scene = page.locator(".scene");
  await scene.locator("[data-opens=farm]").first().dispatchEvent("click");
  const screen = new Screen(page);
  await expect(screen.sheet).toHaveAccessibleName(/^Farm/);
  await screen.close();

  // Measured after clipping, because a style can hide a drawing that is in the page.
  const drawings = await scene.locator(":is(.person, [data-opens]) > svg").all();
  expect(await scene.locator(".person").count()).toBeGreaterThanOrEqual(6);
  for (const drawing of drawings) await expect(drawing).toBeInViewport();
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 320, height: 568 },
]) {
  test(`a notch keeps the title clear of buildings, at ${viewport.width} px`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await game.open({ save: storedSave("late") });
    const clearance = async () => {
      const words = await page.locator(".top .titles").boundingBox();
      const drawings = await page.locator("[data-opens] use").all();
      const tops = await Promise.all(drawings.map(async (drawing) => (await drawing.boundingBox()).y));
      return { words: words.y, gap: Math.min(...tops) - words.y - words.height };
    };
    const plain = await clearance();

    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59 } });
    await expect.poll(async () => (await clearance()).words).toBe(plain.words + 59);
    expect((await clearance()).gap).toBeGreaterThan(plain.gap - 1);
  });
}
