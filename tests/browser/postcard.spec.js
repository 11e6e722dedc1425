// A postcard's picture, and what its link does.
import fs from "node:fs";
import { AGENTS, asInstalled } from "./support/devices.js";
import { edited } from "./support/edit.js";
import { expect, inspect, newSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const villageOf = async (game) => JSON.parse(await game.stored()).game.village;
const LINK = "valley/77/fen";

/** How many colours a picture has, coarsely. It runs in the page. */
function countColours(picture) {
  const context = new OffscreenCanvas(108, 100).getContext("2d");
  context.drawImage(picture, 0, 0, 108, 135);
  return new Set(
    new Uint32Array(context.getImageData(0, 0, 108, 100).data.buffer).map((rgba) => rgba & 0xe0e0e0),
  ).size;
}

test("a postcard is a picture to share or save, and its link gives a friend the same valley", async ({
  game,
  page,
}) => {
  const screen = new Screen(page);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => void (window.shared = [files[0].type, text]);
  });
  await game.open({ save: newSave({ seed: 9, bot: "keen", days: 3 }) });
  await game.move("<b>Oak & $1</b>");
  const sender = await villageOf(game);
  await screen.tap("Menu");
  await screen.tap(/^Postcard/);
  const picture = screen.sheet.getByRole("img", { name: /^The valley of .?<b>Oak & \$1<\/b>/ });
  await expect(picture).toBeVisible();
  expect(await picture.evaluate(countColours)).toBeGreaterThan(25);
  await game.expectAccessible();
  const [download] = await Promise.all([page.waitForEvent("download"), screen.tap("Save")]);
  const png = fs.readFileSync(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1080,
    1350,
  ]);
  await screen.tap("Share");
  const [type, text] = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(type).toBe("image/png");

  await game.store({});
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${text.match(/http\S+/)[0]}).`);
  await screen.tap("Found a village there");
  await expect(screen.sheet).toHaveCount(0);
  const friend = await villageOf(game);
  expect([friend.valley.seed, friend.land, friend.valley.ground.shaft, friend.trials.order]).toEqual([
    sender.valley.seed,
    sender.land,
    sender.valley.ground.shaft,
    sender.trials.order,
  ]);
});

test("a link leaves a living village as it is, unless it is given up", async ({ game, page }) => {
  const [screen, save] = [new Screen(page), newSave()];
  await game.open({ save, route: LINK });
  await screen.close();
  await game.reload();
  await expect(screen.sheet).toHaveCount(0);
  expect((await game.inspect()).digest).toBe(inspect(save).digest);

  await game.open({ save, route: LINK });
  await screen.tap("Keep it for my next village");
  await expect(screen.sheet).toHaveCount(0);
  expect(await villageOf(game)).toEqual(JSON.parse(save).game.village);
  expect(JSON.parse(await game.stored()).game.kept_postmark).toEqual({ seed: 77, land: "fen" });

  await game.open({ save, route: LINK });
  await screen.tap(/^Give up/);
  await expect(screen.sheet).toContainText(/cannot be undone.*founded in the postcard’s valley/);
  await screen.tap(/^Give up/);
  await expect.poll(async () => (await villageOf(game)).valley.seed).toBe(77);
  expect(JSON.parse(await game.stored()).game.legacy.chronicle).toHaveLength(1);
});

test("a link that was cut short says so", async ({ game, page }) => {
  await game.open({ save: newSave(), route: LINK.slice(0, -2) });
  await expect(page.getByRole("status").filter({ hasText: "link is incomplete" })).toBeVisible();
});

test("a village founded from a postcard keeps the name and pace that were chosen", async ({ game, page }) => {
  await game.open();
  const save = edited(await game.stored(), ({ calendar, life }) => {
    calendar.pace = life.pace = "quick";
    life.name = "Oakhill";
  });
  await game.open({ save, route: LINK });
  await new Screen(page).tap("Found a village there");
  await expect.poll(async () => (await villageOf(game)).valley.seed).toBe(77);
  expect(JSON.parse(await game.stored()).game.life).toMatchObject({ name: "Oakhill", pace: "quick" });
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: AGENTS.iPhone });

  test("a link is copied in the browser, and pasted in the installed app", async ({ game, page }) => {
    const [screen, save] = [new Screen(page), newSave()];
    await game.open({ save, route: LINK });
    await screen.tap("Copy for the app");
    const link = await page.evaluate(() => navigator.clipboard.readText());

    await asInstalled(page);
    await game.open({ save });
    await screen.tap("Menu");
    await screen.tap(/^Postcard/);
    const field = screen.sheet.getByRole("textbox", { name: /Paste its link/ });
    await field.fill(link.slice(0, -2));
    await expect(screen.sheet).toContainText("link is incomplete");
    await field.fill(`Greetings from Oakhill: ${link}. Come soon!`);
    await screen.tap("Keep it for my next village");
    expect(JSON.parse(await game.stored()).game.kept_postmark).toEqual({ seed: 77, land: "fen" });
  });
});
