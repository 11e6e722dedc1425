import { readWholeNumber } from "./numbers.js";
import { speaker } from "./words.js";

/** Fetches the catalogue, and leaves the function that says phrases where `mod.rs` looks for it. */
export async function loadWords() {
  const address = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=catalogue]")).content;
  const response = await (window.earlyCatalogue ?? fetch(address));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  /** @type {import("./words.js").Catalogue} */
  const catalogue = await response.json();
  if (!catalogue.language || !catalogue.messages) throw new Error(`${address} is not a catalogue`);
  const say = speaker(catalogue);
  window.emberwireSay = (phrase) => say(JSON.parse(phrase));
  const { locale } = new Intl.NumberFormat().resolvedOptions();
  window.emberwireReadNumber = (typed) => readWholeNumber(typed, locale);
  document.documentElement.lang = catalogue.language;
}
