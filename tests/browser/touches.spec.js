// A touch does what was meant: a double tap acts once, and nothing moves under a finger.
import { expect, test as base } from "./support/index.js";
import { Finger } from "./support/finger.js";
import { TOUR } from "./support/screens.js";
import { Tour } from "./support/tour.js";

const test = base.extend({
  tour: async ({ game }, use) => use(new Tour(game)),
  finger: async ({ game, tour }, use) => use(new Finger(game, tour)),
});

const open = (save, route) => ({ open: { save, route } });
const press = (name) => ({ role: "button", name });
const LIST = "village/list";
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const card = (page, name) => page.getByRole("group", { name, exact: true });
const topOf = async (control) => (await control.boundingBox()).y;

async function begin({ tour, finger }, steps) {
  for (const step of steps) await tour.take(step);
  await finger.takeClock();
}

/** The tour's steps to a stop, from the page load before it. */
function stepsTo(legName, stopName) {
  const { stops } = TOUR.find(({ name }) => name === legName);
  const last = stops.findIndex(({ name }) => name === stopName);
  const steps = stops.slice(0, last + 1).flatMap((stop) => stop.steps);
  return steps.slice(steps.findLastIndex((step) => "open" in step));
}

test.describe("a double tap acts once", () => {
  const paste = { role: "field", name: /code/i, save: "mid-map" };
  const CASES = {
    Recruit: [/^Recruit/, open("wired-with-boards", "market"), press(/^Close/)],
    "a Build row": [/^Build Quarry/, open("young"), press("Build")],
    "Send away": [/^Send away/, open("young", "people"), press(/% · /)],
    "Import's Preview": ["Preview", open("young", "settings"), press(/^Import/), paste],
    "Call winter": [/^Call/, open("young", "settings")],
    Resume: ["Resume", open("mid-map", "circuit"), press("Pause")],
    advice: [/^Build the granary/, open("young")],
    "a boon": [/^Choose Dry stone/, open("young", LIST), press(/^Choose this year.s boon/)],
    "Build here": [/^Build here/, ...stepsTo("opening", "a plot for the farm")],
    "Clear it": [/^Clear it/, ...stepsTo("valley", "woods")],
    "a caravan's Buy": [/^Buy \d/, open("late", "market")],
    "an order's Cancel": [/^Cancel Sell wood/, open("late", "market")],
    "a map's Carry on": ["Carry on", ...stepsTo("maps", "a map to carry on")],
  };
  for (const [index, [title, [name, ...steps]]] of Object.entries(CASES).entries()) {
    test(title, async ({ page, tour, finger }) => {
      await begin({ tour, finger }, steps);
      const gap = [40, 120, 250][index % 3];
      // A wide button's middle may lie over a gap between the controls that follow it.
      const point = await finger.aim(button(page, name), title === "Resume" ? 0.25 : 0.5);
      const clicks = await page.evaluateHandle(() => {
        const clicks = [];
        document.addEventListener("click", ({ target }) => clicks.push(target.closest("button, a")), true);
        return clicks;
      });
      const { before, once, twice } = await finger.tapTwice(point, gap);
      expect(once).not.toEqual(before);
      expect(twice).toEqual(once);
      // A second purchase that happened to be refused would leave no other trace.
      expect(await clicks.evaluate((all) => all.filter(Boolean).length)).toBe(1);
    });
  }
});

test("a stepper counts twice, and a quick tap elsewhere acts", async ({ page, tour, finger }) => {
  await begin({ tour, finger }, [open("young", LIST)]);
  const more = await finger.aim(button(page, /^One more at the woodlot/));
  const temple = await finger.aim(page.getByRole("link", { name: "Temple" }));
  await finger.tapTwice(more, 40);
  await expect(card(page, "Woodlot")).toContainText("3/3");
  await finger.tap(temple);
  await expect(page).toHaveURL(/#\/temple$/);
});

test("a new control ignores a finger, however long it drums", async ({ page, tour, finger }) => {
  await begin({ tour, finger }, [open("young")]);
  await tour.take(press("Menu"));
  const guide = button(page, /^Guide/);
  const { x, y } = await guide.boundingBox();
  for (let taps = 0; taps < 4; taps++) {
    await finger.tap({ x: x + 60, y: y + 20 });
    await finger.wait(200);
  }
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Emberwire");
  await finger.tap(await finger.aim(guide));
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Guide");
});

test("the guard stops neither a scroll nor a screen reader", async ({ page, tour, finger }) => {
  await begin({ tour, finger }, [open("late")]);
  await tour.take({ go: "temple" });
  const god = button(page, /^Old Anvil/);
  const { x, y } = await god.boundingBox();
  await expect(god).toHaveCSS("pointer-events", "none");
  const before = await finger.state();
  await tour.take(press(/^Cast Bounty/));
  expect((await finger.state()).save).not.toBe(before.save);

  const device = await page.context().newCDPSession(page);
  for (const [type, up] of [
    ["touchStart", 0],
    ["touchMove", 40],
    ["touchMove", 120],
  ]) {
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 20, y: y + 20 - up }] });
  }
  await expect.poll(() => page.getByRole("main").evaluate((main) => main.scrollTop)).toBeGreaterThan(50);
});

test("a test's own taps wait for the guard", async ({ page, tour }) => {
  await tour.take(open("late", "market"));
  const orders = page.getByRole("button", { name: /^Cancel / });
  const count = await orders.count();
  for (let taps = 0; taps < 3; taps++) await orders.first().tap();
  await expect(orders).toHaveCount(count - 3);
});

test("a held key does not repeat onto the control that takes the focus", async ({ page, tour }) => {
  await tour.take(open("mid-map", "circuit"));
  await button(page, "Pause").focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "Resume")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await tour.settle();
  await expect(button(page, "Resume")).toBeVisible();
});

