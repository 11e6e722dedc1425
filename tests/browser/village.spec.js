// The four screens, on villages that the lab made.
import {
  DAY,
  HOUR,
  MINUTE,
  START,
  advance,
  expect,
  inspect,
  newSave,
  test,
  unguarded,
} from "./support/index.js";
import { Screen } from "./support/screen.js";

const clock = (time) => new Date(time).toISOString().slice(11, 16);

test("the timer shows 4 minutes on leaving and 14 on returning 50 minutes later, under a report", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), at: START + 11 * MINUTE });
  await expect(screen.timer).toHaveText("4:00");
  await game.sleepUntil(START + 61 * MINUTE);
  await expect(screen.sheet).toContainText(/While you were away.*50 min · 4 ticks/s);
  await game.reload();
  await screen.tap("Back to the village");
  await expect(screen.timer).toHaveText("14:00");
  await game.reload();
  await expect(screen.sheet).toHaveCount(0);
});

test("a tick gives the food that the screen promised", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  for (const tick of [1, 2, 3]) {
    const before = Number(await screen.store("Food").locator("b").innerText());
    await screen.store("Food").tap();
    const promise = (await screen.sheet.getByText(/^Next tick/).innerText())
      .replace("Next tick ", "")
      .replace("−", "-");
    await screen.close();
    await game.setClock(START + tick * 15 * MINUTE);
    await expect.poll(async () => (await game.inspect()).working_ticks).toBe(12 + tick);
    await expect(screen.store("Food").locator("b")).toHaveText(String(before + Number(promise)));
  }
});

test("a full store names the waste and what it costs", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "village/list" });
  await screen.tap("One more at the farm");
  await screen.store("Food").tap();
  await expect(screen.sheet).toContainText(/The food store overflows.*up to [\d.]+ discontent a tick/s);
  const room = Number((await screen.sheet.getByText(/^of \d+$/).innerText()).slice(3));
  await screen.close();

  // Wake between two ticks that both fill the store.
  const save = await game.stored();
  const after = (ticks) => START + ticks * 15 * MINUTE;
  const isFull = (ticks) => inspect(advance(save, after(ticks))).stores.food === room;
  await game.sleepUntil(after([...Array(48).keys()].find((ticks) => isFull(ticks) && isFull(ticks + 1))));
  await expect(screen.sheet).toContainText(/The food store overflowed\. [\d.,]+ food went to waste/);
  await screen.tap("Back to the village");
  await expect(screen.store("Food")).toContainText("full");
  await screen.store("Food").tap();
  await expect(screen.sheet).toContainText(/wastes [\d.]+ food, and waste adds [\d.]+ discontent/);
});

test("a year before tools are needed, the village screen leads along their chain", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), at: START + DAY, route: "village/list" });
  await screen.tap("Back to the village");
  await expect(screen.card("Tools needed next year")).toContainText("a quarry, a mine and a smithy");
  await screen.tap("Build quarry", "Tools needed next year");
  await screen.place();
  await expect(screen.card("Tools needed next year")).toContainText("That takes a mine and a smithy");
});

test("a price stands on its button, and a refused one says why and changes nothing", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await screen.tap(/^Build$/);
  await expect(screen.button(/^Build/, "Quarry")).toHaveAccessibleName(/\d+ wood/);
  await screen.close();

  await screen.go("Temple");
  const before = await game.inspect();
  await expect(screen.card("Irrigation").locator("small.reason")).toHaveText(/Needs \d+ more blessings/);
  await unguarded(page);
  await screen.button(/^Enact/, "Irrigation").tap({ force: true });
  await expect(page.getByRole("status").filter({ hasText: /Needs \d+ more blessings/ })).toBeVisible();
  expect((await game.inspect()).digest).toBe(before.digest);
});

test("sending away and giving up ask first, and name the cost", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "people" });
  const before = await game.inspect();
  await page.locator(".person button").first().tap();
  await screen.tap("Send away");
  await expect(screen.sheet).toContainText(/\+\d+ gold.*leaves for good.*\+\d+ discontent/);
  await screen.tap("Cancel");
  await screen.close();

  await screen.tap("Menu");
  await screen.tap("Settings");
  await screen.tap("Give up");
  await expect(screen.sheet).toContainText(/cannot be undone.*\d+ legacy blessings/);
  expect((await game.inspect()).digest).toBe(before.digest);
  await screen.tap("Give up");
  await expect(screen.front).toContainText("It was given up.");
});

