// The first ten minutes, as a new player would take them.
import { CircuitPage, campaign } from "./support/circuit.js";
import { HOUR, START, downloaded, expect, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

/** Each step, done by hand. The map is put off unless `winMap` is given. */
const steps = (screen, winMap) => [
  () => screen.tap("Gather food"),
  () => screen.tap("Place the farm").then(() => screen.place()),
  () => screen.tapPlot(/^Farm/).then(() => screen.tap("One more at the farm")),
  () => screen.tap("Place the woodlot").then(() => screen.place()),
  () => screen.tapPlot(/^The shaft/).then(() => screen.tap("One more at the dig")),
  winMap ?? (() => screen.tap("Not now")),
  async () => {
    if (!winMap) return screen.tap(/^Next$/);
    await screen.tap("Look underneath");
    await screen.tapPlot(/^Cottages/);
    await screen.front.locator(".node.beckon").first().tap();
    await expect(screen.front).toContainText("burns no wood");
  },
  () => screen.tap("Set my hours").then(() => screen.tap("These are my hours")),
  () => screen.tap("Read the forecast").then(() => screen.tap("Start the clock")),
];

test("a new player places, assigns, wins a map, lights a building and recruits by touch", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  const winMap = async () => {
    await screen.tap("Go down");
    const circuit = new CircuitPage(page);
    await circuit.begin();
    await circuit.tap(campaign()[0].moves);
    await page
      .locator("main")
      .getByRole("link", { name: /village/i })
      .or(circuit.button(/village/i))
      .tap();
  };
  await game.open();
  for (const [done, step] of steps(screen, winMap).entries()) {
    await expect(screen.timer).toHaveText(`${done + 1}/9`);
    await step();
  }
  await expect(screen.sheet).toContainText(/A tick every 15 minutes.*Come back (at|on) /s);
  await screen.tap("To the village");
  await expect(screen.timer).toHaveText("15:00");
  expect(screen.taps).toBeLessThan(20);

  const before = await game.inspect();
  await screen.go("Market");
  await screen.front
    .getByRole("button", { name: /^Recruit/, disabled: false })
    .first()
    .tap();
  await expect.poll(async () => (await game.inspect()).villagers).toBe(before.villagers + 1);
  expect(before).toMatchObject({ working_ticks: 12, powered: ["cottages"] });
});

test("the opening works at midnight, waits for hours, and survives a reload at every step", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  const midnight = START + 15 * HOUR;
  await game.open({ at: midnight });
  for (const [done, step] of steps(screen).entries()) {
    await expect(screen.timer).toHaveText(`${done + 1}/9`);
    await game.setClock(midnight + (done * HOUR) / 2);
    await game.reload();
    await expect(screen.timer).toHaveText(`${done + 1}/9`);
    await step();
  }
  await screen.tap("To the village");
  await expect(page.getByText("Winter · all is safe until 07:00")).toBeVisible();
  expect((await game.inspect()).working_ticks).toBe(12);
});

test("the opening can be skipped, and leaves a working village with goals", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open();
  await screen.tap("Skip the opening");
  await screen.tap("To the village");
  await screen.tap("List");
  await expect(screen.card("Farm")).toContainText("food/h");
  await expect(screen.card("Next goals")).toContainText("Build a quarry");
});

test("the first reminder is for the time that the player is told to come back", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open();
  await screen.tap("Skip the opening");
  const [, hours, minutes] = (await screen.card(/^A tick/).innerText()).match(/Come back at (\d\d):(\d\d)/);
  expect(await downloaded(screen.button("Remind me"))).toContain(`DTSTART:20270111T${hours}${minutes}00Z`);
  await expect(screen.sheet).toContainText(`Look in at ${hours}:${minutes}.`);
});

test("a quick village ticks every 5 seconds, and not while paused or hidden", async ({ game, page }) => {
  const screen = new Screen(page);
  const workingTicks = async () => (await game.inspect()).working_ticks;
  await game.open();
  await screen.tap("Only one evening?");
  await screen.front.getByLabel("Name").fill("<i>Þorp</i>");
  await screen.tap("Quick pace");
  await screen.tap("Found it");
  await screen.tap("Skip the opening");
  await screen.tap("To the village");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Þorp</i>");
  await game.setClock(START + 10_000);
  await expect.poll(workingTicks).toBe(14);

  await screen.tap(/^Pause/);
  await game.setClock(START + 25_000);
  await screen.tap("Play");
  await game.sleepUntil(START + HOUR);
  expect(await workingTicks()).toBe(14);
});

test("a long pause takes nothing from the times in the forecast", async ({ game, page }) => {
  const screen = new Screen(page);
  const readForecast = async () => {
    await screen.tap(/^Safe/);
    const text = await screen.sheet.innerText();
    await screen.close();
    return text;
  };
  await game.open();
  await screen.tap("Only one evening?");
  await screen.tap("Quick pace");
  await screen.tap("Found it");
  await screen.tap("Skip the opening");
  await screen.tap("To the village");
  await screen.tap(/^Pause/);
  const before = await readForecast();
  expect(before).toMatch(/The food store overflows in \d/);

  await game.setClock(START + HOUR);
  // Timers fire in order, so the page has read the clock by then.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 2000)));
  expect(await readForecast()).toBe(before);
});
