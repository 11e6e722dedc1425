// Posts, the build queue and a building's sheet.
import { edited } from "./support/edit.js";
import { MINUTE, START, expect, newSave, storedSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

const villageOf = async (game) => JSON.parse(await game.stored()).game.village;

test("+ takes the foragers, then an idle builder, then asks, and keeps the focus", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "village/list" });
  const count = (post) => screen.card(post).locator(".count");
  const free = Number((await screen.card("Foragers").innerText()).match(/(\d+) free/)[1]);
  const diggers = Number(await count("Diggers").innerText());
  const more = screen.button("One more at the dig");
  await more.focus();
  for (let moved = 1; moved <= free; moved += 1) {
    await page.keyboard.press("Enter");
    await expect(count("Diggers")).toHaveText(String(diggers + moved));
  }
  await expect(count("Builders")).toHaveText("1");
  await page.keyboard.press("Enter");
  await expect(count("Builders")).toHaveText("0");
  await expect(more).toBeFocused();

  await page.keyboard.press("Enter");
  await expect(screen.sheet).toContainText("Nobody is free.");
  await expect(screen.card("Woodlot")).toContainText("It would stand empty.");
  await screen.tap("Take one", "Woodlot");
  await expect(screen.sheet).toHaveAccessibleName(`Hands for the dig: ${diggers + free + 2}`);
  await expect(screen.button("Take one", "Woodlot")).toBeDisabled();
});

test("the queue keeps its times, and says when it will stop", async ({ game, page }) => {
  const screen = new Screen(page);
  const save = edited(newSave(), ({ village }) => {
    village.stores.wood = 10_000;
    const spare = village.people.roll.filter(({ post }) => post === "forager" || post === "digger");
    for (const villager of spare) villager.post = "builder";
    village.people.roll = village.people.roll.filter((each) => each.post !== "builder" || each === spare[0]);
  });
  await game.open({ save, route: "village/list" });
  await screen.build("Quarry");
  await screen.build("Granary");
  await expect(screen.card("Granary")).toContainText("will need a builder");
  const [, time] = (await screen.card("Quarry").innerText()).match(/ready about (\d\d:\d\d)/);
  const ready = Date.parse(`${new Date(START).toISOString().slice(0, 11)}${time}Z`);

  await game.sleepUntil(ready - MINUTE);
  expect((await villageOf(game)).queue).toHaveLength(2);
  await game.sleepUntil(ready);
  await expect(screen.sheet).toContainText(`${time}Finished: Quarry.`);
  await screen.tap("Back to the village");
  await expect(screen.card("Granary")).toContainText("needs a builder");
  await screen.tap("Find one", "Nobody is building");
  await screen.tap("Take one", "Farm");
  await screen.close();
  await expect(screen.card("Granary")).toContainText("ready about");
});

test("cancelling shows its refund, and asks once there is work to lose", async ({ game, page }) => {
  const screen = new Screen(page);
  const queueGranary = async () => {
    await screen.build("Granary");
    await screen.tap(/^Granary/);
  };
  await game.open({ save: newSave(), route: "village/list" });
  const { wood } = (await game.inspect()).stores;
  await queueGranary();
  const paid = wood - (await game.inspect()).stores.wood;
  await screen.tap(`Cancel and refund +${paid} wood`);
  await expect.poll(async () => (await game.inspect()).stores.wood).toBe(wood);
  await screen.close();

  await queueGranary();
  await game.setClock(START + 15 * MINUTE);
  await expect.poll(async () => (await villageOf(game)).queue[0].effort).toBeGreaterThan(0);
  await screen.tap("Cancel and refund");
  await expect(screen.sheet).toContainText(/It is \d+% built, and that work will be lost/);
  expect((await villageOf(game)).queue).toHaveLength(1);
  await screen.tap("Cancel and refund");
  await expect.poll(async () => (await villageOf(game)).queue).toEqual([]);
});

test("boarding up names the crew and the wires first", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("late"), route: "village/list" });
  const { digest } = await game.inspect();
  const { sites, people } = await villageOf(game);
  const crew = people.roll.filter(({ post }) => post === "farm").length;
  await screen.tap(/^Farm/, "Farm");
  await screen.tap("Board up");
  await expect(screen.sheet).toContainText(`Its ${sites.farm.wires} wires come off.`);
  await expect(screen.sheet).toContainText(`${crew} workers go from the farm back to foraging.`);
  expect((await game.inspect()).digest).toBe(digest);
  await screen.tap("Board up");
  await expect(screen.card("Boarded up")).toBeVisible();
  await screen.close();
  await expect(screen.button("Farm V (boarded up)")).toBeVisible();
});

test("boarding up a workplace that never had copper asks too", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "village/list" });
  const { digest } = await game.inspect();
  await screen.tap(/^Farm/, "Farm");
  await screen.tap("Board up");
  await expect(screen.sheet).toContainText("Work stops at the farm until it is opened again.");
  await expect(screen.sheet).toContainText("back to foraging.");
  expect((await game.inspect()).digest).toBe(digest);
});

test("pulling down a storehouse names the very goods that are lost", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("late"), route: "village/list" });
  const before = (await game.inspect()).stores;
  await screen.tap(/^Storehouse/);
  await screen.tap("Pull down");
  await expect(screen.sheet).toHaveAccessibleName("Pull down the storehouse?");
  const terms = await screen.sheet.innerText();
  await screen.tap("Pull down");
  await expect.poll(async () => (await game.inspect()).stores.wood).toBeLessThan(before.wood);
  const after = (await game.inspect()).stores;
  for (const good of ["wood", "stone", "ore", "tools", "cloth"]) {
    expect(terms).toContain(`${(before[good] - after[good]).toLocaleString("en-GB")} ${good}`);
  }
});

test("a Beacon cannot be kindled while Qat sleeps, and says so", async ({ game, page }) => {
  const screen = new Screen(page);
  const beacon = { level: 3, wires: 0, boarded: false };
  await game.open({
    save: edited(newSave(), ({ village }) => (village.sites.beacon = beacon)),
    route: "village/list",
  });
  await screen.tap(/^Beacon III/);
  await expect(screen.button("Kindle")).toBeDisabled();
  await expect(screen.button("Kindle")).toContainText("Qat");
});
