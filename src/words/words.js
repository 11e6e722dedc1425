// Turns the core's `Phrase`, as JSON, into text. Plurals and lists follow the catalogue's language;
// numbers follow the device, and so do dates unless the player has chosen another language.
import { IntlMessageFormat } from "intl-messageformat";

/**
 * @typedef {{language: string, messages: Record<string, string>, english?: Record<string, string>}} Catalogue
 *   `english` has the sentences that the language lacks
 * @typedef {"and" | "commas" | "semicolons" | "dots" | "sentences" | "lines"} Joint
 * @typedef {Phrase | number | string} Argument a phrase, a number in hundredths, or a select's case
 * @typedef {{key: string, arguments?: {[name: string]: Argument}}} Message
 * @typedef {{text: string}
 *   | {person: {name: string, pronoun: string}}
 *   | {message: Message}
 *   | {list: {joint: Joint, items: Phrase[]}}
 *   | {capitalised: Phrase}
 *   | {date: {day: number, style: keyof typeof DATE_STYLES}}} Phrase
 */

const DAY_MILLIS = 86_400_000;
const SEPARATORS = { commas: ", ", semicolons: "; ", dots: " · ", sentences: " ", lines: "\n" };
const CHINESE_SEPARATORS = { ...SEPARATORS, commas: "，", semicolons: "；", sentences: "" };
/** A slot's name and a form of what fills it, as in `{building__accusative}`. See docs/words.md. */
const SLOT_WITH_FORM = /\{\s*(\w+?)__(\w+)/g;
/** @satisfies {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  full: { dateStyle: "medium" },
  month: { month: "short" },
  day_of_month: { day: "numeric" },
  weekday: { weekday: "long" },
};
/** @satisfies {Record<string, Intl.NumberFormatOptions>} */
const NUMBER_STYLES = {
  signed: { signDisplay: "exceptZero" },
  two_digits: { minimumIntegerDigits: 2 },
  ungrouped: { useGrouping: false },
};

/**
 * Formatters are slow to make, so each is made once.
 * @template Key, Value
 * @param {(key: Key) => Value} make
 * @returns {(key: Key) => Value}
 */
function cached(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

const numberFormat = cached((/** @type {Intl.NumberFormatOptions | undefined} */ options) => {
  const { format } = new Intl.NumberFormat([], options);
  // Many locales write a hyphen, which is narrower than the plus beside it.
  const withMinus = (/** @type {number} */ value) => format(value).replace("-", "−");
  return /** @type {Intl.NumberFormat} */ ({ format: withMinus });
});

/**
 * @param {Catalogue} catalogue
 * @param {string[]} [dateLocales]
 * @returns {(phrase: Phrase) => string}
 */
export function speaker({ language, messages, english = {} }, dateLocales = []) {
  const plurals = cached((/** @type {string} */ tag) => new Intl.PluralRules(tag));
  const separators = language.startsWith("zh") ? CHINESE_SEPARATORS : SEPARATORS;
  const list = new Intl.ListFormat(language);
  const dateFormat = cached(
    (/** @type {keyof typeof DATE_STYLES} */ style) =>
      new Intl.DateTimeFormat(dateLocales, { ...DATE_STYLES[style], timeZone: "UTC" }),
  );
  /** @type {import("intl-messageformat").Formatters} */
  const formatters = {
    getNumberFormat: (_, options) => numberFormat(/** @type {Intl.NumberFormatOptions} */ (options)),
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat([], options),
    getPluralRules: (tag) => plurals(String(tag)),
  };
  const compiled = cached((/** @type {string} */ key) => {
    const [text, tag] = key in messages ? [messages[key], language] : [english[key], "en"];
    const format = new IntlMessageFormat(
      text,
      tag,
      { number: NUMBER_STYLES },
      { formatters, ignoreTag: true },
    );
    return { format, forms: [...text.matchAll(SLOT_WITH_FORM)] };
  });

  /**
   * @param {Argument} argument
   * @param {string} [form]
   */
  function value(argument, form) {
    if (typeof argument === "number") return argument / 100;
    if (typeof argument === "string") return argument;
    return form === "is" ? (pronounIn(argument) ?? "he") : say(argument, form);
  }

  /**
   * @param {Message} message
   * @param {string} [form]
   */
  function fill({ key, arguments: given = {} }, form) {
    const { format, forms } = compiled(form && `${key}.${form}` in messages ? `${key}.${form}` : key);
    const plain = Object.entries(given).map(([name, argument]) => [name, value(argument)]);
    const formed = forms.map(([, name, form]) => [`${name}__${form}`, value(given[name], form)]);
    return /** @type {string} */ (format.format(Object.fromEntries([...plain, ...formed])));
  }

  /**
   * @param {Phrase} phrase
   * @param {string} [form]
   * @returns {string}
   */
  function say(phrase, form) {
    if ("text" in phrase) return phrase.text;
    if ("person" in phrase) return phrase.person.name;
    if ("message" in phrase) return fill(phrase.message, form);
    if ("capitalised" in phrase) {
      return say(phrase.capitalised, form).replace(/^./u, (first) => first.toLocaleUpperCase(language));
    }
    if ("list" in phrase) {
      const { joint, items } = phrase.list;
      const texts = items.map((item) => say(item, form));
      return joint === "and" ? list.format(texts) : texts.join(separators[joint]);
    }
    const date = new Date(phrase.date.day * DAY_MILLIS);
    return Number.isNaN(date.getTime()) ? "" : dateFormat(phrase.date.style).format(date);
  }
  return (phrase) => say(phrase);
}

/**
 * That of the first villager whom it names.
 * @param {Argument} argument
 * @returns {string | undefined}
 */
function pronounIn(argument) {
  if (typeof argument !== "object") return undefined;
  if ("person" in argument) return argument.person.pronoun;
  if ("capitalised" in argument) return pronounIn(argument.capitalised);
  return "message" in argument
    ? Object.values(argument.message.arguments ?? {})
        .map(pronounIn)
        .find(Boolean)
    : undefined;
}