test.describe("nothing moves under a finger", () => {
  /** As in Safari. */
  const noAnchoring = (page) => page.addStyleTag({ content: "* { overflow-anchor: none }" });

  test("+ on the woodlot twice, a second apart, sends both there", async ({ page, tour, finger }) => {
    await begin({ tour, finger }, [
      open(),
      press(/^Skip the opening/),
      press("To the village"),
      press("List"),
    ]);
    await noAnchoring(page);
    const more = button(page, /^One more at the woodlot/);
    const point = await finger.aim(more);
    const top = await topOf(more);
    await finger.tapTwice(point, 1000);
    await expect(card(page, "Woodlot")).toContainText("3/3");
    // A scroll goes by whole pixels.
    expect(Math.abs((await topOf(more)) - top)).toBeLessThan(1);
  });

  const PLACES = {
    "a long screen": [/^Cast Hasten/, open("late", "temple")],
    "a screen too short to scroll": [/^One more at the dig/, open("young", LIST)],
    "a sheet": [/^One more hour/, open("young"), press(/Next tick/)],
  };
  for (const [place, [name, ...steps]] of Object.entries(PLACES)) {
    test(`on ${place}, as things come and go around it`, async ({ page, tour, finger }) => {
      await page.setViewportSize({ width: 390, height: 1800 });
      await begin({ tour, finger }, steps);
      await noAnchoring(page);
      await page.emulateMedia({ reducedMotion: "no-preference" });
      const control = button(page, name);
      /** Sets the heights of two blocks, one above the control's card and one below. */
      const surround = async (above, below) => {
        await control.evaluate(
          (element, heights) => {
            const group = element.closest("[role=group]");
            for (const [side, height] of Object.entries(heights)) {
              document.getElementById(side)?.remove();
              const style = `height:${height}px`;
              group[side](Object.assign(document.createElement("div"), { id: side, style }));
            }
          },
          { before: above, after: below },
        );
        await tour.settle();
      };
      await surround(90, 0);
      // Motion is back on for the slack's sake, which starts the sheet's rise again.
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
      const scrolls = (element) => {
        const { scrollHeight, clientHeight } = element.closest("[data-scroller]");
        return scrollHeight > clientHeight;
      };
      expect(await control.evaluate(scrolls)).toBe(place === "a long screen");
      const point = await finger.aim(control);
      const top = await topOf(control);
      await finger.tap(point);
      for (const [above, below] of [
        [200, 0],
        [200, 120],
        [0, 120],
        [0, 0],
      ]) {
        await surround(above, below);
        expect(Math.abs((await topOf(control)) - top), `${above} above, ${below} below`).toBeLessThan(2);
      }
      await finger.wait(4000);
      await expect(page.locator("[data-slack]")).toHaveCount(0);
    });
  }
});

test.describe("any control, tapped twice", () => {
  const SEED = Number(process.env.EMBERWIRE_SEED ?? 1);
  const SAMPLES = 4;
  /** Each kind, and a stop of the tour that has it. From there the walk goes wherever the taps lead. */
  const KINDS = {
    "a button": ["button", "grown", "village"],
    "a button in a sheet": ["button", "young", "build"],
    "a link": ["a", "young", "village"],
    "a switch": ["[role=switch], [aria-pressed]", "settings", "settings"],
    "a fold": ["summary", "maps", "every map won"],
    "a stepper": ["[data-quick] button, button[data-quick]", "young", "village"],
    "a plot": ["[role=gridcell]", "valley", "open ground"],
    "a board's cell": ["[role=gridcell]", "maps", "a map in progress"],
  };
  /** A picker is the browser's own, and covers the page. */
  const ANY = ":not(select, [type=file])";

  /** Whole numbers below a bound, by Lehmer's method. */
  function dice(seed) {
    let state = seed;
    const roll = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
    roll(1);
    return roll;
  }

  for (const [index, [kind, [selector, leg, stop]]] of Object.entries(KINDS).entries()) {
    test(`${kind}, and on from there (seed ${SEED})`, async ({ tour, finger }) => {
      const roll = dice(SEED * 100 + index);
      await begin({ tour, finger }, stepsTo(leg, stop));
      for (let sample = 0; sample < SAMPLES; sample++) {
        const fitting = await (
          await tour.controls()
        ).evaluateHandle(
          (all, selector) => all.filter((control) => control.matches(selector)),
          sample === 0 ? selector : ANY,
        );
        const count = await fitting.evaluate((all) => all.length);
        expect(count).toBeGreaterThan(0);
        const control = await fitting.evaluateHandle((all, place) => all[place], roll(count));
        const seen = await control.evaluateHandle((element) => {
          const seen = { name: element.ariaLabel ?? element.textContent, clicks: 0 };
          element.addEventListener("click", () => seen.clicks++);
          return seen;
        });
        const isQuick = await control.evaluate((element) => element.closest("[data-quick]") !== null);
        const point = await finger.aim(control);
        const { once, twice } = await finger.tapTwice(point, 40 + roll(211));
        const { name, clicks } = await seen.jsonValue();
        const isStillThere = await control.evaluate(
          (element, { x, y }) => element.contains(document.elementFromPoint(x, y)),
          point,
        );
        if (isQuick && (isStillThere || clicks === 2)) expect(clicks, name).toBe(2);
        else expect(twice, name).toEqual(once);
      }
    });
  }

  test("a backdrop", async ({ page, tour, finger }) => {
    await begin({ tour, finger }, [open("young"), press("Menu"), press(/^Almanac/)]);
    await finger.tapTwice({ x: 195, y: 10 });
    await expect(page.getByRole("dialog")).toHaveAccessibleName("Emberwire");
  });
});
