// Export, import, backups, and the way onto a home screen.
import {
  DAY,
  HOUR,
  START,
  advance,
  downloaded,
  expect,
  inspect,
  lab,
  newSave,
  storedSave,
  test,
} from "./support/index.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const button = (/** @type {GamePage} */ game, /** @type {string | RegExp} */ name) =>
  game.page.getByRole("button", { name, exact: true });
const sheet = (/** @type {GamePage} */ game) => game.page.getByRole("dialog");
const notice = (/** @type {GamePage} */ game) => game.page.getByRole("region", { name: "Notices" });

async function openSheet(/** @type {GamePage} */ game, /** @type {string} */ title) {
  await game.settings();
  await game.page.getByRole("group", { name: title, exact: true }).getByRole("button").tap();
}

async function preview(/** @type {GamePage} */ game, /** @type {string} */ text) {
  await sheet(game).getByRole("textbox").fill(text);
  await button(game, "Preview").tap();
}

test("the code, the clipboard, the file and the share sheet all carry the game", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void Reflect.set(window, "shared", await data?.files?.[0].text());
  });
  const save = storedSave("late");
  await game.open({ save });
  await openSheet(game, "Export");
  await game.expectAccessible();
  const code = await sheet(game).getByRole("textbox").inputValue();
  expect(inspect(code)).toEqual(inspect(save));

  await button(game, "Copy").tap();
  await expect(sheet(game)).toContainText("The code is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  expect(await downloaded(button(game, "Download"))).toBe(code);
  await button(game, "Share").tap();
  await expect.poll(() => page.evaluate(() => Reflect.get(window, "shared"))).toBe(code);
});

test("copying works without the clipboard API, as over plain http", async ({ game, page }) => {
  await game.open({ save: newSave() });
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await openSheet(game, "Export");
  await button(game, "Copy").tap();
  await expect(sheet(game)).toContainText("The code is copied");
  expect(await clipboard.evaluate((real) => real.readText())).toBe(
    await sheet(game).getByRole("textbox").inputValue(),
  );
});

test("an import is previewed first, and the game that it replaces can be restored", async ({ game }) => {
  await game.open({ save: newSave({ seed: 7 }) });
  await game.move("Oldhaven");
  const [before, incoming] = [await game.stored(), storedSave("mid-map")];
  await openSheet(game, "Import");
  await preview(
    game,
    `On Monday you wrote:\r\n${lab(["export", "-"], incoming).replace(/.{1,60}/g, "> $&\r\n")}Thanks!`,
  );
  await expect(sheet(game)).toContainText("In place of Oldhaven");
  await expect(sheet(game)).toContainText(`${inspect(incoming).villagers} villagers`);
  await game.expectAccessible();
  expect(await game.stored()).toBe(before);

  await button(game, "Replace my game").tap();
  expect(await game.stored()).toBe(advance(incoming, START));

  await openSheet(game, "Backups");
  await button(game, /Oldhaven.*Before an import/).tap();
  await button(game, "Replace my game").tap();
  expect(await game.stored()).toBe(before);
});

test("a UTF-16 file is imported, and a name in it stays text", async ({ game, page }) => {
  const name = "<img src=x>村 قرية 🌾";
  await game.open({ save: newSave() });
  await game.move(name);
  const buffer = Buffer.from(`\ufeff${await game.stored()}\r\n`, "utf16le");
  await game.move("Other");
  await openSheet(game, "Import");
  await page.getByLabel("Or a file").setInputFiles({ name: "save.txt", mimeType: "text/plain", buffer });
  await expect(sheet(game).getByRole("group", { name, exact: true })).toBeVisible();
  await button(game, "Replace my game").tap();
  await expect(page.getByRole("heading", { name })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

test("what is not a save gets its own message, and the game is untouched", async ({ game, page }) => {
  await game.open({ save: newSave() });
  const before = await game.stored();
  const code = lab(["export", "-"], before);
  await openSheet(game, "Import");
  for (const [text, message] of [
    ["eggs\nmilk\n2 kg flour", "not an Emberwire save"],
    [code.slice(0, -40), "cut short"],
    [code.slice(0, 99) + (code[99] === "A" ? "B" : "A") + code.slice(100), "altered"],
    ['{"version":2,"cookies":12}', "another game"],
    [code.replace(/\d+/, "99"), "newer version"],
  ]) {
    await preview(game, text);
    await expect(sheet(game).getByRole("group", { name: "Not imported" })).toContainText(message);
    await expect(sheet(game)).toContainText("Your own game has not been touched");
  }
  await page
    .getByLabel("Or a file")
    .setInputFiles({ name: "film.mp4", mimeType: "video/mp4", buffer: Buffer.alloc(3_000_000) });
  await expect(sheet(game)).toContainText("too large");
  await game.expectAccessible();
  expect(await game.stored()).toBe(before);
});

test("the first move asks for storage that lasts", async ({ game, page }) => {
  await game.open({ save: newSave() });
  const asked = await page.evaluateHandle(() => {
    const asked = { times: 0 };
    navigator.storage.persist = async () => ++asked.times > 0;
    return asked;
  });
  await game.move("One");
  await game.move("Two");
  expect(await asked.jsonValue()).toEqual({ times: 1 });
});

test("a player who has neither installed nor exported is reminded, until they do", async ({ game, page }) => {
  await game.open({ save: newSave() });
  await game.sleepUntil(START + HOUR);
  await game.settings();
  await expect(notice(game)).toHaveText("");
  await game.sleepUntil(START + DAY);
  await game.settings();
  await expect(notice(game)).toContainText("Keep your village safe");

  const offer = await page.evaluateHandle(() => {
    const offer = { shown: false };
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (offer.shown = true) }),
    );
    return offer;
  });
  await notice(game).getByRole("button", { name: "Install" }).tap();
  expect(await offer.jsonValue()).toEqual({ shown: true });

  await notice(game).getByRole("button", { name: "Export" }).tap();
  await button(game, "Copy").tap();
  await expect(notice(game)).toHaveText("");
  await game.reload();
  await expect(notice(game)).toHaveText("");
});

test.describe("on an iPhone", () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) " +
      "AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1",
  });

  test("one tap copies the village, and one brings it into the installed app", async ({ game, page }) => {
    const save = newSave({ seed: 7 });
    await game.open({ save, route: "settings" });
    await button(game, /^Install/).tap();
    await expect(sheet(game)).toContainText("must be carried over");
    await button(game, "Copy my village").tap();
    await expect(sheet(game)).toContainText("The code is copied");

    await game.store({});
    await page.evaluate(() => localStorage.clear());
    await page.addInitScript(() => Reflect.set(navigator, "standalone", true));
    await game.open();
    await button(game, "Paste my village").tap();
    await expect.poll(async () => (await game.inspect()).digest).toBe(inspect(save).digest);
    await expect(notice(game)).toHaveText("");
  });
});
