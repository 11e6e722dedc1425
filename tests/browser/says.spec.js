// What every screen says, held against says/*.txt. After a change of wording, run with --update-snapshots.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "./support/index.js";
import { TOUR } from "./support/screens.js";
import { Tour } from "./support/tour.js";
import { layOutLike, readWords } from "./support/words.js";

/** @typedef {Map<string, string[]>} Script the lines at each stop */

const fileOf = (/** @type {string} */ leg) => fileURLToPath(new URL(`says/${leg}.txt`, import.meta.url));

/** @returns {Script} */
function load(/** @type {string} */ leg) {
  const text = fs.existsSync(fileOf(leg)) ? fs.readFileSync(fileOf(leg), "utf8") : "";
  const stops = text
    .split(/^## /m)
    .slice(1)
    .map((stop) => stop.trim().split(/\r?\n/));
  return new Map(stops.map(([name, ...lines]) => [name, lines]));
}

function print(/** @type {Script} */ script) {
  return [...script].map(([name, lines]) => `## ${name}\n${lines.join("\n")}\n`).join("\n");
}

/**
 * @param {Tour} tour
 * @param {import("./support/tour.js").Leg} leg
 */
async function listen(tour, leg) {
  const stored = load(leg.name);
  /** @type {Script} */
  const said = new Map();
  for await (const stop of tour.walk(leg)) {
    said.set(stop, layOutLike(await tour.readFront(readWords), stored.get(stop) ?? []));
  }
  return print(said);
}

for (const leg of TOUR) {
  test(`the screens say what they said: ${leg.name}`, async ({ game }, { config }) => {
    const said = await listen(new Tour(game), leg);
    if (["all", "changed"].includes(config.updateSnapshots)) fs.writeFileSync(fileOf(leg.name), said);
    expect(said).toBe(print(load(leg.name)));
  });
}

test("a leg can be walked again by its trail, with no names", async ({ game }) => {
  const leg = TOUR.find(({ name }) => name === "maps");
  const first = new Tour(game);
  const said = await listen(first, leg);
  const unnamed = (step) => ("name" in step ? { ...step, name: "no such name" } : step);
  const stops = leg.stops.map(({ name, steps }) => ({ name, steps: steps.map(unnamed) }));
  expect(await listen(new Tour(game, first.trail), { ...leg, stops })).toBe(said);
});

test("where lines break does not count, and a changed word does", () => {
  const model = ["Farm", "Build 35 wood", "Close"];
  expect(layOutLike(["Farm Build", "35wood", "Close"], model)).toEqual(model);
  expect(layOutLike(["Farm Build 36 wood", "Close"], model)).toEqual(["Farm", "Build 36 wood", "Close"]);
  expect(layOutLike(["Farm", "Close"], model)).toEqual(["Farm", "Close"]);
});
