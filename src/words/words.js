// Turns the core's `Phrase`, as JSON, into text. Plurals and lists follow the catalogue's language;
// numbers and dates follow the device.
import { IntlMessageFormat } from "intl-messageformat";

/**
 * @typedef {{language: string, messages: Record<string, string>}} Catalogue
 * @typedef {"and" | "commas" | "semicolons" | "dots" | "sentences" | "lines"} Joint
 * @typedef {Phrase | number | string} Argument a phrase, a number in hundredths, or a select's case
 * @typedef {{key: string, arguments?: {[name: string]: Argument}}} Message
 * @typedef {{text: string}
 *   | {message: Message}
 *   | {list: {joint: Joint, items: Phrase[]}}
 *   | {capitalised: Phrase}
 *   | {date: {day: number, style: keyof typeof DATE_STYLES}}} Phrase
 */

const DAY_MILLIS = 86_400_000;
const SEPARATORS = { semicolons: "; ", dots: " · ", sentences: " ", lines: "\n" };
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

const dateFormat = cached(
  (/** @type {keyof typeof DATE_STYLES} */ style) =>
    new Intl.DateTimeFormat([], { ...DATE_STYLES[style], timeZone: "UTC" }),
);

/**
 * @param {Catalogue} catalogue
 * @returns {(phrase: Phrase) => string}
 */
export function speaker({ language, messages }) {
  const plurals = new Intl.PluralRules(language);
  const lists = {
    and: new Intl.ListFormat(language),
    commas: new Intl.ListFormat(language, { style: "narrow" }),
  };
  /** @type {import("intl-messageformat").Formatters} */
  const formatters = {
    getNumberFormat: (_, options) => numberFormat(/** @type {Intl.NumberFormatOptions} */ (options)),
    getDateTimeFormat: (_, options) => new Intl.DateTimeFormat([], options),
    getPluralRules: () => plurals,
  };
  const options = { formatters, ignoreTag: true };
  const messageFormat = cached(
    (/** @type {string} */ key) =>
      new IntlMessageFormat(messages[key], language, { number: NUMBER_STYLES }, options),
  );

  /** @param {Argument} argument */
  function value(argument) {
    if (typeof argument === "number") return argument / 100;
    return typeof argument === "string" ? argument : say(argument);
  }

  /** @param {Message} message */
  function fill({ key, arguments: given = {} }) {
    const values = Object.entries(given).map(([name, argument]) => [name, value(argument)]);
    return /** @type {string} */ (messageFormat(key).format(Object.fromEntries(values)));
  }

  /**
   * @param {Phrase} phrase
   * @returns {string}
   */
  function say(phrase) {
    if ("text" in phrase) return phrase.text;
    if ("message" in phrase) return fill(phrase.message);
    if ("capitalised" in phrase) {
      return say(phrase.capitalised).replace(/^./u, (first) => first.toLocaleUpperCase(language));
    }
    if ("list" in phrase) {
      const { joint, items } = phrase.list;
      const texts = items.map(say);
      if (joint === "and" || joint === "commas") return lists[joint].format(texts);
      return texts.join(SEPARATORS[joint]);
    }
    const date = new Date(phrase.date.day * DAY_MILLIS);
    return Number.isNaN(date.getTime()) ? "" : dateFormat(phrase.date.style).format(date);
  }
  return say;
}
