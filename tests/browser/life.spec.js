// The shape of a life: trials, the timeline, the last night, an evening's pace and the Beacon.
import { edited } from "./support/edit.js";
import { DAY, HOUR, START, expect, inspect, newSave, test } from "./support/index.js";
import { fallen, lockedInStep } from "./support/lives.js";
import { Screen } from "./support/screen.js";

const gameOf = async (game) => JSON.parse(await game.stored()).game;

test("three trials are named from the start, and one is won by giving what it asks", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await screen.tap(/^Safe/);
  await screen.tap("Almanac");
  await expect(screen.sheet.getByText(/^Year \d: begins/)).toHaveText([/^Year 3/, /^Year 5/, /^Year 7/]);

  const save = edited(newSave(), ({ village }) => {
    village.working_ticks = 2 * 64 + 50;
    village.trials.order = ["levy", ...village.trials.order.filter((trial) => trial !== "levy")];
    Object.assign(village.stores, { gold: 50_000, food: 20_000, wood: 15_000, tools: 5000 });
  });
  await game.open({ save, route: "village/list" });
  await screen.tap(/^The Duke.s Levy/);
  await expect(screen.sheet).toContainText("Left alone: lost");
  await screen.tap(/^Give.*450 gold/);
  await expect(screen.sheet).toContainText("Left alone: won");
  expect((await game.inspect()).stores.gold).toBe(50);
  await screen.close();
  await game.sleepUntil(START + 4 * HOUR);
  expect((await gameOf(game)).village.trials.verdicts).toEqual([{ trial: "levy", is_won: true }]);
});

test("the timeline runs to the fall, and the village falls at that very tick", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await screen.tap(/^Safe/);
  await expect(screen.sheet).toContainText("From now to the fall.");
  const [day, time] = (await page.locator(".timeline li small").last().innerText()).split(" ");
  const days = ["Mon", "Tue", "Wed", "Thu", "Fri"].indexOf(day);
  const fall = Date.parse(`2027-01-11T${time}Z`) + days * DAY;
  await game.sleepUntil(fall - 1000);
  expect((await game.inspect()).alive).toBe(true);
  await game.sleepUntil(fall);
  expect((await game.inspect()).alive).toBe(false);
});

test("the last night survives a reload at each step, and its two found the next village", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: fallen() });
  await screen.tap("See what remains");
  await game.reload();
  await game.expectAccessible();
  const company = screen.front.locator("[aria-pressed]");
  for (const place of [0, 1, 2]) await company.nth(place).tap();
  const going = await screen.front.locator("[aria-pressed=true]").allInnerTexts();
  expect(going).toHaveLength(2);
  for (const [label, next] of [
    ["They go on", "What do they carry?"],
    ["Back", "Which two go on"],
  ]) {
    await screen.tap(label);
    await game.reload();
    await expect(screen.front).toContainText(next);
  }
  for (const place of [1, 2]) await company.nth(place).tap();
  for (const [label, next] of [
    ["They go on", "What do they carry?"],
    ["Pack it", "What is buried for Qat?"],
    ["Lower it down", "How it ended"],
  ]) {
    await screen.tap(label);
    await game.reload();
    await expect(screen.front).toContainText(next);
  }
  await screen.tap("Found a new village");
  await screen.tap("Found it");
  await expect(screen.plot(/^Ruins/)).toBeVisible();
  const notables = (await game.inspect()).notables.map((name) => name.split(" ")[0]);
  expect(notables).toEqual(expect.arrayContaining(going.map((text) => text.split(/\s/)[0])));
});

test("with only one evening, skipping alone reaches the last night", async ({ game, page }) => {
  const screen = new Screen(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  await screen.tap("Only one evening?");
  await screen.tap("Found it");
  await screen.tap("Skip the opening");
  await screen.tap("To the village");
  let [skips, ticks] = [0, 0];
  while ((await game.inspect()).alive) {
    if (await screen.sheet.isVisible()) await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Skip to the next decision" }).press("Enter");
    await expect.poll(async () => (await game.inspect()).ticks).toBeGreaterThan(ticks);
    [skips, ticks] = [skips + 1, (await game.inspect()).ticks];
  }
  expect(skips).toBeLessThan(40);
  await expect(screen.front).toContainText(/See what remains|Which two go on/);
});

test("a vigil held while away lights the Beacon, and the ending waits to be seen", async ({ game, page }) => {
  const [screen, save] = [new Screen(page), lockedInStep()];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open({ save, route: "village/wires" });
  await expect(screen.card(/^The Beacon.s lock/)).toContainText("They are in step.");
  await screen.tap("Kindle");
  await screen.tap("Kindle");
  await expect(screen.card("The vigil")).toContainText("Held for 0 of 48 ticks");
  await game.sleepUntil(Date.parse(inspect(save).at) + DAY + HOUR);
  await game.reload();
  await screen.tap("Back to the village");
  await expect(screen.sheet).toContainText("Qat was never the only one buried.");
  await expect(screen.sheet).toContainText((await game.inspect()).notables[0].split(" ")[0]);
  await game.expectAccessible();
  await screen.tap("Carry on");
  await game.reload();
  await expect(screen.sheet).toHaveCount(0);
  await expect(screen.button("Kindle")).toHaveCount(0);
  await screen.tap("Valley");
  await expect(page.locator(".landscape use[href='#v-rays']")).toHaveCount(1);
  expect((await gameOf(game)).legacy.ages_open).toBe(1);
});
