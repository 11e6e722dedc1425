// The page's life and a clock that cannot be trusted. The lab, which is native, says what is right.
import {
  DAY,
  HOUR,
  MINUTE,
  SAVE_KEY,
  START,
  advance,
  expect,
  inspect,
  newSave,
  test,
} from "./support/index.js";

const TICK = 15 * MINUTE;

test("hiding the page saves, and so does leaving it", async ({ game, page }) => {
  await game.open({ save: newSave() });
  await game.setClock(START + MINUTE);
  await game.hide();
  expect(Date.parse((await game.inspect()).at)).toBe(START + MINUTE);

  await game.setClock(START + 2 * MINUTE);
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect(Date.parse((await game.inspect()).at)).toBe(START + 2 * MINUTE);
});

test("a tick that is watched is saved", async ({ game }) => {
  const save = newSave();
  await game.open({ save });
  await game.setClock(START + TICK);
  await expect.poll(async () => (await game.inspect()).ticks).toBe(inspect(save).ticks + 1);
});

for (const way of ["waking", "reloading"]) {
  test(`with 4 minutes left, ${way} 50 minutes later runs 4 ticks and leaves 14`, async ({ game }) => {
    const save = newSave();
    const [left, back] = [START + 11 * MINUTE, START + 61 * MINUTE];
    await game.open({ save, at: left });
    await game.hide();
    await game.setClock(back);
    await (way === "waking" ? game.show() : game.reload());

    const woken = await game.inspect();
    expect(woken.ticks - inspect(save).ticks).toBe(4);
    expect(Date.parse(woken.next_tick_at) - back).toBe(14 * MINUTE);
    expect(woken.digest).toBe(inspect(advance(save, back)).digest);
  });
}

test("a clock set back 3 days undoes nothing, and the next tick comes within 15 minutes", async ({
  game,
}) => {
  await game.open({ save: newSave(), at: START + 20 * MINUTE });
  const before = await game.inspect();
  const earlier = START - 3 * DAY;
  await game.sleepUntil(earlier);
  const after = await game.inspect();
  expect([after.ticks, after.stores, after.digest]).toEqual([before.ticks, before.stores, before.digest]);
  expect(Date.parse(after.next_tick_at) - earlier).toBe(10 * MINUTE);

  await game.setClock(earlier + TICK);
  await expect.poll(async () => (await game.inspect()).ticks).toBe(before.ticks + 1);
});

test.describe("in Berlin", () => {
  const zone = "Europe/Berlin";
  test.use({ timezoneId: zone });

  for (const [evening, morning] of [
    ["2027-03-27T22:00:00+01:00", "2027-03-28T07:00:00+02:00"],
    ["2027-10-30T22:00:00+02:00", "2027-10-31T07:00:00+01:00"],
  ]) {
    test(`winter ends at ${morning}, and each tick runs once`, async ({ game }) => {
      const [start, end] = [Date.parse(evening), Date.parse(morning)];
      const save = newSave({ at: start, zone });
      const before = inspect(save, zone);
      await game.open({ save, at: start });

      await game.sleepUntil(end - MINUTE);
      const asleep = await game.inspect(zone);
      expect([asleep.season, asleep.working_ticks]).toEqual(["winter", before.working_ticks + 3]);

      await game.sleepUntil(end);
      const awake = await game.inspect(zone);
      expect([awake.season, awake.working_ticks]).toEqual(["spring", before.working_ticks + 4]);
      expect(awake.ticks - before.ticks).toBe((end - start) / TICK);
      expect(awake.digest).toBe(inspect(advance(save, end, zone), zone).digest);
    });
  }
});

test("at rest one timer is set a second while visible, none while hidden, and nothing is written", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: START });
  await game.store({ [SAVE_KEY]: newSave() });
  await page.goto(game.url);
  await game.started();
  await page.clock.pauseAt(START + HOUR / 12);
  await page.clock.runFor(10_000);
  const calls = await page.evaluateHandle(() => {
    const calls = { setTimeout: 0, setInterval: 0, requestAnimationFrame: 0, setItem: 0 };
    for (const name of /** @type {(keyof typeof calls)[]} */ (Object.keys(calls))) {
      const owner = name === "setItem" ? Storage.prototype : window;
      const apply = (
        /** @type {Function} */ real,
        /** @type {unknown} */ self,
        /** @type {unknown[]} */ args,
      ) => {
        calls[name] += 1;
        return Reflect.apply(real, self, args);
      };
      Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
    }
    return calls;
  });

  await page.clock.runFor(30_000);
  expect(await calls.jsonValue()).toEqual({
    setTimeout: 30,
    setInterval: 0,
    requestAnimationFrame: 0,
    setItem: 0,
  });
  await game.hide();
  const onHiding = await calls.jsonValue();
  await page.clock.runFor(HOUR);
  expect(await calls.jsonValue()).toEqual({ ...onHiding, setTimeout: 30 });
});
