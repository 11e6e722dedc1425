import { CircuitPage, campaign, saveWithMapsWon } from "./support/circuit.js";
import { expect, test } from "./support/index.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the overview, the board and each card pass the accessibility checks", async ({ game, page }) => {
  await game.open({ save: saveWithMapsWon(14), route: "circuit" });
  const circuit = new CircuitPage(page);
  await game.expectAccessible();
  await circuit.button(/^Play: /).tap();
  await game.expectAccessible();
  await circuit.begin();
  await expect(circuit.board.getByRole("gridcell", { name: /^row \d, column \d: ember entrance.*lit/ })).toHaveCount(1);
  await game.expectAccessible();
  await circuit.button("Pause").tap();
  await page.getByText("Options").tap();
  await game.expectAccessible();
  await circuit.button("Resume").tap();
  await circuit.tap(campaign()[14].moves);
  await expect(circuit.card("Map won")).toBeVisible();
  await game.expectAccessible();
});

test("lit, dark and dangerous tiles and the two currents differ without colour", async ({ game, page }) => {
  const circuit = new CircuitPage(page);
  /** @param {string} selector */
  const shapeOf = (selector) =>
    page.locator(selector).first().evaluate((cell) => ({
      strokes: [...cell.querySelectorAll("svg > path")].map((path) => getComputedStyle(path).strokeWidth).join(),
      emblem: cell.querySelector(".body")?.getAttribute("d"),
      hatched: getComputedStyle(cell, "::before").backgroundImage.includes("repeating"),
    }));
  await game.open({ save: saveWithMapsWon(18), route: "circuit" });
  await circuit.playNext();
  await circuit.tap(campaign()[18].moves.slice(0, -1));
  const [ember, frost] = [await shapeOf(".placed.ember"), await shapeOf(".placed.frost")];
  await circuit.button("Pause").tap();
  await circuit.button("Quit").tap();
  await circuit.button("Once Burned").tap();
  await circuit.begin();
  const [dark, hazard] = [await shapeOf("#cell-2-1"), await shapeOf(".danger")];
  expect(new Set([ember, frost, dark].map((shape) => shape.strokes)).size).toBe(3);
  expect(new Set([ember, frost, hazard].map((shape) => shape.emblem)).size).toBe(3);
  expect([ember, frost, dark, hazard].map((shape) => shape.hatched)).toEqual([false, false, false, true]);
});

test("a large board fits every screen, with targets of 44 px", async ({ game, page }) => {
  await game.open({ save: saveWithMapsWon(21), route: "circuit" });
  const circuit = new CircuitPage(page);
  await circuit.playNext();
  for (const [width, height] of [[320, 640], [360, 640], [390, 844], [844, 390], [820, 1180]]) {
    await page.setViewportSize({ width, height });
    expect(await circuit.misfits(), `${width} by ${height}`).toEqual([]);
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  expect(await circuit.misfits()).toEqual(["scrolls down"]);
});
