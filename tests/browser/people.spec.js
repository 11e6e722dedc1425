// The roll, a villager's sheet, and choosing several at once.
import { edited } from "./support/edit.js";
import { MINUTE, expect, inspect, newSave, storedSave, test, unguarded } from "./support/index.js";
import { Screen } from "./support/screen.js";

/** The rows of the roll that are drawn. */
const rows = (page) => page.locator("main .person").getByRole("button");
const ticked = (page) => page.locator("main .person").getByRole("button", { pressed: true });
const show = (page, label) => page.getByRole("combobox", { name: "Show" }).selectOption({ label });
const sortBy = (page, label) => page.getByRole("combobox", { name: "Sort by" }).selectOption({ label });
const roll = async (game) => JSON.parse(await game.stored()).game.village.people.roll;
const crew = async (game, post) => (await roll(game)).filter((villager) => villager.post === post).length;

async function tick(page, ...places) {
  for (const place of places) await rows(page).nth(place).tap();
}

test("the roll is sorted, filtered and drawn a page at a time", async ({ game, page }) => {
  const screen = new Screen(page);
  const names = () => page.locator("main .person .title").allTextContents();
  await game.open({ save: storedSave("late"), route: "people" });
  const everyone = await roll(game);
  await expect(rows(page)).toHaveCount(15);
  await screen.tap(`Show more of ${everyone.length}`);
  await expect(rows(page)).toHaveCount(30);

  const byArrival = await names();
  await sortBy(page, "Name");
  await expect.poll(names).not.toEqual(byArrival);
  const firstNames = (await names()).map((name) => name.split(" ")[0]);
  expect(firstNames).toEqual(firstNames.toSorted());

  await show(page, "Smithy");
  await expect(rows(page)).toHaveCount(await crew(game, "smithy"));
  await expect(rows(page).filter({ hasNotText: "Smithy" })).toHaveCount(0);
});

test("those who were assigned from a filtered roll do not move again", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave({ villagers: 60 }), route: "people" });
  const [builders, diggers] = [await crew(game, "builder"), await crew(game, "digger")];
  await show(page, "Farm");
  await screen.tap("Select several");
  await tick(page, 0, 1, 2);
  await screen.tap("Assign 3");
  await screen.tap(/^Assign/, "Builders");
  await expect(screen.sheet).toHaveCount(0);
  await expect(ticked(page)).toHaveCount(0);

  await tick(page, 0, 1);
  await screen.tap("Assign 2");
  await expect(screen.sheet).toHaveAccessibleName("A post for 2 people");
  await screen.tap(/^Assign/, "Diggers");
  await expect.poll(() => crew(game, "digger")).toBe(diggers + 2);
  expect(await crew(game, "builder")).toBe(builders + 3);
});

test("a tick that the sort or the filter takes out of sight is not counted", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("late"), route: "people" });
  await screen.tap("Select several");
  await tick(page, 0, 1, 2, 3, 4, 5);
  await sortBy(page, "Name");
  await expect(ticked(page)).not.toHaveCount(6);
  await expect(screen.button(/^Assign/)).toHaveAccessibleName(`Assign ${await ticked(page).count()}`);
  await show(page, "Resting");
  await expect(ticked(page)).toHaveCount(0);
  await expect(screen.button(/^Assign/)).toHaveCount(0);
});

test("people are ticked one straight after another, and one is unticked as quickly", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("young"), route: "people" });
  await screen.tap("Select several");
  await tick(page, 0);
  await unguarded(page);
  const boxes = await Promise.all([1, 2, 3, 3].map((place) => rows(page).nth(place).boundingBox()));
  for (const { x, y } of boxes) await page.touchscreen.tap(x + 60, y + 20);
  await expect(ticked(page)).toHaveCount(3);
  await expect(screen.button(/^Assign/)).toHaveAccessibleName("Assign 3");
});

