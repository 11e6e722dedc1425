// The village as it is drawn.
import { expect, newSave, storedSave, test } from "./support/index.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("people and buildings reach the screen", async ({ game, page }) => {
  await game.open({ save: newSave() });
  const people = page.locator(".landscape").locator("[data-kind=walker], use[href='#v-sitter']");
  await expect(people).toHaveCount((await game.inspect()).villagers);
  // Measured after clipping, because a style can hide a drawing that is in the page.
  for (const building of ["farm", "woodlot", "cottages"]) {
    await expect(page.locator(`.landscape use[href*=${building}]`).first()).toBeInViewport();
  }
});

test("the valley moves by styles alone, and reduced motion stills it", async ({ game, page }) => {
  const moving = () => page.locator(".land").evaluate((land) => land.getAnimations({ subtree: true }).length);
  await game.open({ save: storedSave("late") });
  await expect(page.locator(".landscape [data-kind=walker]").first()).toBeAttached();
  expect(await moving()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(moving).toBeGreaterThan(10);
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
      const plots = await page.getByRole("grid").boundingBox();
      return { words: words.y, gap: plots.y - words.y - words.height };
    };
    const plain = await clearance();

    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59 } });
    await expect.poll(async () => (await clearance()).words).toBe(plain.words + 59);
    expect((await clearance()).gap).toBeGreaterThan(0);
  });
}
