// The circuit under the valley.
import { CircuitPage, campaign } from "./support/circuit.js";
import { edited } from "./support/edit.js";
import { DAY, HOUR, START, expect, lab, newSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

const withMapsWon = (maps, save = newSave()) => lab(["win", "-", "--maps", maps], save);
const powered = async (game) => (await game.inspect()).powered;

test("a wired building has its gift, which shows above ground, until Undo takes it back", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: withMapsWon(1), route: "village/wires" });
  await screen.tapPlot(/^Cottages/);
  await screen.tap("Wire it for me");
  await expect(screen.plot(/^Cottages/)).toHaveAccessibleName(/lit by ember, number 1 to be served/);
  await screen.tap("Undo");
  await expect.poll(() => powered(game)).toEqual([]);
  await screen.tap("Wire it for me");
  await screen.tap("Valley");
  await expect(page.locator(".landscape [data-kind~=gifted]")).toHaveCount(1);
  expect(await powered(game)).toEqual(["cottages"]);
});

test("with no amperage a building goes short, and a map won below lights it", async ({ game, page }) => {
  const [screen, circuit] = [new Screen(page), new CircuitPage(page)];
  const wired = (save) =>
    edited(save, ({ village }) => {
      const [plot] = village.sites.cottages.plots;
      const isBeside = Math.abs(plot - village.valley.ground.shaft[0]) === 1;
      village.wires.laid = [[plot, ...village.wires.spare.splice(isBeside ? 0 : 1, 1)]];
    });
  await game.open({ save: wired(newSave()), route: "village/wires" });
  await expect(screen.front).toContainText("Short of current: cottages. The first needs 60 A more");
  await screen.go("Circuit");
  await circuit.begin();
  await circuit.tap(campaign()[0].moves);
  await expect.poll(() => powered(game)).toEqual(["cottages"]);
});

test("Qat sets a board for the node that is asked for, and winning brings it", async ({ game, page }) => {
  const [screen, circuit] = [new Screen(page), new CircuitPage(page)];
  await game.open({ save: newSave(), route: "village/wires" });
  await screen.tap("Ask Qat");
  await screen.tap("corner: up, right");
  await screen.tap("Set me a board");
  await circuit.begin();
  await circuit.tap(campaign()[0].moves);
  await expect(page.getByRole("main")).toContainText("corner: up, right");
  await page.evaluate(() => void (location.hash = "#/village/wires"));
  await expect(screen.front).toContainText("4 of 4 nodes spare");
});

test("a switch reads as a sentence, acts in an absence, and is in the report", async ({ game, page }) => {
  const screen = new Screen(page);
  const save = edited(withMapsWon(1), ({ village }) => village.wires.spare.push("switch15"));
  await game.open({ save, route: "village/wires" });
  await screen.tapPlot(/^Cottages/);
  await screen.tap("Lay switch");
  await screen.tap("Close");
  await expect(screen.front).toContainText("While it is winter, the current reaches the cottages.");
  await screen.tap("Valley");
  await screen.tapPlot(/^Cottages/);
  await expect(page.locator(".dock")).toContainText("While it is winter, the current reaches the cottages.");
  await expect(screen.button("Wire it for me")).toHaveCount(0);
  expect(await powered(game)).toEqual([]);
  await game.sleepUntil(START + 16 * HOUR);
  await expect(screen.sheet).toContainText(/winter came.*cottages/i);
  expect(await powered(game)).toEqual(["cottages"]);
  await game.sleepUntil(START + DAY);
  await expect.poll(() => powered(game)).toEqual([]);
});
