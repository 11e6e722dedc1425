// A touch below ground does what was meant, and every control is within its reach.
import { CircuitPage, campaign, middle, saveWithMapsWon } from "./support/circuit.js";
import { expect, test, unguarded } from "./support/index.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const STRAIGHT_ACROSS = [
  [0, 2],
  [4, 2],
];

/**
 * @param {import("./support/game.js").GamePage} game
 * @param {string} section
 */
async function at(game, section, maps = 4) {
  await game.open({ save: saveWithMapsWon(maps), route: `circuit/${section}` });
  return new CircuitPage(game.page);
}

/**
 * Down, one long move and up, with no wait between them, so that the finger leaves at speed.
 * @param {CircuitPage} circuit
 * @param {import("@playwright/test").Locator[]} ends
 */
async function flick(circuit, ...ends) {
  const [from, to] = await Promise.all(ends.map(middle));
  const touch = await circuit.fingers();
  await touch("touchStart", from);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  await touch("touchEnd");
}

/** @param {import("@playwright/test").Page} page */
function wires(page) {
  return page.getByRole("gridcell", { name: /wire|corner/ });
}

test("Back closes the Retry card, then the pause, then the map, and only then leaves", async ({
  game,
  page,
}) => {
  await game.open({ save: saveWithMapsWon(4), route: "people" });
  const circuit = new CircuitPage(page);
  await page.getByRole("link", { name: "Circuit" }).tap();
  await circuit.playNext();
  await circuit.tap(campaign()[4].moves.slice(0, 1));
  await circuit.button("Pause").tap();
  await circuit.button(/^Retry for/).tap();
  await expect(circuit.card("Retry?")).toBeVisible();
  for (const above of [circuit.card("Paused"), circuit.board, circuit.button(/^Carry on: /)]) {
    await page.goBack();
    await expect(above).toBeVisible();
  }
  await page.goBack();
  await expect(page).toHaveURL(/#\/people$/);
});

test("Back goes from a play-test or a card to the editor, and then to the workshop", async ({
  game,
  page,
}) => {
  const circuit = await at(game, "workshop");
  await circuit.button("Open the editor").tap();
  await circuit.draw(STRAIGHT_ACROSS);
  await circuit.button("Cache all").tap();
  for (const [name, card] of [
    ["Play-test", "Untitled board"],
    ["Size and help", "Your board"],
  ]) {
    await circuit.button(name).tap();
    await expect(circuit.card(card)).toBeVisible();
    await page.goBack();
    await expect(circuit.button("Cache all")).toBeVisible();
  }
  await page.goBack();
  await expect(circuit.button("Open the editor")).toBeVisible();
});

test("the current tab changes nothing, on a board or on a list", async ({ game, page }) => {
  const circuit = await at(game, "");
  await circuit.section("Endless").tap();
  await circuit.button(/^Gentle/).tap();
  await circuit.begin();
  await page.getByRole("link", { name: "Circuit" }).tap();
  await circuit.button("Pause").tap();
  await circuit.button("Quit").tap();
  await circuit.section("Endless").tap();
  await circuit.button(/^Gentle/).tap();
  await expect(circuit.card("Gentle board")).toBeVisible();
  await expect(page).toHaveURL(/#\/circuit\/endless$/);
});

test("the tap after a flick acts, in play and in the editor", async ({ game, page }) => {
  const circuit = await at(game, "");
  const [move] = campaign()[4].moves;
  await circuit.playNext();
  for (let round = 0; round < 5; round++) {
    await flick(circuit, circuit.stack(move.node), circuit.cell(move));
    await expect(page.locator(".placed")).toHaveCount(1);
    await circuit.button("Undo").tap();
    await expect(page.locator(".placed")).toHaveCount(0);
  }
  await page.goto(`${game.url}#/circuit/editor`);
  await expect(circuit.button("Cache all")).toBeVisible();
  for (let round = 0; round < 5; round++) {
    await flick(circuit, circuit.cell({ x: 0, y: 2 }), circuit.cell({ x: 4, y: 2 }));
    await expect(wires(page)).toHaveCount(3);
    await circuit.button("Undo").tap();
    await expect(wires(page)).toHaveCount(0);
  }
});

test("holding Enter across a win leaves its card up", async ({ game, page }) => {
  const circuit = await at(game, "", 1);
  const { moves } = campaign()[1];
  await circuit.playNext();
  await circuit.type(moves.slice(0, -1));
  await circuit.aim(moves[moves.length - 1]);
  await page.keyboard.down("Enter");
  await expect(circuit.button(/^Next: /)).toBeFocused();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(circuit.card("Map won")).toContainText("Earned");
  await page.keyboard.press("Enter");
  await expect(circuit.button("Begin")).toBeVisible();
});

test("tapping on across a win leaves its card up until the finger rests", async ({ game, page }) => {
  const circuit = await at(game, "", 1);
  await circuit.playNext();
  // Once, to learn where the way on will be.
  await circuit.tap(campaign()[1].moves);
  const wayOn = circuit.button(/^Next: /);
  const spot = await middle(wayOn);
  await wayOn.tap();
  await circuit.begin();
  await circuit.tap(campaign()[2].moves.slice(0, -1));
  // From here the test moves the timers, so that the taps are half a second apart on any machine.
  const [last] = campaign()[2].moves.slice(-1);
  await circuit.stack(last.node).tap();
  await unguarded(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await circuit.cell(last).dispatchEvent("click");
  for (let tap = 0; tap < 12; tap++) {
    await page.clock.runFor(500);
    await page.touchscreen.tap(spot.x, spot.y);
  }
  await expect(circuit.card("Map won")).toContainText("Earned");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(campaign()[2].name);
  await page.clock.resume();
  await wayOn.tap();
  await expect(circuit.button("Begin")).toBeVisible();
});

test("a touch just inside a cell that slips over its edge chooses it, and draws nothing", async ({
  game,
  page,
}) => {
  const circuit = await at(game, "editor");
  const box = await circuit.cell({ x: 2, y: 0 }).boundingBox();
  const [x, y] = [box.x + box.width - 2, box.y + box.height / 2];
  const touch = await circuit.fingers();
  await touch("touchStart", { x, y });
  await touch("touchMove", { x: x + 3, y });
  await touch("touchEnd");
  await circuit.button("Wall").tap();
  await expect(circuit.cell({ x: 2, y: 0 })).toHaveAccessibleName(/wall/);
  await expect(wires(page)).toHaveCount(0);
});

test("a pinch on the editor draws nothing", async ({ game, page }) => {
  const circuit = await at(game, "editor");
  const finger = async (id, x, y) => ({ id, ...(await middle(circuit.cell({ x, y }))) });
  const touch = await circuit.fingers();
  await touch("touchStart", await finger(0, 2, 1));
  await touch("touchStart", await finger(0, 2, 1), await finger(1, 2, 3));
  await touch("touchMove", await finger(0, 0, 0), await finger(1, 4, 4));
  await touch("touchEnd");
  await circuit.button("Wall").tap();
  await expect(circuit.cell({ x: 2, y: 1 })).toHaveAccessibleName(/wall/);
  await expect(wires(page)).toHaveCount(0);
});

test("a second finger on the cache neither drops the node nor changes it", async ({ game, page }) => {
  const circuit = await at(game, "");
  const [move, ...later] = campaign()[4].moves;
  const other = later.find(({ node }) => node !== move.node);
  await circuit.playNext();
  const [from, to, brush] = await Promise.all(
    [circuit.stack(move.node), circuit.cell(move), circuit.stack(other.node)].map(middle),
  );
  const halfway = { id: 0, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const touch = await circuit.fingers();
  await touch("touchStart", { id: 0, ...from });
  await touch("touchMove", halfway);
  await touch("touchStart", halfway, { id: 1, ...brush });
  await touch("touchEnd", { id: 1, ...brush });
  await touch("touchMove", { id: 0, ...to });
  await expect(page.locator(".carried")).toBeVisible();
  await expect(circuit.stack(move.node)).toHaveAttribute("aria-pressed", "true");
  await touch("touchEnd");
  await expect(circuit.cell(move)).toHaveAccessibleName(/placed by you/);
});

test("a smaller size names what it would cut off, and asks nothing if that is nothing", async ({
  game,
  page,
}) => {
  const circuit = await at(game, "editor");
  await circuit.draw([
    [0, 2],
    [0, 1],
    [4, 1],
  ]);
  await circuit.button("Size and help").tap();
  await circuit.button("Shorter").tap();
  await circuit.button("Narrower").tap();
  const question = page.getByRole("dialog", { name: "Cut off the edge?" });
  await expect(question).toContainText("would lose an exit and one other tile");
  await question.getByRole("button", { name: "Cancel" }).tap();
  await expect(page.locator(".e-measure .count")).toHaveText(["5", "4"]);
  await circuit.button("Narrower").tap();
  await question.getByRole("button", { name: "Cut it off" }).tap();
  await circuit.button("Done").tap();
  await expect(circuit.board.getByRole("gridcell")).toHaveCount(16);
  await circuit.button("Undo").tap();
  await expect(circuit.cell({ x: 4, y: 2 })).toHaveAccessibleName(/exit/);
});

for (const [width, height] of [
  [568, 320],
  [320, 568],
]) {
  test(`at ${width} by ${height} every control of the last map and the largest board is in sight`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const circuit = await at(game, "", 35);
    /** @param {string} name of the button that leads on, once this screen has been checked */
    const checkThenTap = async (name) => {
      await expect(circuit.button(name)).toBeVisible();
      expect(await circuit.outOfSight(), `before ${name}`).toEqual([]);
      await circuit.button(name).tap();
    };
    await circuit.button(/^Play: /).tap();
    for (const name of ["Begin", "Pause", "Resume"]) await checkThenTap(name);
    await circuit.tap(campaign()[35].moves);
    await checkThenTap("All maps");

    await page.goto(`${game.url}#/circuit/editor`);
    await checkThenTap("Size and help");
    for (const name of ["Wider", "Wider", "Taller", "Taller", "Taller", "Done"]) await checkThenTap(name);
    await circuit.draw([
      [0, 2],
      [1, 2],
      [1, 0],
      [3, 0],
      [3, 2],
      [4, 2],
    ]);
    await circuit.button("Cache all").tap();
    await expect(page.locator(".stack")).toHaveCount(6);
    for (const name of ["Play-test", "Begin", "Pause"]) await checkThenTap(name);
  });
}
