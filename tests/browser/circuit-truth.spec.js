// What the circuit's screens say is what happens, where only the page can show it.
import { CircuitPage, campaign, saveWithMapsWon } from "./support/circuit.js";
import { edited } from "./support/edit.js";
import { DAY, HOUR, MINUTE, START, expect, newSave, test, unguarded } from "./support/index.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const MIDNIGHT = START + 15 * HOUR;
/** Two straight wires, untitled. */
const FRIENDS_BOARD = "EWB1xe0mg31298g8m02006rsh65";

/**
 * Begins the map after so many.
 * @param {import("./support/index.js").GamePage} game
 * @param {number} mapsWon
 */
async function beginMap(game, mapsWon) {
  await game.open({ save: saveWithMapsWon(mapsWon), route: "circuit" });
  const circuit = new CircuitPage(game.page);
  await circuit.playNext();
  return circuit;
}

/** @param {CircuitPage} circuit */
async function takeThreeHints(circuit) {
  for (const told of ["A forced end. An arm", "only one node can go at", "place the"]) {
    await circuit.button(/^Hint/).tap();
    await expect(circuit.note).toContainText(told);
  }
}

test("Daily turns at midnight, and says for how long a begun board counts", async ({ game, page }) => {
  await game.open({ save: saveWithMapsWon(4, newSave({ at: MIDNIGHT - MINUTE })), route: "circuit/daily" });
  const [circuit, panel] = [new CircuitPage(page), page.locator(".hero")];
  await circuit.button("Play today’s board").tap();
  await circuit.begin();
  await circuit.button("Pause").tap();
  await circuit.button("Quit").tap();
  await expect(panel).toContainText("11 Jan 2027");
  await game.setClock(MIDNIGHT + 1000);
  await expect(panel).toContainText("12 Jan 2027");
  await circuit.button(/11 Jan 2027/).tap();
  await expect(panel).toContainText("counts towards your streak");
  await game.setClock(MIDNIGHT + DAY + MINUTE);
  await expect(panel).toContainText("does not mend a streak");
});

test("the third hint puts its node in hand, and the card then names the lower pay", async ({ game }) => {
  const circuit = await beginMap(game, 1);
  const [opening, first, second, ...rest] = campaign()[1].moves;
  await circuit.tap([opening]);
  await circuit.stack(second.node).tap();
  await takeThreeHints(circuit);
  await expect(circuit.stack(first.node)).toHaveAttribute("aria-pressed", "true");
  await expect(circuit.button(/^Hint/)).toContainText("all told");
  await circuit.cell(first).tap();
  await takeThreeHints(circuit);

  await circuit.button("Pause").tap();
  await circuit.button("Quit").tap();
  await circuit.button(/^Carry on: /).tap();
  await expect(circuit.card("The Long Way")).toContainText("The exit pays 30 A.");
  await circuit.button("Carry on").tap();
  await expect(circuit.stack(second.node)).toHaveAttribute("aria-pressed", "true");
  await circuit.tap([second, ...rest]);
  await expect(circuit.card("Map won")).toContainText("+30 A");
});

test("a hint on a stuck board is shown", async ({ game, page }) => {
  await game.open({ route: `circuit/${FRIENDS_BOARD}` });
  const circuit = new CircuitPage(page);
  await circuit.button("Play this board").tap();
  await circuit.begin();
  const save = edited(await game.stored(), ({ circuit }) => {
    Object.assign(circuit.open.attempt, { board: "cache: ─ │\nS╶ . X╴\n. . .", fuses: 0 });
    circuit.open.attempt.effort.millis = 0;
  });
  await game.open({ save, route: "circuit/workshop" });
  await circuit.begin();
  await circuit.tap([
    { node: "─", x: 0, y: 1 },
    { node: "│", x: 1, y: 0 },
  ]);
  await expect(circuit.note).toContainText("No fuse is left");
  await circuit.button(/^Hint/).tap();
  await expect(circuit.note).toHaveText(/^Too few fuses are left.*pause menu\.$/);
  await expect(circuit.note).toBeInViewport();
});

test("Retry on an untouched map says why not, and takes nothing", async ({ game }) => {
  const circuit = await beginMap(game, 2);
  const { amperage } = await game.inspect();
  await circuit.button("Pause").tap();
  await expect(circuit.button(/^Retry/)).toContainText("nothing to start again");
  await unguarded(game.page);
  await circuit.button(/^Retry/).tap({ force: true });
  await expect(circuit.card("Paused")).toBeVisible();
  expect((await game.inspect()).amperage).toBe(amperage);
});

test("the opening’s Go down leads to the first map, past a friend’s board", async ({ game, page }) => {
  await game.open({ route: `circuit/${FRIENDS_BOARD}` });
  const circuit = new CircuitPage(page);
  await circuit.button("Play this board").tap();
  await circuit.begin();
  const save = edited(await game.stored(), (saved) => (saved.opening = "map"));
  await game.open({ save, route: "village" });
  await page.locator(".coach").getByRole("button", { name: "Go down" }).tap();
  await expect(circuit.card("First Light")).toBeVisible();
  await page.evaluate(() => void (location.hash = "#/circuit/workshop"));
  await expect(circuit.button(/^Untitled board/)).toContainText("in progress");
});

test("a stroke runs on along wire that is already drawn", async ({ game, page }) => {
  await game.open({ route: "circuit/editor" });
  const circuit = new CircuitPage(page);
  for (const end of [2, 4]) {
    await circuit.draw([
      [0, 2],
      [end, 2],
    ]);
  }
  await expect(page.locator(".e-verdict")).toContainText("has power already");
});

test.describe("on a Dutch phone", () => {
  test.use({ locale: "nl-NL" });

  test("amperage is written one way above ground and below", async ({ game, page }) => {
    await game.open({ save: saveWithMapsWon(14), route: "circuit" });
    const written = (await game.inspect()).amperage.toLocaleString("nl-NL");
    expect(written).toContain(".");
    await expect(new CircuitPage(page).amperage).toContainText(written);
    await page.evaluate(() => void (location.hash = "#/village/wires"));
    await expect(page.getByRole("main")).toContainText(`of ${written} A drawn`);
  });
});
