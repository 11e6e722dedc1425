// Placing, moving and clearing on the map.
import { edited } from "./support/edit.js";
import { HOUR, START, expect, inspect, newSave, storedSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

const indexOf = async (plot) => Number((await plot.getAttribute("id")).replace("plot-", ""));

async function beginPlacing(screen, building) {
  await screen.tap(/^Build$/);
  await screen.tap(/^Build/, building);
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1280, 720],
]) {
  test(`a building stands where it was placed, with the pips shown, at ${width} by ${height}`, async ({
    game,
    page,
  }) => {
    const screen = new Screen(page);
    await page.setViewportSize({ width, height });
    await game.open({ save: newSave() });
    await beginPlacing(screen, "Quarry");
    const place = await indexOf(screen.plot(/^Open ground, \+2 pips/));
    await screen.tapPlot(/^Open ground, \+2 pips/);
    await expect(screen.card("Here: +2 pips")).toContainText("+2 from rock");
    await expect(screen.button(/^Build here/)).toBeInViewport();
    await screen.tap(/^Build here/);

    await game.sleepUntil(START + 3 * HOUR);
    await screen.close();
    expect((await game.inspect()).plots[place]).toBe("quarry");
    await screen.tapPlot(/^Quarry/);
    await expect(screen.front).toContainText("+2 from rock");
    await expect(screen.button("One more at the quarry")).toBeInViewport();
  });
}

test("a plot that will not do says why, and no slip or change of mind costs anything", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  const { digest } = await game.inspect();
  await beginPlacing(screen, "Granary");
  await screen.tapPlot(/^Farm/);
  await expect(screen.card("Not here")).toContainText("That plot is taken by the farm.");
  await expect(screen.button(/^Build here/)).toBeDisabled();
  await screen.tapPlot(/^Water/);
  await expect(screen.card("Not here")).toContainText(/water/i);
  await screen.plot(/ pips?,/).dblclick();
  await page.evaluate(() => history.back());
  await expect(screen.button(/^Build$/)).toBeVisible();
  await beginPlacing(screen, "Granary");
  await screen.tap("Cancel");
  expect((await game.inspect()).digest).toBe(digest);
});

test("an unfinished building moves for nothing", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await screen.build("Granary");
  const [from, { stores }] = [await indexOf(screen.plot(/^Granary/)), await game.inspect()];
  await screen.tapPlot(/^Granary/);
  await screen.tap("Move it, free");
  await screen.place();
  expect(await indexOf(screen.plot(/^Granary/))).not.toBe(from);
  expect((await game.inspect()).stores).toEqual(stores);
});

test("clearing a wood gives the timber on its button, and a plot", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  const before = await game.inspect();
  const place = await indexOf(screen.plot(/^Woods/));
  await screen.tapPlot(/^Woods/);
  const [, timber] = (await screen.button(/^Clear it/).innerText()).match(/\+(\d+)/);
  await screen.tap(/^Clear it/);
  await expect(screen.sheet).toBeVisible();
  await screen.tap(/^Clear it/);
  await expect(screen.card("Stumps")).toBeVisible();
  const after = await game.inspect();
  expect([after.plots[place], after.stores.wood]).toEqual(["", before.stores.wood + Number(timber)]);
});

test("a farm that woods hem in says so, and grows once one is cleared", async ({ game, page }) => {
  const screen = new Screen(page);
  const save = edited(newSave(), ({ village: { valley, sites } }) => {
    const beside = [-6, -1, 1, 6].map((step) => sites.farm.plots[0] + step);
    const { open, wood } = valley.ground;
    valley.ground.wood = [...wood, ...open.filter((plot) => beside.includes(plot))].sort((a, b) => a - b);
    valley.ground.open = open.filter((plot) => !beside.includes(plot));
  });
  await game.open({ save });
  await screen.tap(/^Build$/);
  await screen.tap(/^Upgrade Farm/);
  await expect(screen.card("Place the farm")).toContainText("No open plot will do.");
  const marked = await page.getByRole("gridcell", { name: /would do if it were cleared/ }).all();
  const farm = inspect(save).plots.indexOf("farm");
  for (const plot of marked) expect([1, 6]).toContain(Math.abs((await indexOf(plot)) - farm));
  await marked[0].tap();
  await screen.tap(/^Clear it/);
  await expect(screen.sheet).toBeVisible();
  await screen.tap(/^Clear it/);
  await expect(screen.button(/^Build here/)).toBeEnabled();
});

test("the arrow keys cross the valley, and a plot says where it is", async ({ game, page }) => {
  await game.open({ save: newSave() });
  const focused = page.locator("[role=gridcell]:focus");
  await page.getByRole("gridcell").first().focus();
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(focused).toHaveAccessibleName(/column 2, row 3$/);
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
});

test("a village of the first release is told once what is new, and has its gifts", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("late") });
  await screen.tapPlot(/^Your village has a valley/);
  await expect(screen.sheet).toContainText("nobody will leave");
  await screen.tap("To the valley");
  await game.reload();
  await expect(screen.plot(/^Smithy/)).toBeVisible();
  await expect(screen.plot(/^Your village has a valley/)).toHaveCount(0);
  const { villagers, stores } = inspect(storedSave("late"));
  expect(await game.inspect()).toMatchObject({
    villagers,
    stores,
    powered: expect.arrayContaining(["smithy"]),
  });
});
