// Buying, selling, barter, caravans, recruits and standing orders: each does what its button says.
import { expect, storedSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

/** The numbers on a button, in order. */
async function figures(locator) {
  return (await locator.innerText()).match(/\d[\d,]*/g).map((figure) => Number(figure.replaceAll(",", "")));
}

/** Taps a button, and gives the stores that changed, each with its change in whole units. */
async function changesFrom(game, button) {
  const before = await game.inspect();
  await button.tap();
  await expect.poll(async () => (await game.inspect()).digest).not.toBe(before.digest);
  const { stores } = await game.inspect();
  const changes = Object.keys(stores).map((good) => [good, Math.round(stores[good] - before.stores[good])]);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

const orders = async (game) => JSON.parse(await game.stored()).game.village.market.orders;

test("a sale and a purchase move what their buttons say", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("young"), route: "market" });
  await screen.tap(/^Food/, "Food");
  const sell = screen.sheet.getByRole("button", { name: /^Sell/ }).nth(1);
  const [sold, proceeds] = await figures(sell);
  expect(await changesFrom(game, sell)).toEqual({ food: -sold, gold: proceeds });
  expect((await figures(sell))[0]).toBeLessThan(sold);

  const buy = screen.button(/^Buy/);
  const [bought, price] = await figures(buy);
  expect(await changesFrom(game, buy)).toEqual({ food: bought, gold: -price });
  const { food, gold } = (await game.inspect()).stores;
  await expect(screen.sheet).toContainText(new RegExp(`You have ${food} of \\d+, and ${gold} gold`));
});

test("barter swaps goods for goods, and is refused when there is no room", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("late"), route: "market" });
  await screen.tap(/^Wood/, /^Wood$/);
  await screen.sheet.getByRole("textbox").fill("1000");
  await expect(screen.button(/^For stone.*No room/)).toBeDisabled();
  await screen.sheet.getByRole("textbox").fill("100");
  const [cloth, gold] = await figures(screen.button(/^For cloth/));
  expect(await changesFrom(game, screen.button(/^For cloth/))).toEqual({ wood: -100, cloth, gold });
});

test("a caravan sells part of a lot, and buys what it wants", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("late"), route: "market" });
  const [lot] = await figures(screen.card(/wood for sale/));
  const buy = screen.button(/^Buy/, /wood for sale/);
  const [bought, price] = await figures(buy);
  expect(await changesFrom(game, buy)).toEqual({ wood: bought, gold: -price });
  expect((await figures(screen.card(/wood for sale/)))[0]).toBe(lot - bought);

  const sell = screen.button(/^Sell/, /food wanted/);
  const [sold, , proceeds] = await figures(sell);
  expect(await changesFrom(game, sell)).toEqual({ food: -sold, gold: proceeds });
});

test("a caravan leaves when it said that it would", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("late"), route: "market" });
  const heading = page.getByRole("heading", { name: /^Caravan/ });
  const [time] = (await heading.innerText()).match(/\d\d:\d\d/);
  const leaves = Date.parse(`${(await game.inspect()).at.slice(0, 10)}T${time}:00Z`);
  await game.sleepUntil(leaves - 1000);
  await screen.close();
  await expect(heading).toBeVisible();
  await game.setClock(leaves);
  await expect(heading).toHaveCount(0);
  await expect(screen.card(/for sale|wanted/)).toHaveCount(0);
});

test("a recruit takes the last bed, and the next is refused with the reason", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: storedSave("young"), route: "market" });
  const hire = screen.button(/^Recruit/, "Ada Barrow");
  const [price] = await figures(hire);
  expect(await changesFrom(game, hire)).toEqual({ gold: -price });
  await expect(screen.card("Ada Barrow")).toHaveCount(0);
  await expect(screen.button(/^Recruit.*No bed is free/)).toBeDisabled();
  await screen.go("People");
  await expect(screen.card("Ada Barrow")).toBeVisible();
});

test("a standing order is refused without a slot, and set once one is free", async ({ game, page }) => {
  const screen = new Screen(page);
  const level = (name) => screen.sheet.getByRole("combobox", { name });
  await game.open({ save: storedSave("late"), route: "market" });
  await screen.tap(/^Wood/, /^Wood$/);
  await level("Buy below").selectOption("25% full");
  await expect(screen.sheet.getByRole("status")).not.toBeEmpty();
  await expect(level("Buy below")).toHaveValue("Never");

  await level("Sell above").selectOption("Never");
  await level("Buy below").selectOption("25% full");
  await screen.close();
  await expect(screen.card("Sell wood above 90%")).toHaveCount(0);
  expect(await orders(game)).toContainEqual({ buy_below: ["wood", 25] });
  await screen.tap(/^Cancel/, "Buy wood below 25%");
  await expect(page.getByRole("heading", { name: /^Standing orders/ })).toContainText("6 of 7");
  expect(await orders(game)).not.toContainEqual({ buy_below: ["wood", 25] });
});
