// The page's side of locales/en.json. The build scripts of the core and the app check the other keys.
import fs from "node:fs";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";

const LOCALES = new URL("../../locales/", import.meta.url);
/** British, so that lists have no serial comma. */
const LANGUAGE = "en-GB";
const PLACEHOLDER = /\{\{(page\.[^{}]*)\}\}/g;

/** How a character that would end a string or start markup is written in each kind of file. */
const ESCAPES = {
  html: (/** @type {string} */ sign) => `&#${sign.charCodeAt(0)};`,
  script: (/** @type {string} */ sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
};

/** @returns {Record<string, string>} */
export function readMessages() {
  return JSON.parse(fs.readFileSync(new URL("en.json", LOCALES), "utf8"));
}

const isPageKey = (/** @type {string} */ key) => key.startsWith("page.");

/**
 * What the page fetches.
 * @param {Record<string, string>} messages
 */
export function servedCatalogue(messages) {
  const fetched = Object.entries(messages).filter(([key]) => !isPageKey(key));
  return { language: LANGUAGE, messages: Object.fromEntries(fetched) };
}

/** Writes `page.` messages into the page's own files, which must speak even if the catalogue never comes. */
export class PageWords {
  #messages;
  #unused;

  /** @param {Record<string, string>} messages */
  constructor(messages) {
    this.#messages = messages;
    this.#unused = new Set(Object.keys(messages).filter(isPageKey));
  }

  /**
   * @param {string} source with placeholders such as `{{page.waking}}`; in a script or JSON, inside strings
   * @param {keyof typeof ESCAPES} kind
   */
  fill(source, kind) {
    return source.replace(PLACEHOLDER, (_, key) => this.#text(key).replace(/["'`$\\<&\n]/g, ESCAPES[kind]));
  }

  checkAllUsed() {
    const unused = [...this.#unused].join(", ");
    if (unused) throw new Error(`locales/en.json: nothing says ${unused}`);
  }

  /** @param {string} key */
  #text(key) {
    if (!Object.hasOwn(this.#messages, key)) throw new Error(`locales/en.json has no ${key}`);
    this.#unused.delete(key);
    const parts = parse(this.#messages[key], { ignoreTag: true });
    if (!parts.every(isLiteralElement)) throw new Error(`locales/en.json: ${key} can take no arguments`);
    return parts.map((part) => part.value).join("");
  }
}
