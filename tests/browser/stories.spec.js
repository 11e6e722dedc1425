// Notables, cards, marks, the gods' quarrels and the report's scene.
import { edited } from "./support/edit.js";
import { DAY, HOUR, START, expect, inspect, newSave, test } from "./support/index.js";
import { Screen } from "./support/screen.js";

const villageOf = async (game) => JSON.parse(await game.stored()).game.village;
const firstNames = (save) => inspect(save).notables.map((name) => name.split(" ")[0]);
const [A, B] = [0, 1];

/** A story or a single card is dealt to the first two notables, who are bonded. */
function dealt(card, change = () => {}) {
  return edited(newSave(), ({ village }) => {
    const cast = village.notables.all.slice(0, 2).map(({ seed }) => seed);
    village.fate.question = { dilemma: "story", card, cast, due: 2 ** 32 - 1, stature: 100 };
    Object.assign(village.stores, { food: 10_000, wood: 10_000, gold: 10_000 });
    change(village);
  });
}

async function openCard(game, save) {
  const screen = new Screen(game.page);
  await game.open({ save });
  await game.page.locator(".plot:has(.face)").tap();
  return screen;
}

/** Gives an answer, and what stood on and under its button. */
async function answer(screen, label) {
  const shown = await screen.sheet.locator(".answer", { hasText: label }).innerText();
  await screen.tap(label);
  await expect(screen.sheet).toHaveCount(0);
  return shown.replace(/\s+/g, " ");
}

test.describe("an answer gives what it showed", () => {
  const figure = (shown, pattern) => Number(shown.match(pattern)[1].replace("−", "-"));
  const CASES = {
    "a price, and strangers": [
      "refugees",
      "Feed them",
      (shown, before, after) => {
        expect(before.stores.food - after.stores.food).toBe(100 * figure(shown, /(\d+) food/));
        expect(after.people.roll.length - before.people.roll.length).toBe(shown.match(/ joins/g).length);
      },
    ],
    "goods, favour and a felled wood": [
      "old_grove",
      "Fell it",
      (shown, before, after) => {
        expect(after.stores.wood - before.stores.wood).toBe(100 * figure(shown, /\+(\d+) wood/));
        const favour = ({ temple }) => Math.trunc((temple.favour.wild ?? 0) / 100);
        expect(favour(after) - favour(before)).toBe(figure(shown, /(−\d+) favour/));
        expect([shown.includes("trees are felled"), after.valley.ground.stumps.length]).toEqual([true, 1]);
      },
    ],
    "an effect that passes": [
      "lodgers",
      "Build partitions",
      (shown, _, after) => {
        const [{ change, until }] = after.fate.passing.filter(({ stat }) => stat === "rest");
        expect(shown).toMatch(new RegExp(`${change}%.* ${until - after.working_ticks} `));
      },
    ],
    "someone's leaving": [
      "summons",
      "Find the boots",
      (shown, before, after, names) => {
        expect(shown).toMatch(new RegExp(`${names[A]}.* leaves for good`));
        expect(after.people.roll.map(({ seed }) => seed)).not.toContain(before.notables.all[A].seed);
      },
    ],
    "a trait": [
      "hedge_fever",
      "Leave them to their feud",
      (shown, _, after, names) => {
        expect(shown).toContain(`${names[A]} gains the trait Driven`);
        expect(after.people.roll[A].traits).toContain("driven");
      },
    ],
    "a bond, and discontent": [
      "wedding",
      "Keep it small",
      (shown, before, after, names) => {
        expect(shown).toContain(`${names[A]} and ${names[B]} marry`);
        expect(after.notables.all[A].bond).toEqual(["married", before.notables.all[B].seed]);
        expect((after.temper.discontent - before.temper.discontent) / 100).toBe(
          figure(shown, /(\+\d+) discontent/),
        );
      },
    ],
    skill: [
      "scholar",
      "Hand her the broom",
      (shown, before, after) => {
        expect((after.people.roll[A].skill - before.people.roll[A].skill) / 100).toBe(
          figure(shown, /(\d+)% skill/),
        );
      },
    ],
  };
  for (const [kind, [card, label, check]] of Object.entries(CASES)) {
    test(kind, async ({ game }) => {
      const save = dealt(card);
      const shown = await answer(await openCard(game, save), label);
      check(shown, JSON.parse(save).game.village, await villageOf(game), firstNames(save));
    });
  }

  test("a third answer, which says who opened it", async ({ game }) => {
    const save = dealt("tinker", (village) => (village.people.roll[A].traits = ["shrewd", null]));
    const shown = await answer(await openCard(game, save), "Go through the list");
    expect(shown).toContain(`Because of ${firstNames(save)[A]}’s trait: Shrewd.`);
    expect(10_000 - (await villageOf(game)).stores.gold).toBe(100 * figure(shown, /(\d+) gold/));
  });

  test("a god's side, with a favour that lasts", async ({ game, page }) => {
    const screen = new Screen(page);
    await game.open({ save: dealt("foundling_calf"), route: "temple" });
    await expect(page.locator(".pantheon .quarrelling")).toHaveCount(1);
    await screen.tap(/^Two gods want/);
    expect(await answer(screen, "Put a bell on it")).toContain("−50% spoilage");
    await expect(screen.front).toContainText("You sided with The Harvest Mother against The Antlered One.");
    await expect(page.locator(".pantheon .sided")).toHaveCount(1);
    await screen.store("Food").tap();
    await expect(screen.sheet).toContainText(/Two gods want the same calf.*−50% spoilage/);
  });
});

