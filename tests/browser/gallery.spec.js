// The kit's gallery, which also shows that Trunk's own unsplit development build gives a working game.
import { DEV_DIST, expect, newSave, test } from "./support/index.js";

test("the development build shows the kit in both themes at 320 px", async ({ game, page, host }) => {
  host.folder = DEV_DIST;
  await page.setViewportSize({ width: 800, height: 900 });
  await game.open({ save: newSave(), route: "gallery" });
  const looks = await page.locator(".gallery > section").evaluateAll((columns) =>
    columns.map((column) => {
      const { colorScheme } = getComputedStyle(column);
      return [column.offsetWidth, column.scrollWidth, colorScheme.includes("dark")];
    }),
  );
  expect(looks).toEqual([
    [320, 320, false],
    [320, 320, true],
  ]);
  await game.expectAccessible();

  await game.move("Newhaven");
  await page.getByRole("link", { name: "Circuit" }).tap();
  await expect(page.getByRole("button", { name: "Begin" })).toBeVisible();
});

test("the release build has no gallery", async ({ game, page }) => {
  await game.open({ save: newSave(), route: "gallery" });
  await expect(page.getByRole("link", { name: "Village" })).toHaveAttribute("aria-current", "page");
});
