// What the player is told and offered when a clock is wrong, storage is full or a game is replaced.
import { DAY, GamePage, HOUR, MINUTE, SAVE_KEY, START, advance } from "./support/index.js";
import { downloaded, expect, inspect, newSave, storedSave, test } from "./support/index.js";

const notice = (game) => game.page.getByRole("region", { name: "Notices" });
const sheet = (game) => game.page.getByRole("dialog");
const button = (game, name) => game.page.getByRole("button", { name, exact: true });
const dropBackups = (game) =>
  game.page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes("backup"))
      .forEach((key) => delete localStorage[key]),
  );

async function openSheet(game, title) {
  await game.settings();
  await game.page.getByRole("group", { name: title, exact: true }).getByRole("button").tap();
}

async function preview(game, text) {
  await openSheet(game, "Import");
  await sheet(game).getByRole("textbox").fill(text);
  await button(game, "Preview").tap();
}

test("a clock set back to 1970 is told, and putting it right costs nothing", async ({ game }) => {
  const save = newSave();
  await game.open({ save });
  await game.open({ at: DAY });
  await expect(notice(game)).toContainText(/The clock has gone back.*it is safe to put the clock right/s);
  await expect(button(game, "See it as it was")).toHaveCount(0);
  await game.expectAccessible();

  await game.open({ at: START + 10 * MINUTE });
  await expect(notice(game)).toHaveText("");
  expect((await game.inspect()).digest).toBe(inspect(save).digest);
});

test("a clock that ran ahead is told once it is put right, and the village is offered as it was", async ({
  game,
}) => {
  const save = newSave();
  await game.open({ save });
  await game.open({ at: START + 30 * DAY });
  expect((await game.inspect()).alive).toBe(false);
  await button(game, "Close").tap();

  await game.sleepUntil(START + HOUR);
  await expect(notice(game)).toContainText("as it was on 11 Jan 2027, 09:00");
  await button(game, "See it as it was").tap();
  await button(game, "Replace my game").tap();
  await expect(notice(game)).toHaveText("");
  expect((await game.inspect()).digest).toBe(inspect(advance(save, START + HOUR)).digest);
});

test("once the player trusts a clock that went back, absences count again", async ({ game }) => {
  await game.open({ save: newSave(), at: START - 400 * DAY });
  const { ticks } = await game.inspect();
  await button(game, "The clock is right").tap();
  await expect(sheet(game)).toContainText("Is it now 7 Dec 2025, 09:00?");
  await sheet(game).getByRole("button", { name: "The clock is right" }).tap();
  await expect(notice(game)).toHaveText("");
  await game.sleepUntil(START - 400 * DAY + HOUR);
  expect((await game.inspect()).ticks).toBe(ticks + 4);
});

test("with no room for a backup, an import waits until the player accepts the loss", async ({ game }) => {
  await game.open({ save: newSave() });
  await game.move("Oldhaven");
  await game.fillStorage();
  const before = await game.stored();
  await preview(game, newSave({ seed: 2, villagers: 40 }));
  await button(game, "Replace my game").tap();
  await expect(sheet(game)).toContainText(/nothing has been replaced.*Oldhaven is lost for good/s);
  expect(await game.stored()).toBe(before);
  await game.expectAccessible();

  await button(game, "Export it first").tap();
  expect(inspect(await downloaded(button(game, "Download"))).digest).toBe(inspect(before).digest);
  await button(game, "Close").tap();
  await button(game, "Replace it anyway").tap();
  await game.page.getByRole("link", { name: "People" }).tap();
  await expect(game.page.getByRole("main")).toContainText("40 people");
});

test("a backup that finds no room is told, and damage is told beside a failing save", async ({ game }) => {
  await game.open({ save: newSave() });
  const [key, backup] = await game.page.evaluate(() =>
    Object.entries(localStorage).find(([name]) => name.includes("backup")),
  );
  await dropBackups(game);
  await game.fillStorage(200);
  await game.sleepUntil(START + 10 * MINUTE);
  await game.settings();
  await expect(notice(game)).toContainText("No room for backups");
  await expect(game.page.getByText("Saved on this device")).toHaveCount(0);

  await game.store({
    filler: "",
    [key]: backup,
    [SAVE_KEY]: (await game.stored()).replace("forager", "forages"),
  });
  await game.fillStorage();
  await game.open({ at: START + 10 * MINUTE });
  await expect(notice(game)).toContainText(/Storage is full.*The save was damaged/s);
});

test("moves that could not be saved can be exported before another tab's game is taken", async ({
  game: old,
  context,
}) => {
  await old.open({ save: newSave() });
  await dropBackups(old);
  await old.fillStorage();
  await old.move("A name longer than none");
  await new GamePage(await context.newPage(), old.url).open();

  await expect(sheet(old)).toContainText("Your last moves were not saved");
  await sheet(old).getByRole("button", { name: "Export" }).tap();
  expect(advance(await downloaded(button(old, "Download")), START)).toContain("A name longer than none");
});

test("after a fall, every backup says that it has fallen", async ({ game }) => {
  await game.open({ save: newSave() });
  await game.sleepUntil(START + 10 * DAY);
  await openSheet(game, "Backups");
  await expect(button(game, /11 Jan 2027, 09:00.*by now: fell in year.*Before a long absence/)).toBeVisible();
  await expect(sheet(game)).not.toContainText("villagers");
});

test("a save that claims to be newer leaves the backups within reach", async ({ game }) => {
  await game.open({ save: newSave() });
  const before = await game.stored();
  await game.store({ [SAVE_KEY]: before.replace(/"version":\d+/, '"version":99') });
  await game.open();
  await expect(button(game, "Import")).toBeVisible();
  await button(game, "Backups").tap();
  await button(game, /Recent/).tap();
  await button(game, "Replace my game").tap();
  await expect(sheet(game)).toBeHidden();
  expect(await game.stored()).toBe(before);
});

test("a village's name never takes the place of a part of the preview", async ({ game }) => {
  await game.open({ save: newSave() });
  await game.move("present");
  const incoming = await game.stored();
  await game.move("Oldhaven");
  await preview(game, incoming);
  await expect(sheet(game)).toContainText(/present.*Maps won.*In place of Oldhaven.*Maps won/s);
});

test("carrying on from another tab rebuilds the board on screen", async ({ game: old, context }) => {
  await old.open({ save: storedSave("mid-map"), route: "circuit" });
  const board = await old.page.locator("#board").elementHandle();
  await new GamePage(await context.newPage(), old.url).open();
  await button(old, "Carry on here").tap();
  await expect.poll(() => board.evaluate((element) => element.isConnected)).toBe(false);
  await expect(old.page.locator("#board")).toBeAttached();
});
