// The translations: which one is taken, changing it, and the checks on their files.
import { readMessages, servedTranslation, translationTags } from "../../scripts/web/catalogue.js";
import { faults, fingerprint, gaps } from "../../scripts/web/translations.js";
import { speaker } from "../../src/words/words.js";
import { goOffline, stored } from "./support/builds.js";
import { expect, inspect, newSave, test } from "./support/index.js";
import { brokenWords, misfits } from "./support/misfits.js";

const isCatalogue = (request) => /\/(app|words-[\w-]+)-\w+\.json$/.test(request.url);

for (const [locale, tag, name] of [
  ["de-AT", "de", "Deutsch"],
  ["ru-RU", "ru", "Русский"],
  ["zh-CN", "zh-Hans", "简体中文"],
]) {
  test.describe(`on a phone set to ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });
    const words = () => readMessages(tag);

    test("its language is fetched first, is marked as a machine's, and fits", async ({
      game,
      page,
      host,
    }) => {
      const fetched = [];
      host.intercept = (request) => void (isCatalogue(request) && fetched.push(request.url));
      await game.open({ save: newSave({ bot: "keen", days: 4 }) });
      expect(fetched[0]).toContain(`words-${tag}-`);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      for (const route of [
        "village",
        "village/list",
        "people",
        "temple",
        "market",
        "circuit",
        "chronicle",
        "settings",
      ]) {
        await page.evaluate((route) => void (location.hash = `#/${route}`), route);
        await expect(page.locator(".app")).toHaveAttribute("data-route", route.split("/")[0]);
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        expect(await page.evaluate(misfits), route).toEqual([]);
        expect(await page.evaluate(brokenWords), route).toEqual([]);
      }
      await expect(page.getByRole("combobox", { name: words()["ui.settings.language.label"] })).toHaveValue(
        name,
      );
      await expect(page.getByText("docs/words.md")).toBeVisible();
    });

    test("if the game cannot load, the page says so in that language", async ({ page, host }) => {
      host.intercept = (request, response) => isCatalogue(request) && response.writeHead(503).end();
      await page.goto(host.url);
      await expect(page.getByRole("alert")).toContainText(words()["page.not_loaded"]);
    });
  });
}

test("the language can be changed offline, lasts, and leaves the game as it was", async ({
  game,
  page,
  host,
}) => {
  const save = newSave();
  await game.open({ save, route: "settings" });
  await stored(game);
  await goOffline(game, host);
  await page.getByLabel("Language").selectOption("Русский");
  const inRussian = page.getByRole("combobox", { name: readMessages("ru")["ui.settings.language.label"] });
  await expect(inRussian).toBeVisible();
  await game.reload();
  await inRussian.selectOption("English");
  await expect(page.getByRole("link", { name: "Village" })).toBeVisible();
  expect((await game.inspect()).digest).toBe(inspect(save).digest);
});

test("a missing sentence is said in English, and a form falls back to the plain word", () => {
  const english = {
    farm: "farm",
    mill: "mill",
    at: "at the {place}",
    years: "{n, plural, one {# year} other {# years}}",
  };
  const russian = { farm: "ферма", "farm.at": "ферме", mill: "мельница", at: "на {place__at}", years: "" };
  const say = speaker(servedTranslation("ru", russian, english));
  const message = (key, values) => ({ message: { key, arguments: values } });
  expect(["farm", "mill"].map((key) => say(message("at", { place: message(key) })))).toEqual([
    "на ферме",
    "на мельница",
  ]);
  expect(say(message("years", { n: 2100 }))).toBe("21 years");
});

test("the check names what is faulty, missing, outdated and unused", () => {
  const english = { a: "{n, number} sheep", b: "Hello, {name}", c: "Changed", d: "New", e: "Fine" };
  const russian = { a: "{n, plural, one {#} other {#}}", b: "{imya}", c: "x", e: "{", gone: "x" };
  expect(faults("ru", russian, english)).toEqual([
    "a: {n} has no case for few, many",
    "b: {imya} is not given as a phrase",
    "b: {name} is left out",
    expect.stringContaining("e: it is not ICU"),
  ]);
  const record = Object.fromEntries(
    Object.entries({ ...english, c: "Old" }).map(([key, text]) => [key, fingerprint(text)]),
  );
  expect(gaps(russian, english, record)).toEqual({ missing: ["d"], outdated: ["c"], unused: ["gone"] });
  expect(translationTags()).toEqual(expect.arrayContaining(["de", "ru", "zh-Hans"]));
});
