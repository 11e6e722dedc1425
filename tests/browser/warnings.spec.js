// Warnings by Periodic Background Sync. The test fires the event, as only a browser's own schedule otherwise would.
import { WHOLE } from "./support/browsers.js";
import { stored } from "./support/builds.js";
import { DAY, HOUR, START, advance, expect, inspect, newSave, test } from "./support/index.js";

test.use({ launchOptions: WHOLE, permissions: ["notifications"] });

const toggle = (page) => page.getByRole("switch", { name: "Warn me of trouble" }).tap();

/** What the worker shows if it is woken at that time. */
function wake(worker, now) {
  return worker.evaluate(async (now) => {
    const shown = [];
    self.registration.showNotification = async (_, { body }) => void shown.push(body);
    self.RealDate ??= Date;
    self.Date = class extends self.RealDate {
      constructor() {
        super(now);
      }
      static now = () => now;
    };
    let done;
    self.dispatchEvent(Object.assign(new Event("periodicsync"), { waitUntil: (work) => (done = work) }));
    await done;
    return shown;
  }, now);
}

test("a warning comes once, only when asked for, and never at night", async ({ game, page, context }) => {
  // Only an installed app may register.
  await page.addInitScript(() => void (PeriodicSyncManager.prototype.register = async () => {}));
  const save = advance(newSave(), START + DAY + 12 * HOUR);
  const leavesAt = Date.parse(inspect(save).safe_until);
  const leave = () => page.goto(new URL("/elsewhere", game.url).href);
  await game.open({ save });
  await stored(game);
  const [worker] = context.serviceWorkers();
  await leave();
  expect(await wake(worker, leavesAt - 1000)).toEqual([]);

  await game.open({ at: START + DAY + 12 * HOUR });
  await game.settings();
  await toggle(page);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("warnings")))).toBe(true);
  expect(await wake(worker, leavesAt - 1000), "while the game is in sight").toEqual([]);
  await leave();
  expect(await wake(worker, leavesAt - 2 * DAY), "too early").toEqual([]);
  expect(await wake(worker, leavesAt - (leavesAt % DAY) + 3 * HOUR), "at night").toEqual([]);
  const time = new Date(leavesAt).toISOString().slice(11, 16);
  expect(await wake(worker, leavesAt - 1000)).toEqual([
    expect.stringMatching(`will leave.* on Wed.* ${time}`),
  ]);
  expect(await wake(worker, leavesAt - 500), "a second time").toEqual([]);
});

test("in a tab, asking says that only the installed game can warn", async ({ game, page }) => {
  await game.open({ save: newSave(), route: "settings" });
  await stored(game);
  await toggle(page);
  await expect(page.getByRole("status").filter({ hasText: "Only the installed game" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Warn me of trouble" })).not.toBeChecked();
});