test("people are filtered, and many are assigned and trained at once", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave({ villagers: 60 }), route: "people" });
  await screen.front.getByLabel("Show").selectOption("Foragers");
  await screen.tap("Select several");
  await screen.tap("Select all listed");
  await screen.tap(/^Train \d+$/);
  await screen.tap("Train Miner");
  await screen.tap("Select all listed");
  await screen.tap(/^Assign \d+/);
  await screen.tap("Assign Diggers");
  await expect(screen.front).toContainText("Nobody fits that.");
  await screen.front.getByLabel("Show").selectOption("Diggers");
  await expect(screen.front).toContainText("Learning to be a miner");
});

test("the forecast names the first departure, and the village dies, is mourned and is founded again", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  let [save, at] = [newSave(), START];
  while (!inspect(save).safe_until) save = advance(save, (at += 12 * HOUR));
  const safeUntil = Date.parse(inspect(save).safe_until);
  await game.open({ save });
  await screen.tap("Back to the village");
  await expect(screen.card(/^Safe until/)).toContainText(clock(safeUntil));

  await game.sleepUntil(safeUntil);
  await expect(screen.sheet.locator(".entry", { hasText: "and left" })).toContainText(clock(safeUntil));
  await game.sleepUntil(at + 30 * DAY);
  await screen.tap("See what remains");
  for (const place of [0, 1]) await screen.front.locator("[aria-pressed]").nth(place).tap();
  for (const label of ["They go on", "Pack it", "Lower it down"]) await screen.tap(label);
  await expect(screen.card("How it ended")).toContainText("until nobody was left");
  await screen.tap("Found a new village");
  await screen.tap("Found it");
  await expect(screen.timer).toHaveText("1/3");
  await screen.tap("Menu");
  await screen.tap("Chronicle");
  await expect(screen.front).toContainText(/Past villages.*years/s);
});

test("calling winter holds the village, and staying up puts winter off by an hour", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await screen.tap(/^Next tick/);
  await screen.tap("One more hour");
  await expect(screen.sheet).toContainText(/Winter starts at .*00:00/);
  await screen.tap(/^Call/);
  await screen.close();
  await game.sleepUntil(START + 100 * DAY);
  await screen.tap("Back to the village");
  await screen.tap("End it");
  await expect(page.getByText("Spring, year 1")).toBeVisible();
  expect((await game.inspect()).working_ticks).toBe(12);
});

test("a routine visit to a village of 40 takes under ten taps", async ({ game, page }) => {
  const screen = new Screen(page);
  const save = newSave({ seed: 2, villagers: 40, bot: "keen", days: 1 });
  expect(inspect(save).villagers).toBeGreaterThanOrEqual(40);
  // By the year's end there is advice to take, a boon and a card.
  await game.open({ save, at: Date.parse(inspect(save).at) + 13 * HOUR, route: "village/list" });
  await screen.tap("Back to the village");
  // Those three also ask for a plot.
  const inPlace = screen.sheet.getByRole("group", { name: /^(?!Farm|Cottages|Woodlot)/ });
  const upgrades = inPlace.getByRole("button", { name: /^Upgrade/, disabled: false });
  const chores = [
    [screen.card(/^Safe/).locator(".link")],
    [screen.button(/^Choose this year.s boon/), screen.button(/^Choose/)],
    [
      screen.button(/They decide without you|It waits for your answer/),
      screen.sheet.locator(".answer").getByRole("button").last(),
    ],
    [screen.button(/^Build$/), upgrades.first()],
  ];
  for (const taps of chores) {
    const { digest } = await game.inspect();
    for (const button of taps) await button.tap();
    screen.taps += taps.length;
    await expect.poll(async () => (await game.inspect()).digest).not.toBe(digest);
  }
  await expect(screen.sheet).toHaveAccessibleName("Build");
  await expect(page.getByText(/this year.s boon|They decide without you|It waits for your/)).toHaveCount(0);
  expect(screen.taps).toBeLessThan(10);
});

test("a shorter night brings the first departure nearer, to the time that the lab gives", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await expect(screen.card(/^Safe/)).toHaveAccessibleName("Safe until Wed 08:45");
  await screen.tap(/^Next tick/);
  await screen.front.getByRole("combobox").last().selectOption({ index: 0 });
  await screen.close();
  await expect(screen.card(/^Safe/)).toHaveAccessibleName(/^Safe until Tue/);
  const told = await screen.card(/^Safe/).innerText();
  const later = advance(await game.stored(), START + DAY);
  expect(told).toContain(`Tue ${clock(Date.parse(inspect(later).safe_until))}`);
});

test("closing the Build sheet leaves the village scrolled as it was", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "village/list" });
  // A locator's own tap would scroll first.
  await screen.button(/^Build$/).evaluate((button) => button.focus({ preventScroll: true }));
  await page.keyboard.press("Enter");
  await screen.close();
  await expect(screen.button(/^Build$/)).toBeFocused();
  expect(await page.locator("main").evaluate((main) => main.scrollTop)).toBe(0);
});
