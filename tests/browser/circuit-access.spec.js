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
  await expect(
    circuit.board.getByRole("gridcell", { name: /^row \d, column \d: ember entrance.*lit/ }),
  ).toHaveCount(1);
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
    page
      .locator(selector)
      .first()
      .evaluate((cell) => ({
        strokes: [...cell.querySelectorAll("svg > path")]
          .map((path) => getComputedStyle(path).strokeWidth)
          .join(),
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
  for (const [width, height] of [
    [320, 640],
    [360, 640],
    [390, 844],
    [844, 390],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await circuit.misfits(), `${width} by ${height}`).toEqual([]);
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addStyleTag({ content: "html { font-size: 200% !important }" });
  expect(await circuit.misfits()).toEqual(["scrolls down"]);
});

test("the largest board, a full cache and Qat fit 360 by 640, and a note leaves Qat's eyes in sight", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open({ save: saveWithMapsWon(1), route: "circuit/editor" });
  const circuit = new CircuitPage(page);
  await circuit.button("Size and help").tap();
  for (const name of ["Wider", "Wider", "Taller", "Taller", "Taller", "Done"])
    await circuit.button(name).tap();
  await circuit.draw([
    [0, 2],
    [1, 2],
    [1, 0],
    [3, 0],
    [3, 2],
    [4, 2],
  ]);
  await circuit.button("Cache all").tap();
  await circuit.button("Play-test").tap();
  await circuit.begin();
  await expect(circuit.board.getByRole("gridcell")).toHaveCount(56);
  await expect(page.locator(".stack")).toHaveCount(6);
  await circuit.cell({ x: 6, y: 7 }).tap();
  await expect(circuit.note).toContainText("must go next to");
  expect(await circuit.misfits()).toEqual([]);
  await expect(page.locator(".c-stage .eyes")).toBeInViewport({ ratio: 1 });
  await expect(circuit.note).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});
