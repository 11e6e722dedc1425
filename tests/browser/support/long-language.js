// A made-up language, 40% longer than English and with no plain letter in it. Whatever a screen still says
// in plain letters did not come from the catalogue, and whatever overflows cannot stretch.
import fs from "node:fs";
import {
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  parse,
} from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { readMessages, servedCatalogue } from "../../../scripts/web/catalogue.js";
import { ROOT } from "./lab.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒğĥíĵķľḿñóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĽḾÑÓṔɊŔŠŤÚṼŴẊÝŽ";
/** The share of a word's letters that is added to it. With spaces and digits, that makes 40%. */
const GROWTH = 0.53;
/** Greek has English's plurals, and its "and" has no plain letter. */
const LANGUAGE = "el";

/** @param {string} word */
function stretch(word) {
  const accented = [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
  return accented + accented.slice(0, Math.round(word.length * GROWTH)).toLowerCase();
}

/** @param {import("@formatjs/icu-messageformat-parser").MessageFormatElement[]} parts changed in place */
function translate(parts) {
  for (const part of parts) {
    if (isLiteralElement(part)) part.value = part.value.replace(/[a-z]+/gi, stretch).replaceAll("'", "’");
    if (isPluralElement(part) || isSelectElement(part)) {
      for (const { value } of Object.values(part.options)) translate(value);
    }
  }
  return parts;
}

export function longCatalogue() {
  const english = Object.entries(servedCatalogue(readMessages()).messages);
  const long = english.map(([key, text]) => [key, printAST(translate(parse(text, { ignoreTag: true })))]);
  return { language: LANGUAGE, messages: Object.fromEntries(long) };
}

/**
 * From its next load on, the page gets the long language for its catalogue. The swap is made in the page,
 * because the service worker would refuse a file that is not the build's, and answer from its cache.
 * @param {import("@playwright/test").Page} page
 */
export function useLongLanguage(page) {
  return page.addInitScript((catalogue) => {
    const realFetch = window.fetch;
    window.fetch = (address, options) =>
      address === document.querySelector("meta[name=catalogue]")?.getAttribute("content")
        ? Promise.resolve(new Response(catalogue))
        : realFetch(address, options);
  }, JSON.stringify(longCatalogue()));
}

/**
 * Every visible text, label and title with a plain letter in it, apart from proper names and dates.
 * @param {import("@playwright/test").Page} page
 * @param {string[]} [typed] what else may stand there, such as a name that the test gave
 */
export async function plainEnglish(page, typed = []) {
  const known = new Set(["Emberwire", ...properNames(), ...(await page.evaluate(dateWords))]);
  const isPlain = (/** @type {string} */ text) => {
    const words = typed.reduce((rest, each) => rest.replaceAll(each, " "), text).match(/[a-z]+/gi) ?? [];
    return words.some((word) => !known.has(word));
  };
  return [...new Set(await page.evaluate(visibleTexts))].filter(isPlain);
}

/** Of people and villages, from the core's own lists. */
function properNames() {
  const source = fs.readFileSync(`${ROOT}crates/core/src/names.rs`, "utf8");
  const list = (/** @type {string} */ name) =>
    source.match(`const ${name}: &str =\\s*"([^"]*)"`)[1].match(/\w+/g);
  const places = list("PLACE_STARTS").flatMap((start) => list("PLACE_ENDS").map((end) => start + end));
  return [...list("FIRST"), ...list("FAMILY"), ...places];
}

/** Runs in the page: the device's months, weekdays and halves of the day. */
function dateWords() {
  // Thirty days and twelve hours apart, which in two years meets every one of them.
  const moments = Array.from({ length: 24 }, (_, step) => Date.UTC(2027, 0, 15 + 30 * step, 12 * step));
  const texts = ["narrow", "short", "long"].flatMap((width) => {
    const format = new Intl.DateTimeFormat([], { month: width, weekday: width, hour: "numeric" });
    const parts = moments.flatMap((moment) => format.formatToParts(moment));
    return parts.filter(({ type }) => type !== "literal").map(({ value }) => value);
  });
  return texts.join(" ").match(/[a-z]+/gi) ?? [];
}

/** Runs in the page. */
function visibleTexts() {
  const labels = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext"];
  // An option, or an SVG's title, has no box of its own.
  const isShown = (/** @type {Element} */ element) =>
    element.matches("option, title")
      ? isShown(element.parentElement)
      : element.getClientRects().length > 0 || getComputedStyle(element).display === "contents";
  const textsOf = (/** @type {Element} */ element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...[...labels, "title", "alt", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
  ];
  const shown = [...document.body.querySelectorAll("*")].filter(isShown);
  return [document.title, ...shown.flatMap(textsOf)].map((text) => text.trim());
}