test("training many names the loss of skill, and asks before a great one", async ({ game, page }) => {
  const screen = new Screen(page);
  // With that boon, retraining is free.
  const dropBoon = ({ village: { fate } }) => fate.boons.splice(fate.boons.indexOf("journeymen"), 1);
  await game.open({ save: edited(storedSave("late"), dropBoon), route: "people" });
  const before = await roll(game);
  const losers = before.filter(({ profession, skill }) => profession !== "priest" && skill >= 100).length;
  await screen.tap("Select several");
  await screen.tap("Select all listed");
  await screen.tap(`Train ${before.length}`);
  await expect(screen.card("Priest")).toContainText(`${losers} people lose skill`);
  await screen.tap(/^Train/, "Priest");
  await expect(screen.sheet).toHaveAccessibleName(`Retrain ${before.length} people?`);
  await expect(screen.sheet).toContainText(new RegExp(`${losers} people lose skill.* from 100% to \\d+%`));
  await screen.tap("Cancel");
  expect(await roll(game)).toEqual(before);

  await screen.tap(/^Train/, "Priest");
  await screen.tap(/^Train/);
  await expect(screen.sheet).toHaveCount(0);
  await expect(ticked(page)).toHaveCount(0);
  expect(new Set((await roll(game)).map(({ profession }) => profession))).toEqual(new Set(["priest"]));
});

test("where retraining costs no skill, nothing says that it does", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("late"), route: "people" });
  await screen.tap("Select several");
  await tick(page, 0, 1);
  await screen.tap("Train 2");
  await expect(screen.card("Priest")).toBeVisible();
  await expect(screen.sheet).not.toContainText(/loses? skill/);
  await screen.tap(/^Train/, "Priest");
  await expect(screen.sheet).toHaveCount(0);
});

test("a novice is retrained without a question", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("young"), route: "people" });
  await screen.tap(/Novice farmer/);
  await screen.tap("Set profession");
  await expect(screen.sheet).toContainText("60% of the skill is lost");
  await screen.tap(/^Train/, "Mason");
  await expect(screen.card("Learning to be a mason")).toBeVisible();
});

test("sending someone away closes their sheet, and never says that it is too late", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("young"), route: "people" });
  const before = await game.inspect();
  await screen.tap(/^Sefa Dunn/);
  await screen.tap(/^Send away/);
  await expect(screen.sheet).toHaveAccessibleName("Send Sefa away?");
  const heard = await page.evaluateHandle(() => {
    const said = [];
    const listen = () => said.push(...[...document.querySelectorAll("h2")].map((title) => title.textContent));
    new MutationObserver(listen).observe(document.body, { subtree: true, childList: true });
    return said;
  });
  await screen.tap(/^Send away/);
  await expect(screen.sheet).toHaveCount(0);
  await expect(screen.card("Sefa Dunn")).toHaveCount(0);
  expect(await heard.jsonValue()).not.toContain("Too late");
  expect((await game.inspect()).villagers).toBe(before.villagers - 1);
});

test("a villager's sheet follows the game, and its buttons keep the focus", async ({ game, page }) => {
  const screen = new Screen(page);
  const save = storedSave("young");
  await game.open({ save, route: "people" });
  await screen.tap(/^Zev Thorne/);
  await expect(screen.sheet.locator(".sheet-body")).toBeFocused();
  await screen.button("Change post").focus();
  const tiredness = await screen.card(/^(Fatigue|Resting)$/).innerText();
  await game.setClock(Date.parse(inspect(save).next_tick_at) + MINUTE);
  await expect.poll(async () => (await game.inspect()).ticks).toBe(inspect(save).ticks + 1);
  await expect(screen.card(/^(Fatigue|Resting)$/)).not.toHaveText(tiredness, { useInnerText: true });
  await expect(screen.button("Change post")).toBeFocused();
});

test("a village with the best cottages is not told to upgrade them", async ({ game, page }) => {
  // A well beside them would add beds.
  await game.open({
    save: edited(storedSave("late"), ({ village }) => delete village.sites.well),
    route: "people",
  });
  await expect(new Screen(page).card(/people in \d+ beds/)).toContainText("cottages are at their top level");
});
