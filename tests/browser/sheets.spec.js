// Getting about: tabs, Back, sheets, the scene, the keyboard and the guide.
import { HOUR, advance, expect, inspect, newSave, storedSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

test("the five tabs are links, and Back retraces them past sheets that were closed", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "village" });
  const links = await page
    .getByRole("navigation")
    .getByRole("link")
    .evaluateAll((all) => all.map((link) => link.hash));
  expect(links).toEqual(["#/village", "#/people", "#/temple", "#/market", "#/circuit"]);
  await screen.go("Temple");
  await screen.go("Market");
  await screen.tap("Menu");
  await screen.close();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Temple");
});

test("a sheet closes by Back, by Escape, by a swipe and by a tap outside", async ({ game, page }) => {
  const screen = new Screen(page);
  const swipe = async () => {
    const title = screen.sheet.getByRole("heading").first();
    await title.hover();
    const { x, y } = await title.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 150, { steps: 4 });
    await page.mouse.up();
  };
  await game.open({ save: newSave(), route: "temple" });
  for (const close of [
    () => page.evaluate(() => history.back()),
    () => page.keyboard.press("Escape"),
    swipe,
    () => screen.sheet.tap({ position: { x: 195, y: 10 } }),
  ]) {
    await screen.tap("Menu");
    await expect(screen.sheet).toBeVisible();
    await close();
    await expect(screen.sheet).toHaveCount(0);
    await expect(page).toHaveURL(/#\/temple$/);
  }
});

test("Back closes stacked sheets one at a time", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "people" });
  await screen.tap("Menu");
  await screen.tap("Almanac");
  await page.evaluate(() => history.back());
  await expect(screen.sheet).toHaveAccessibleName("Emberwire");
  await page.evaluate(() => history.back());
  await expect(screen.sheet).toHaveCount(0);
  await expect(page).toHaveURL(/#\/people$/);
});

test("the village is played by keyboard alone, and a stepper keeps the focus", async ({ game, page }) => {
  const screen = new Screen(page);
  const tabTo = async (target) => {
    for (
      let presses = 0;
      presses < 60 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await game.open({ save: newSave(), route: "village/list" });
  await tabTo(screen.button("One fewer at the farm"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(screen.card("Farm")).toContainText("Empty: raises discontent");
  await tabTo(screen.button(/^Build$/));
  await page.keyboard.press("Enter");
  await tabTo(screen.button(/^Build/, "Quarry"));
  await page.keyboard.press("Enter");
  await expect(page.locator("[role=gridcell]:focus")).toHaveAccessibleName(/^Open ground, \+\d pips/);
  await page.keyboard.press("Enter");
  await tabTo(screen.button(/^Build here/));
  await page.keyboard.press("Enter");
  await expect(screen.card("Quarry")).toContainText("ready about");
});

test("the guide is searched, and its numbers are the game's", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "village/list" });
  await screen.tap("Menu");
  await screen.tap("Guide");
  await screen.sheet.getByLabel("Search").pressSequentially("Boarding wood");
  const wood = (await screen.card("Empty workplaces").innerText()).match(/costs (\d+) wood/)[1];
  await screen.tap(/^Close/);
  await screen.close();
  await screen.tap(/^Farm/, "Farm");
  await expect(screen.button("Board up")).toHaveAccessibleName(new RegExp(`\\b${wood} wood`));
});

test("the founding reopens with the present name, land and pace, and Enter founds", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  const [name, land] = [
    page.getByLabel("Name", { exact: true }),
    page.getByRole("combobox", { name: "Land" }),
  ];
  await game.open({ save: storedSave("dead") });
  await screen.tap("See what remains");
  await screen.tap("Found a new village");
  await expect(name).toHaveValue("");
  await name.fill("Highwater");
  await land.selectOption("Fen");
  await screen.tap(/^Quick pace/);
  await name.press("Enter");
  await expect(screen.sheet).toHaveCount(0);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Highwater");

  await screen.tap("Change my choices");
  await name.fill("Cancelled");
  await screen.tap(/^Real pace/);
  await screen.close();
  await screen.tap("Change my choices");
  await expect(name).toHaveValue("Highwater");
  await expect(land).toHaveValue("Fen");
  await expect(screen.button(/^Quick pace/)).toHaveAttribute("aria-pressed", "true");
});

test("a demand names the favour that a rival takes away, and that is what is taken", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  const favour = async (god) => {
    const standing = await screen.button(god, "The gods").locator("small").innerText();
    return parseInt(standing.replace("−", "-"));
  };
  const save = storedSave("young");
  await game.open({ save: advance(save, Date.parse(inspect(save).at) + 12 * HOUR), route: "temple" });
  await screen.close();
  const warning = await page.getByText(/−\d+ favour with/).innerText();
  const [, loss, rival] = warning.match(/−(\d+) favour with ([^.]+)\./);
  const before = await favour(rival);
  await screen.tap(/^Offer/);
  await expect(screen.button(/^Offer/)).toHaveCount(0);
  // Favour is shown without its fraction, which rounds the other way below zero.
  expect(Math.abs(before - loss - (await favour(rival)))).toBeLessThanOrEqual(1);
});