test("a mark stands in the valley, tells its tale, and is in the biography", async ({ game, page }) => {
  const save = dealt("wedding");
  const [screen, names] = [await openCard(game, save), firstNames(save)];
  await answer(screen, "Keep it small");
  const tale = `${names[A]} married ${names[B]}`;
  await expect(page.locator(".landscape use[href='#v-mark-garland']")).toBeInViewport();
  await screen.tapPlot(/A wedding arch/);
  await expect(page.locator(".dock")).toContainText(tale);
  await screen.go("People");
  await screen.tap(new RegExp(`^${names[B]} Married to`));
  await expect(screen.card("So far")).toContainText(tale);
});

test("a story waits through days away, and ends when one of its cast is sent off", async ({ game, page }) => {
  const [screen, save] = [new Screen(page), dealt("hedge")];
  await game.open({ save, at: START + DAY, route: "people" });
  await expect(screen.card("What waits")).toContainText("The hedge");
  await screen.close();
  await screen.tap(new RegExp(`^${firstNames(save)[B]} `), "Notables");
  await screen.tap(/^Send away/);
  await screen.tap(/^Send away/);
  await screen.go("Village");
  await expect(screen.plot(/^Farm/)).toBeVisible();
  await expect(screen.plot(/^The hedge/)).toHaveCount(0);
});

for (const name of ["<img src=x> {b}", "مريم", "小雨"]) {
  test(`a notable renamed ${name} in mid-story is called that everywhere, as text`, async ({
    game,
    page,
  }) => {
    const [screen, save] = [new Screen(page), dealt("summons")];
    const [born] = firstNames(save);
    await game.open({ save, route: "people" });
    await screen.tap(new RegExp(`^${born} `), "Notables");
    await screen.tap("Rename");
    await screen.sheet.getByRole("combobox").selectOption("He");
    await screen.sheet.getByRole("textbox").fill(name);
    await screen.sheet.getByRole("textbox").press("Enter");
    await expect(screen.card("So far")).toContainText(name);
    await screen.close();
    await expect(page.getByRole("main")).not.toContainText(born);

    await game.reload();
    await screen.go("Village");
    await screen.tapPlot(/^A summons/);
    await expect(screen.sheet).toContainText("He will pay for him");
    await expect(screen.sheet).not.toContainText(born);
    expect(await answer(screen, "Find the boots")).toContain(name);
    await expect(page.getByRole("status").filter({ hasText: name })).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  });
}

test("the report opens on someone's face, and keeps its log folded", async ({ game, page }) => {
  const screen = new Screen(page);
  await game.open({ save: newSave(), at: START + 9 * HOUR });
  await expect(screen.sheet.locator(".vignette .face")).toBeInViewport();
  expect((await screen.sheet.innerText()).split(/\s+/).length).toBeLessThan(100);
  await expect(screen.sheet.locator(".entry").first()).toBeHidden();
  await screen.sheet.getByText("Everything that happened").tap();
  await expect(screen.sheet.locator(".entry").first()).toBeVisible();
});
