// The village as it is drawn.
import { expect, newSave, test } from "./support/index.js";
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
