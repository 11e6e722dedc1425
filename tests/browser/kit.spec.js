// What the kit gives every screen: Back, drafts, words that are never stale, and sight in any colours.
import { GamePage, HOUR, MINUTE, START, expect, lab, newSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

test("tapping the current tab stays there, also after a sheet has been closed", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "village" });
  await screen.go("Market");
  await screen.tap("Menu");
  await screen.close();
  await screen.go("Market");
  await screen.tap("Menu");
  await expect(screen.sheet).toBeVisible();
  await expect(page).toHaveURL(/#\/market$/);
});

test("a field starts from the truth, Enter saves it, and a draft dies with its sheet", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  const name = page.getByLabel("Name", { exact: true });
  await game.open({ save: newSave() });
  await game.move("Oldhaven");
  await screen.tap("Rename");
  await name.fill("Cancelled");
  await screen.close();
  await screen.tap("Rename");
  await expect(name).toHaveValue("Oldhaven");
  await screen.tap("Save");
  await expect(screen.card("Oldhaven")).toBeVisible();

  await screen.tap("Rename");
  await name.fill("Newhaven");
  await name.press("Enter");
  await expect(screen.card("Newhaven")).toBeVisible();
});

test("a short look at another app across a tick interrupts nothing, and a long one keeps the place", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await screen.tap("Menu");
  await screen.tap("Guide");
  await page.getByLabel("Search").fill("winter");
  await game.setClock(START + 15 * MINUTE - 1000);
  await expect(screen.timer).toHaveText("0:01");
  const { ticks } = await game.inspect();

  await game.sleepUntil(START + 15 * MINUTE + 2000);
  expect((await game.inspect()).ticks).toBe(ticks + 1);
  await expect(screen.sheet).toHaveAccessibleName("Guide");

  await game.sleepUntil(START + HOUR);
  await screen.tap("Back to the village");
  await expect(page.getByLabel("Search")).toHaveValue("winter");
});

test("a button's words stay true after the browser has translated the page", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), route: "market" });
  await screen.tap(/^Wood.*gold/);
  const sellAll = screen.sheet.locator(".cards > .buttons").first().getByRole("button").last();
  const before = await sellAll.innerText();
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim())) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  });
  await screen.tap(/^Sell \d/);
  await expect(sellAll).not.toHaveText(before);
  await expect(sellAll).toContainText(`Sell ${(await game.inspect()).stores.wood}`);
});

test("the page behind a sheet is out of the keyboard's reach", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave() });
  await screen.tap("Menu");
  await expect(page.locator(".page")).toHaveAttribute("inert");
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.closest(".page"))).toBeNull();
  }
});

test("a refused import is in sight on a small phone on its side", async ({ game, page }) => {
  const screen = new Screen(page);
  await page.setViewportSize({ width: 568, height: 320 });
  await game.open({ save: newSave(), route: "settings" });
  await screen.tap(/^Import/);
  await screen.tap("Preview");
  await expect(screen.sheet.getByText("There is nothing to import")).toBeInViewport({ ratio: 1 });
});

test("the timer and the tabs grow with the text, and the timer's name holds what it shows", async ({
  game,
  page,
}) => {
  await game.open({ save: newSave() });
  const timer = page.getByRole("button", { name: "Next tick in 15 min 15:00" });
  const sizes = async () => [
    (await timer.boundingBox()).width,
    await page
      .getByRole("link", { name: "Market" })
      .evaluate((tab) => parseFloat(getComputedStyle(tab).fontSize)),
  ];
  const [ring, tab] = await sizes();
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const [largerRing, largerTab] = await sizes();
  expect(largerRing).toBe(2 * ring);
  expect(largerTab).toBeGreaterThan(1.4 * tab);
});

test("meters and the ring are seen in forced colours, and Light is never repainted", async ({
  game,
  page,
}) => {
  await game.open({ save: newSave() });
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], name);
  expect(await style("html", "colorScheme")).toMatch(/only/);
  await page.emulateMedia({ forcedColors: "active" });
  expect(await style(".store .meter i", "backgroundColor")).not.toBe(
    await style(".store", "backgroundColor"),
  );
  expect(await style(".timer", "backgroundImage")).toContain("conic-gradient");
});

test("a Dutch phone writes numbers one way, above ground and below", async ({ browser, host }) => {
  const context = await browser.newContext({ locale: "nl-NL" });
  const game = new GamePage(await context.newPage(), host.url);
  await game.open({ save: lab(["win", "-", "--maps", 36], newSave()), route: "circuit" });
  const amperes = /\d\.\d{3}\sA/;
  await expect(game.page.getByRole("main")).toContainText(amperes);
  await game.page.getByRole("link", { name: "Village" }).click();
  await new Screen(game.page).button("Wires").click();
  await expect(game.page.getByRole("main")).toContainText(amperes);
  await context.close();
});
