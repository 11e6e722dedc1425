// Where phones and browsers differ, against stand-ins.
import { saveWithMapsWon } from "./support/circuit.js";
import { AGENTS, asInstalled, shareSheet } from "./support/devices.js";
import { DAY, START, downloaded, expect, inspect, newSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const BOARD = "EWB1xe0mg31298g8m02006rsh65";

const notice = (page) => page.getByRole("region", { name: "Notices" });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function openSheet(game, title) {
  await game.settings();
  await game.page.getByRole("group", { name: title, exact: true }).getByRole("button").tap();
}

async function openForecast(game, save) {
  await game.open({ save, route: "village" });
  await game.page
    .getByRole("button", { name: /Safe (for|until)/ })
    .first()
    .tap();
}

test.describe("in an installed iOS app", () => {
  test.use({ userAgent: AGENTS.iPhone });
  test.beforeEach(({ page }) => asInstalled(page));

  test("an export goes by the share sheet, and a failure is told", async ({ game, page }) => {
    const [screen, sheet, save] = [new Screen(page), await shareSheet(page), newSave()];
    await game.open({ save });
    await openSheet(game, "Export");
    await screen.tap("Share");
    await expect(screen.sheet).toContainText("Check that it arrived");
    await expect(screen.button("Download")).toHaveCount(0);
    expect(sheet.offered).toMatchObject([{ name: "emberwire-year-1.txt", type: "text/plain" }]);
    expect(inspect(sheet.offered[0].text)).toEqual(inspect(save));

    sheet.error = "NotAllowedError";
    await screen.tap("Share");
    await expect(screen.sheet).toContainText("Copy the code instead");
  });

  test("a damaged save goes by the share sheet, as plain text", async ({ game, page }) => {
    const sheet = await shareSheet(page);
    await game.store({ "emberwire.save": "{broken" });
    await game.open();
    await new Screen(page).tap("Download the save");
    const file = { name: "emberwire-unreadable.txt", type: "text/plain", text: "{broken" };
    await expect.poll(() => sheet.offered).toEqual([file]);
  });

  test("the recovery page shares the save, or else copies it", async ({ game, page, host }) => {
    const [sheet, save] = [await shareSheet(page), newSave()];
    await game.store({ "emberwire.save": save });
    host.intercept = (request, response) => request.url.endsWith(".wasm") && response.writeHead(503).end();
    await page.goto(host.url);
    sheet.error = "NotAllowedError";
    await page.getByRole("button", { name: "Export the save" }).tap();
    await expect(page.getByRole("status")).toContainText("Copy the save instead");
    expect(sheet.offered).toEqual([{ name: "emberwire-save.txt", type: "text/plain", text: save }]);
    await page.getByRole("button", { name: "Copy the save" }).tap();
    await expect(page.getByRole("status")).toContainText("Copied");
    expect(await clipboard(page)).toBe(save);
  });

  test("a reminder goes by the share sheet, with the way into Calendar", async ({ game, page }) => {
    const [screen, sheet] = [new Screen(page), await shareSheet(page)];
    await openForecast(game, newSave());
    await screen.tap("Remind me");
    await expect(screen.sheet).toContainText("tap it in Mail");
    expect(sheet.offered).toMatchObject([{ name: "emberwire-reminder.ics", type: "text/calendar" }]);
  });
});

test.describe("in Safari on an iPhone", () => {
  test.use({ userAgent: AGENTS.iPhone });

  test("the install steps say where Share is", async ({ game, page }) => {
    await game.open({ save: newSave(), route: "settings" });
    await new Screen(page).tap(/^Install/);
    await expect(page.getByRole("dialog")).toContainText("behind the … button");
  });

  test("a board's link is copied for the app, which opens it", async ({ game, page }) => {
    const forTheApp = page.getByRole("button", { name: "Copy for the app" });
    await game.open({ save: newSave(), route: `circuit/${BOARD}` });
    await forTheApp.tap();
    await expect(page.getByText("paste it in the circuit’s workshop")).toBeVisible();
    const link = await clipboard(page);

    await asInstalled(page);
    await game.open({ save: newSave(), route: "circuit/workshop" });
    await page.getByLabel("Paste").fill(link);
    await expect(page.getByRole("button", { name: "Play this board" })).toBeVisible();
    await expect(forTheApp).toHaveCount(0);
  });
});

test.describe("on Android", () => {
  test.use({ userAgent: AGENTS.androidChrome });

  test("an installed player is reminded to export, and not asked to carry over", async ({ game, page }) => {
    await asInstalled(page);
    await game.open({ route: "settings" });
    await expect(page.getByText("Saved on this device")).toBeVisible();
    await expect(notice(page)).toHaveText("");

    await game.open({ save: newSave() });
    await game.sleepUntil(START + DAY);
    await game.settings();
    await expect(notice(page)).toContainText("clearing the browser’s data can delete it");
  });

  for (const [watcher, added] of [
    [true, 0],
    [false, 1],
  ]) {
    test(`sheets add ${added} to the history if CloseWatcher is ${watcher}`, async ({ game, page }) => {
      const screen = new Screen(page);
      if (!watcher) await page.addInitScript(() => Reflect.deleteProperty(window, "CloseWatcher"));
      await game.open({ save: newSave(), route: "people" });
      const before = await page.evaluate(() => history.length);
      await screen.tap("Menu");
      await screen.tap("Almanac");
      // Escape is a computer's close request, as Back is Android's.
      await page.keyboard.press("Escape");
      await expect(screen.sheet).toHaveAccessibleName("Emberwire");
      await page.keyboard.press("Escape");
      await expect(screen.sheet).toHaveCount(0);
      expect(await page.evaluate(() => history.length)).toBe(before + added);
    });
  }
});

for (const [device, userAgent] of Object.entries(AGENTS)) {
  test.describe(device, () => {
    test.use({ userAgent });

    test("Settings offers vibration only if it works", async ({ game, page }) => {
      await game.open({ save: newSave(), route: "settings" });
      await expect(page.getByText("Tooltips")).toBeVisible();
      await expect(page.getByText("Vibration")).toHaveCount(device === "androidChrome" ? 1 : 0);
    });
  });
}

test("a share does not count as an export", async ({ game, page }) => {
  const screen = new Screen(page);
  await shareSheet(page);
  await game.open({ save: newSave() });
  await game.sleepUntil(START + DAY);
  await openSheet(game, "Export");
  await screen.tap("Share");
  await expect(screen.sheet).toContainText("Check that it arrived");
  await game.reload();
  await expect(notice(page)).toContainText("Keep your village safe");
});

test("a board that fails to share is copied, and one that is cancelled is not", async ({ game, page }) => {
  const [screen, sheet] = [new Screen(page), await shareSheet(page)];
  await page.addInitScript(() => {
    window.copied = [];
    navigator.clipboard.writeText = async (text) => void window.copied.push(text);
  });
  await game.open({ save: saveWithMapsWon(4), route: `circuit/${BOARD}` });
  await screen.tap("Build on it");
  await screen.tap("Share");
  for (const [tries, error] of ["AbortError", "NotAllowedError"].entries()) {
    sheet.error = error;
    await page.getByRole("button", { name: "Send link" }).tap();
    await expect.poll(() => sheet.offered.length).toBe(tries + 1);
  }
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => window.copied)).toEqual([sheet.offered[1].text]);
});

