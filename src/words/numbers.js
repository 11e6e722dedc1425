// Reads a whole number as people type one.
import { NumberParser } from "@internationalized/number";

/** Thousands, or lakhs and crores, set apart by one sign throughout. */
const GROUPED = /^\p{Nd}{1,3}(?<sign>[.,'’٬\s])(\p{Nd}{2,3}\k<sign>)*\p{Nd}{3}$/u;
const PLAIN = /^[+−-]?\p{Nd}+$/u;
const FRACTION = /^\p{Nd}*[.,٫]\p{Nd}+$/u;

/**
 * "1.500" is fifteen hundred where a point groups digits, and no whole number where it is the decimal sign.
 * @param {string} typed
 * @param {string} locale
 * @returns {number | "empty" | "not_whole" | "unreadable"}
 */
export function readWholeNumber(typed, locale) {
  // Full-width digits and every kind of space become plain, and marks of direction go.
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  if (!text) return "empty";
  const parts = new Intl.NumberFormat(locale).formatToParts(0.5);
  const decimalSign = parts.find((part) => part.type === "decimal")?.value;
  const sign = GROUPED.exec(text)?.groups?.sign;
  const digits = sign && sign !== decimalSign ? text.replaceAll(sign, "") : text;
  if (!PLAIN.test(digits)) return FRACTION.test(digits) ? "not_whole" : "unreadable";
  const value = new NumberParser(locale).parse(digits);
  return Number.isNaN(value) ? "unreadable" : value;
}
