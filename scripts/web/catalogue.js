// The page's side of locales/. The build scripts of the core and the app check the other keys of en.json.
import fs from "node:fs";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";

export const LOCALES = new URL("../../locales/", import.meta.url);
/** British, so that lists have no serial comma. */
const ENGLISH = "en-GB";
const PLACEHOLDER = /\{\{(page\.[^{}]*)\}\}/g;
/** One that is the whole of an element, or of a string. */
const WHOLE_ELEMENT = />\{\{(page\.[^{}]*)\}\}</g;
const WHOLE_STRING = /"\{\{(page\.[^{}]*)\}\}"/g;

/** How a character that would end a string or start markup is written in each kind of file. */
const ESCAPES = {
  html: (/** @type {string} */ sign) => `&#${sign.charCodeAt(0)};`,
  script: (/** @type {string} */ sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
};

/** @typedef {Record<string, string>} Messages */

/** @returns {Messages} */
export function readMessages(tag = "en") {
  return JSON.parse(fs.readFileSync(new URL(`${tag}.json`, LOCALES), "utf8").replace(/^\uFEFF/, ""));
}

/** The tag of each language but English, as its file is named. */
export function translationTags() {
  const files = fs.readdirSync(LOCALES).filter((name) => name.endsWith(".json") && name !== "en.json");
  return files.map((name) => name.replace(/\.json$/, "")).sort();
}

/** What the page knows a language by: `zh` for `zh-Hans`. */
export const shortTag = (/** @type {string} */ tag) => tag.split("-")[0];

/** Each language's tag with its own name for itself, English first. */
export function languageNames() {
  const named = (/** @type {string} */ tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return [tag, name.replace(/^./u, (first) => first.toLocaleUpperCase(tag))];
  };
  return [[ENGLISH, "English"], ...translationTags().map(named)];
}

const isPageKey = (/** @type {string} */ key) => key.startsWith("page.");

/**
 * @param {Messages} messages
 * @param {(key: string) => boolean} isKept
 */
const only = (messages, isKept) =>
  Object.fromEntries(Object.entries(messages).filter(([key]) => isKept(key)));

/**
 * What the page fetches.
 * @param {Messages} messages
 */
export function servedCatalogue(messages) {
  return { language: ENGLISH, messages: only(messages, (key) => !isPageKey(key)) };
}

/**
 * @param {string} language
 * @param {Messages} translated
 * @param {Messages} english stands in for any sentence that is missing, or left empty
 */
export function servedTranslation(language, translated, english) {
  const messages = only(
    translated,
    (key) => !isPageKey(key) && (translated[key] !== "" || english[key] === ""),
  );
  return { language, messages, english: only(english, (key) => !isPageKey(key) && !(key in messages)) };
}

/** Writes `page.` messages into the page's own files, which must speak even if the catalogue never comes. */
export class PageWords {
  #messages;
  #translations;
  #unused;

  /**
   * @param {Messages} messages
   * @param {Record<string, Messages>} [translations] by tag
   */
  constructor(messages, translations = {}) {
    this.#messages = messages;
    this.#translations = Object.entries(translations);
    this.#unused = new Set(Object.keys(messages).filter(isPageKey));
  }

  /**
   * In English.
   * @param {string} source with placeholders such as `{{page.waking}}`; in a script or JSON, inside strings
   * @param {keyof typeof ESCAPES} kind
   */
  fill(source, kind) {
    return source.replace(PLACEHOLDER, (_, key) => this.#text(key, this.#messages, kind));
  }

  /**
   * Each element that is one placeholder also gets an attribute for each language, for early.js.
   * @param {string} source
   */
  fillPage(source) {
    const attributes = (/** @type {string} */ key) =>
      this.#inEachLanguage(key, "html").map(([tag, text]) => ` data-${tag}="${text}"`);
    return this.fill(
      source.replace(WHOLE_ELEMENT, (whole, key) => attributes(key).join("") + whole),
      "html",
    );
  }

  /**
   * Each string that is one placeholder becomes a choice by the page's language.
   * @param {string} source
   */
  fillScript(source) {
    /** @type {(whole: string, key: string) => string} */
    const choice = (whole, key) => {
      const cases = this.#inEachLanguage(key, "script").map(([tag, text]) => `${tag}:"${text}"`);
      return `({${cases}}[document.documentElement.lang.split("-")[0]]??${whole})`;
    };
    return this.fill(source.replace(WHOLE_STRING, choice), "script");
  }

  checkAllUsed() {
    const unused = [...this.#unused].join(", ");
    if (unused) throw new Error(`locales/en.json: nothing says ${unused}`);
  }

  /** @type {(key: string, kind: keyof typeof ESCAPES) => string[][]} */
  #inEachLanguage(key, kind) {
    const having = this.#translations.filter(([, messages]) => messages[key]);
    return having.map(([tag, messages]) => [shortTag(tag), this.#text(key, messages, kind)]);
  }

  /** @type {(key: string, messages: Messages, kind: keyof typeof ESCAPES) => string} */
  #text(key, messages, kind) {
    if (!Object.hasOwn(messages, key)) throw new Error(`locales/en.json has no ${key}`);
    this.#unused.delete(key);
    const parts = parse(messages[key], { ignoreTag: true });
    if (!parts.every(isLiteralElement)) throw new Error(`locales/en.json: ${key} can take no arguments`);
    return parts
      .map((part) => part.value)
      .join("")
      .replace(/["'`$\\<&\n]/g, ESCAPES[kind]);
  }
}
