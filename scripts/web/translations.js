// Holds a translation against the English: what could not be said, what is missing, and what is out of date.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { TYPE, parse } from "@formatjs/icu-messageformat-parser";
import { LOCALES } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Messages} Messages */
/** @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Part */

const NUMBER_STYLES = [null, "signed", "two_digits", "ungrouped"];

/**
 * Every slot, however deep it lies.
 * @param {Part[]} parts
 * @returns {Exclude<Part, {type: TYPE.literal | TYPE.pound}>[]}
 */
function slotsIn(parts) {
  return parts.flatMap((part) => {
    if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
    return [
      part,
      ...("options" in part ? Object.values(part.options).flatMap(({ value }) => slotsIn(value)) : []),
    ];
  });
}

const slotsOf = (/** @type {string} */ text) => slotsIn(parse(text, { ignoreTag: true }));

/** What the code puts into a slot. */
const filling = (/** @type {Part} */ { type }) =>
  type === TYPE.number || type === TYPE.plural ? "number" : type === TYPE.select ? "choice" : "phrase";

/**
 * The English that a key translates. `building.farm.noun.dative` is a form of `building.farm.noun`.
 * @param {string} key
 * @param {Messages} english
 */
const sourceOf = (key, english) => english[key] ?? english[key.replace(/\.\w+$/, "")];

/**
 * @param {string} tag
 * @param {string} key
 * @param {string} text
 * @param {string} source
 * @returns {string[]}
 */
function faultsOf(tag, key, text, source) {
  const given = new Map(slotsOf(source).map((slot) => [slot.value, filling(slot)]));
  // A card is always told who its cast are.
  if (key.startsWith("card.")) {
    for (const part of ["a", "b"].filter((part) => given.has(part) || given.has(`${part}_is`))) {
      given.set(part, "phrase").set(`${part}_is`, "choice");
    }
  }
  const [slots, categories] = [slotsOf(text), new Intl.PluralRules(tag).resolvedOptions().pluralCategories];
  const faults = slots.flatMap((slot) => {
    const [name, form] = slot.value.split("__");
    if (given.get(name) !== (form ? "phrase" : filling(slot)))
      return `{${slot.value}} is not given as a ${filling(slot)}`;
    if (slot.type === TYPE.date || slot.type === TYPE.time) return `{${name}} cannot be a date`;
    if (slot.type === TYPE.number && !NUMBER_STYLES.some((style) => style === (slot.style ?? null))) {
      return `{${name}} has an unknown style`;
    }
    const lacking = slot.type === TYPE.plural ? categories.filter((each) => !(each in slot.options)) : [];
    return lacking.length > 0 ? `{${name}} has no case for ${lacking.join(", ")}` : [];
  });
  const shown = slotsOf(source).filter(({ type }) => type === TYPE.argument || type === TYPE.number);
  const dropped = shown.filter(({ value }) => !slots.some((slot) => slot.value.split("__")[0] === value));
  const isInCard = (/** @type {{value: string}} */ { value }) =>
    key.startsWith("card.") && ["a", "b"].includes(value);
  return [
    ...faults,
    ...dropped.filter((slot) => !isInCard(slot)).map(({ value }) => `{${value}} is left out`),
  ];
}

/**
 * What would throw, or say the wrong thing, in the page.
 * @param {string} tag
 * @param {Messages} translated
 * @param {Messages} english
 */
export function faults(tag, translated, english) {
  return Object.entries(translated).flatMap(([key, text]) => {
    const source = sourceOf(key, english);
    if (source === undefined || text === "") return [];
    try {
      const found = faultsOf(tag, key, text, source).filter(
        (fault) => key in english || !fault.endsWith("left out"),
      );
      return [...new Set(found)].map((fault) => `${key}: ${fault}`);
    } catch (error) {
      return `${key}: it is not ICU MessageFormat (${error instanceof Error ? error.message : error})`;
    }
  });
}

export const fingerprint = (/** @type {string} */ text) =>
  createHash("sha256").update(text).digest("hex").slice(0, 6);

const recordOf = (/** @type {string} */ tag) => new URL(`translated-from/${tag}.json`, LOCALES);

/**
 * For each key, a fingerprint of the English that it was translated from.
 * @param {string} tag
 * @returns {Messages}
 */
export const readRecord = (tag) =>
  fs.existsSync(recordOf(tag)) ? JSON.parse(fs.readFileSync(recordOf(tag), "utf8")) : {};

/** @type {(tag: string, record: Messages) => void} */
export const writeRecord = (tag, record) =>
  fs.writeFileSync(recordOf(tag), `${JSON.stringify(record, null, 2)}\n`);

/**
 * @param {Messages} translated
 * @param {Messages} english
 * @param {Messages} record
 */
export function gaps(translated, english, record) {
  const keys = Object.keys(english).filter((key) => english[key] !== "");
  return {
    missing: keys.filter((key) => !translated[key]),
    outdated: keys.filter((key) => translated[key] && record[key] !== fingerprint(english[key])),
    unused: Object.keys(translated).filter((key) => sourceOf(key, english) === undefined),
  };
}