test("a reminder's UID is its village and time, and it comes with steps", async ({ game, page }) => {
  const screen = new Screen(page);
  const remind = async () => (await downloaded(screen.button("Remind me"))).match(/^UID:.+/m)[0];
  await openForecast(game, newSave({ seed: 1 }));
  const first = await remind();
  await expect(screen.sheet).toContainText("Some calendars drop the alert");
  await game.expectAccessible();
  await screen.tap(/^Close/);
  await game.setClock(START + 5000);
  expect(await remind()).toBe(first);
  await openForecast(game, newSave({ seed: 2 }));
  expect(await remind()).not.toBe(first);
});

test("dismissing the file picker leaves Import open, with its code", async ({ game, page }) => {
  await game.open({ save: newSave() });
  await openSheet(game, "Import");
  await page.getByRole("textbox").fill("eggs and milk");
  await page.getByLabel("Or a file").dispatchEvent("cancel", { bubbles: true });
  await new Screen(page).tap("Preview");
  await expect(page.getByRole("dialog")).toContainText("not an Emberwire save");
});

test("no field is small enough for iOS to zoom, and a drag cannot reload", async ({ game, page }) => {
  await game.open({ save: newSave() });
  for (const title of ["Export", "Import"]) {
    await openSheet(game, title);
    await expect(page.getByRole("dialog").getByRole("textbox")).toBeVisible();
    const sizes = await page
      .locator("input, select, textarea")
      .evaluateAll((fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  }
  for (const root of ["html", "body"]) {
    await expect(page.locator(root)).toHaveCSS("overscroll-behavior-y", "none");
  }
});

test("sound gets a new context after the page is hidden or interrupted", async ({ game, page }) => {
  const screen = new Screen(page);
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
  });
  const areClosed = () => page.evaluate(() => window.contexts.map((context) => context.state === "closed"));
  const makeSound = () => screen.tap("Menu").then(() => screen.close());
  await game.open({ save: newSave() });
  await makeSound();
  await expect.poll(areClosed).toEqual([false]);
  await game.sleepUntil(START);
  await makeSound();
  await expect.poll(areClosed).toEqual([true, false]);
  await page.evaluate(() => Reflect.defineProperty(window.contexts[1], "state", { value: "interrupted" }));
  await makeSound();
  await expect.poll(areClosed).toHaveLength(3);
});
