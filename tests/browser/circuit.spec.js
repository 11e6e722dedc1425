import { CircuitPage, campaign, saveWithMapsWon } from "./support/circuit.js";
import { expect, newSave, test, unguarded } from "./support/index.js";

/**
 * Opens the overview with `maps` maps won.
 * @param {import("./support/game.js").GamePage} game
 * @param {number} maps
 */
async function after(game, maps) {
  await game.open({ save: saveWithMapsWon(maps), route: "circuit" });
  return new CircuitPage(game.page);
}

/** On Once Burned, this joins the entrance to old wire that feeds a hazard. */
const INTO_THE_HAZARD = [{ node: "└", x: 1, y: 1 }];

test("a new player wins the first map by tapping what glows, and Qat speaks after the fall", async ({
  game,
  page,
}) => {
  await game.open({ route: "circuit" });
  const circuit = new CircuitPage(page);
  await expect(circuit.card("First Light")).toContainText("Your score: 0 A");
  await circuit.begin();
  // Recorded in the page, so that a slow machine misses no step.
  const seen = await page.evaluateHandle(() => {
    /** @type {Set<string>} */
    const steps = new Set();
    const count = (/** @type {string} */ selector) => document.querySelectorAll(selector).length;
    const record = () => {
      const line = document.querySelector(".qat-line")?.textContent;
      if (count(".collapsing"))
        steps.add(`${count(".shards i")} shards of ${count(".based")} tiles, Qat says "${line}"`);
      if (count(".fallen")) steps.add(`fallen`);
    };
    new MutationObserver(record).observe(document.body, { subtree: true, attributes: true });
    return steps;
  });
  for (let move = 0; move < 3; move++) await page.locator(".cell.pointed").tap();
  await expect(circuit.card("Map won")).toContainText("Qat: ...oh.");
  expect(await seen.evaluate((steps) => [...steps])).toEqual(['30 shards of 5 tiles, Qat says ""', "fallen"]);
  await circuit.button("Back to the village").tap();
  await expect(page).toHaveURL(/#\/village$/);
});

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("the name is top left, amperage top right, Qat over the board, and the cache runs from the right", async ({
    game,
    page,
  }) => {
    const circuit = await after(game, 1);
    await circuit.playNext();
    const parts = [".c-names", ".c-amperage", ".qat", "[role=grid]", ".stack >> nth=0", ".stack >> nth=1"];
    const [name, amperage, qat, board, first, second] = await Promise.all(
      parts.map((part) => page.locator(part).boundingBox()),
    );
    const { width } = page.viewportSize();
    expect(name.x).toBeLessThan(width / 8);
    expect(amperage.x).toBeGreaterThan(width / 2);
    expect(Math.max(name.y, amperage.y)).toBeLessThan(qat.y);
    expect(qat.y).toBeLessThan(board.y);
    expect(qat.x + qat.width / 2).toBeCloseTo(board.x + board.width / 2, -1);
    expect(first.y).toBeGreaterThan(board.y + board.height);
    expect(first.x + first.width).toBeGreaterThan((width * 7) / 8);
    expect(second.x).toBeLessThan(first.x);
  });

  test("dragging completes a map, and a drop off the board places nothing", async ({ game, page }) => {
    const circuit = await after(game, 1);
    await circuit.playNext();
    await circuit.stack("─").dragTo(page.getByRole("heading", { level: 1 }));
    await expect(page.locator(".placed")).toHaveCount(0);
    await circuit.drag(campaign()[1].moves);
    await expect(circuit.card("Map won")).toBeVisible();
  });

  test("the keyboard alone completes a map", async ({ game, page }) => {
    const circuit = await after(game, 3);
    await circuit.button(/^Play: /).press("Enter");
    await expect(circuit.button("Begin")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(circuit.board).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(circuit.button("Resume")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(circuit.board).toBeFocused();
    await circuit.type(campaign()[3].moves);
    await expect(circuit.button(/^Next: /)).toBeFocused();
  });

  for (const [area, name] of ["Awakening", "Sentience", "Enlightenment"].entries()) {
    test(`touch wins all twelve maps of ${name}, with every bonus`, async ({ game, page }) => {
      test.slow();
      const circuit = await after(game, 12 * area);
      for (const map of campaign().slice(12 * area, 12 * area + 12)) {
        if (map !== campaign()[0])
          await circuit.button(new RegExp(`^(Play|Next): ${map.name}`)).press("Enter");
        await circuit.button("Begin").press("Enter");
        await circuit.tap(map.moves);
        await circuit.card("Map won").waitFor();
        await expect(circuit.card("Map won")).not.toContainText("stayed dark");
      }
      await circuit.button("All maps").tap();
      await expect(page.locator(`.area-${name}`)).toContainText("12 of 12");
    });
  }

  test("an illegal move gives its reason and changes nothing", async ({ game }) => {
    const circuit = await after(game, 12);
    await circuit.playNext();
    const { digest } = await game.inspect();
    await circuit.cell({ x: 6, y: 4 }).tap();
    await expect(circuit.note).toContainText("must go next to");
    await circuit.drag([{ node: "─", x: 3, y: 1 }]);
    await expect(circuit.note).toHaveText("That cell is taken.");
    await unguarded(game.page);
    await circuit.button("Undo").tap({ force: true });
    await expect(circuit.note).toContainText("Only the node just placed");
    await game.hide();
    expect((await game.inspect()).digest).toBe(digest);
  });

  test("killed mid-map, it comes back with board, cache, fuses, clock and undo", async ({ game, page }) => {
    const circuit = await after(game, 12);
    await circuit.playNext();
    await circuit.tap(INTO_THE_HAZARD);
    await expect(circuit.note).toContainText("A fuse blew");
    await expect(circuit.clock).not.toHaveText("0:00");
    const moves = campaign()[12].moves.slice(0, 2);
    await circuit.tap(moves);
    await expect(circuit.cell(moves[1])).toHaveAccessibleName(/placed by you/);
    // Storage as a kill leaves it: no event has had the chance to save again.
    const save = await game.stored();
    await expect(page.locator(".c-fuses s")).toHaveCount(1);
    const layout = async () =>
      (await circuit.describe()).replace(/; (lit|dark)| \[pressed\]| \[disabled\]|\d:\d\d|Lift .*/g, "");
    const before = await layout();
    const { millis } = JSON.parse(save).game.circuit.open.attempt.effort;
    await page.addInitScript(() => Object.defineProperty(performance, "now", { value: () => 0 }));
    await game.open({ save, route: "circuit" });
    await expect(circuit.board).toBeVisible();
    expect(await layout()).toBe(before);
    expect(millis).toBeGreaterThanOrEqual(1000);
    await expect(circuit.clock).toHaveText(new Date(millis).toISOString().slice(15, 19));
    await circuit.button("Undo").tap();
    await expect(page.locator(".placed")).toHaveCount(1);
    await expect(page.locator(".c-fuses s")).toHaveCount(1);
  });

  test("the map fails when the fuses run out, and a retry asks first and names its price", async ({
    game,
    page,
  }) => {
    const circuit = await after(game, 12);
    await circuit.playNext();
    for (const blown of [1, 2, 3]) {
      await circuit.tap(INTO_THE_HAZARD);
      await expect(page.locator(".c-fuses s")).toHaveCount(blown);
    }
    await circuit.tap(INTO_THE_HAZARD);
    await expect(circuit.card("Map failed")).toContainText("Power reached a hazard");
    const { amperage } = await game.inspect();
    const price = Number((await circuit.button(/^Retry for/).innerText()).replace(/\D/g, ""));
    expect(price).toBeGreaterThan(0);
    await circuit.button(/^Retry for/).dblclick();
    await expect(circuit.card("Retry?")).toContainText(`It costs ${price} A`);
    expect((await game.inspect()).amperage).toBe(amperage);
    await circuit.button(/^Retry for/).tap();
    await expect(page.locator(".c-fuses i")).toHaveCount(3);
    expect((await game.inspect()).amperage).toBe(amperage - price);
  });

  test("the clock stops while paused, hidden or on another screen", async ({ game, page }) => {
    // The test moves the steady clock, and a refused move makes the page read it.
    await game.open({ save: saveWithMapsWon(1), route: "circuit" });
    await page.evaluate(() =>
      Object.defineProperty(performance, "now", { value: () => Number(document.body.dataset.now ?? 0) }),
    );
    const circuit = new CircuitPage(page);
    const pass = () => page.evaluate(() => (document.body.dataset.now = String(performance.now() + 1000)));
    await circuit.playNext();
    await pass();
    await circuit.button("Pause").tap();
    await expect(circuit.board).toBeHidden();
    await pass();
    await circuit.button("Resume").tap();
    await game.hide();
    await pass();
    await game.show();
    await page.getByRole("link", { name: "Village" }).tap();
    await pass();
    await page.getByRole("link", { name: "Circuit" }).tap();
    await expect(circuit.board).toBeVisible();
    await pass();
    await circuit.button("Pause").tap();
    await expect(circuit.clock).toHaveText("0:02");
  });

  test("a hint shows its cost first, and leads to a cell and then a node", async ({ game, page }) => {
    const circuit = await after(game, 1);
    await circuit.playNext();
    const [first, ...rest] = campaign()[1].moves;
    await circuit.tap([first]);
    await expect(circuit.button("Hint")).toContainText("−6 A");
    await circuit.button("Hint").tap();
    await expect(circuit.note).toContainText("A forced end.");
    await expect(page.locator(".cell.cited")).toHaveCount(2);
    await circuit.button("Hint").tap();
    await expect(page.locator(".cell.pointed")).toHaveCount(1);
    await circuit.button("Hint").tap();
    await expect(page.locator(".stack.pointed")).toHaveCount(1);
    await circuit.tap(rest);
    await expect(circuit.card("Map won")).toContainText("Hints");
    await expect(circuit.card("Map won")).not.toContainText("Speed");
  });

  test("a new rule is explained on its map and can be looked up, and the options hold", async ({
    game,
    page,
  }) => {
    const circuit = await after(game, 12);
    const rule = page.getByText("Powering a hazard blows a fuse");
    await page.getByText("Rules", { exact: true }).tap();
    await expect(rule).toHaveCount(0);
    await circuit.button(/^Play: /).tap();
    await expect(rule).toBeVisible();
    await circuit.begin();
    await circuit.cell({ x: 3, y: 0 }).tap();
    await expect(circuit.note).toContainText("Hazard.");
    await circuit.button("Pause").tap();
    await page.getByText("Rules", { exact: true }).tap();
    await expect(rule).toBeVisible();
    await page.getByText("Options").tap();
    for (const name of ["Tooltips", "Orbiting mark", "Untimed"])
      await page.getByRole("switch", { name }).tap();
    await game.reload();
    await circuit.button("Resume").tap();
    await circuit.cell({ x: 3, y: 0 }).tap();
    await expect(circuit.note).toHaveText("That cell is taken.");
    await expect(circuit.clock).toHaveText("untimed");
    await expect(page.locator(".no-orbit")).toHaveCount(1);
  });

  test("a locked area says how deep it lies", async ({ game, page }) => {
    await game.open({ save: newSave(), route: "circuit" });
    const circuit = new CircuitPage(page);
    await circuit.begin();
    await circuit.button("Pause").tap();
    await circuit.button("Quit").tap();
    await expect(page.locator(".area-Sentience")).toContainText(/lies \d+ m down.*reached \d+ m/);
  });
});
