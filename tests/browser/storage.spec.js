// Storage that fails, saves that cannot be read, a second tab, and a panic.
import {
  DAY,
  GamePage,
  HOUR,
  SAVE_KEY,
  START,
  downloaded,
  expect,
  inspect,
  newSave,
  storedSave,
  test,
} from "./support/index.js";

const everything = (/** @type {GamePage} */ game) => game.page.evaluate(() => ({ ...localStorage }));
const notice = (/** @type {GamePage} */ game) => game.page.getByRole("region", { name: "Notices" });
const button = (/** @type {GamePage} */ game, /** @type {string} */ name) =>
  game.page.getByRole("button", { name, exact: true });

/** Exports from the notice, and gives the code. */
async function exportFromNotice(/** @type {GamePage} */ game) {
  await notice(game).getByRole("button", { name: "Export" }).tap();
  const code = await downloaded(button(game, "Download"));
  await button(game, "Close").tap();
  return code;
}

test("an old tab never overwrites a new one and offers to carry on, with none of what https brings", async ({
  game: old,
  context,
}) => {
  await context.addInitScript(() => {
    for (const name of ["locks", "serviceWorker", "storage", "clipboard", "share"])
      Reflect.deleteProperty(Navigator.prototype, name);
  });
  await old.open({ save: newSave() });
  await old.hide();
  const fresh = new GamePage(await context.newPage(), old.url);
  await fresh.open({ at: START + HOUR });
  await fresh.move("Newhaven");
  const entries = await everything(fresh);

  await old.setClock(START + HOUR + 1000);
  await old.show();
  await old.hide();
  await old.show();
  await old.page.keyboard.press("Escape");
  await old.page.keyboard.press("Escape");
  await expect(old.page.getByRole("dialog", { name: "Emberwire is open elsewhere" })).toBeVisible();
  expect(await everything(old)).toEqual(entries);

  await button(old, "Carry on here").tap();
  await expect(old.page.getByRole("heading", { name: "Newhaven" })).toBeVisible();
  await expect(button(fresh, "Carry on here")).toBeVisible();
  await old.move("Oldhaven");
  await fresh.page.close({ runBeforeUnload: true });
  expect(await old.stored()).toContain("Oldhaven");
});

test("when storage is full, backups give way before the save", async ({ game }) => {
  await game.open({ save: newSave() });
  await game.fillStorage();
  await game.move("A name longer than none");
  expect(await game.stored()).toContain("A name longer than none");
  await expect(notice(game)).toHaveText("");
});

test("a write that fails keeps the last save, says so, and offers an export", async ({ game, page }) => {
  await game.open({ save: newSave() });
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.includes("backup") && localStorage.removeItem(key)),
  );
  await game.fillStorage();
  const last = await game.stored();

  await game.move("A name longer than none");
  await expect(notice(game)).toContainText("Storage is full");
  await expect(page.locator("body")).not.toContainText(/saved/i);
  await game.expectAccessible();
  expect(await game.stored()).toBe(last);
  const { digest } = inspect(await exportFromNotice(game));
  expect(digest).not.toBe(inspect(last).digest);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.sleepUntil(START + 1000);
  await expect(notice(game)).toHaveText("");
  expect((await game.inspect()).digest).toBe(digest);
});

test("with storage blocked, the game plays from memory and says so", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    }),
  );
  await game.open();
  await expect(notice(game)).toContainText("plays from memory");
  await button(game, "Skip the opening").tap();
  await button(game, "Close").tap();
  await game.sleepUntil(START + HOUR);
  await expect(page.getByRole("dialog", { name: "While you were away" })).toBeVisible();
  await game.settings();
  expect(Date.parse(inspect(await exportFromNotice(game)).at)).toBe(START + HOUR);
});

test("a save that is cut short is kept, and the newest backup takes its place", async ({ game }) => {
  await game.open({ save: newSave() });
  await game.move("Newhaven");
  await game.hide();
  const whole = await game.stored();
  const cut = whole.slice(0, 1500);
  await game.store({ [SAVE_KEY]: cut });

  await game.open();
  await expect(notice(game)).toContainText("The backup from 11 Jan 2027, 09:00 has taken its place");
  expect((await game.inspect()).digest).toBe(inspect(whole).digest);
  expect(await downloaded(button(game, "Download the damaged save"))).toBe(cut);

  await notice(game).getByRole("button", { name: "Dismiss" }).tap();
  await game.reload();
  await game.settings();
  expect(await downloaded(button(game, "Download"))).toBe(cut);
  await expect(notice(game)).toHaveText("");
  await button(game, "Discard").tap();
  await game.page.getByRole("dialog").getByRole("button", { name: "Discard" }).tap();
  expect(Object.values(await everything(game))).not.toContain(cut);
});

test("a damaged save with no backup stays untouched until the player begins again", async ({ game }) => {
  const cut = newSave().slice(0, 1500);
  await game.store({ [SAVE_KEY]: cut });
  await game.open();
  await game.sleepUntil(START + HOUR);
  expect(await downloaded(button(game, "Download the save"))).toBe(cut);
  expect(await game.stored()).toBe(cut);
  await game.expectAccessible();

  await button(game, "Import").tap();
  await button(game, "Close").tap();
  await button(game, "Begin again").tap();
  await expect(button(game, "Gather food")).toBeVisible();
  expect((await game.inspect()).ticks).toBe(0);
  expect(Object.values(await everything(game))).toContain(cut);
});

test("a save from a newer version stays untouched, and asks for the update", async ({ game }) => {
  const newer = JSON.stringify({ ...JSON.parse(newSave()), version: 999 });
  await game.open({ save: newSave() });
  await game.store({ [SAVE_KEY]: newer });
  const entries = await everything(game);
  await game.open();
  await game.sleepUntil(START + DAY);
  expect(await downloaded(button(game, "Download the save"))).toBe(newer);
  await Promise.all([game.page.waitForEvent("load"), button(game, "Update now").tap()]);
  await expect(game.page.getByRole("dialog", { name: "Update Emberwire to carry on" })).toBeVisible();
  expect(await everything(game)).toEqual(entries);
});

test("a page that is killed in the middle of a map comes back to the same attempt", async ({
  game,
  context,
}) => {
  const save = storedSave("mid-map");
  await game.open({ save });
  const reopened = new GamePage(await context.newPage(), game.url);
  await reopened.open();
  expect(JSON.parse(await reopened.stored()).game.circuit).toEqual(JSON.parse(save).game.circuit);
});

for (const storage of ["working", "failing"]) {
  test(`with ${storage} storage, a panic shows the recovery page and writes nothing`, async ({
    game,
    page,
    faults,
  }) => {
    await game.open({ save: newSave() });
    if (storage === "failing") {
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      });
    }
    await game.move("Newhaven");
    const entries = await everything(game);

    // Leptos unwraps the result of this call, so the next screen panics as it is drawn.
    await page.evaluate(() => {
      const real = document.createElement;
      document.createElement = () => {
        document.createElement = real;
        throw new Error("No more elements");
      };
      location.hash = "#/people";
    });
    await expect(page.getByRole("alert")).toContainText("hit a fault");
    await expect(page.getByText(/What went wrong: panicked at/)).toBeVisible();
    await game.sleepUntil(START + HOUR);
    expect(await downloaded(button(game, "Export the save"))).toContain("Newhaven");
    expect(await everything(game)).toEqual(entries);

    await Promise.all([page.waitForEvent("load"), button(game, "Reload").tap()]);
    await game.started();
    faults.length = 0;
  });
}
