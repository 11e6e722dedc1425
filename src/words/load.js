import { readWholeNumber } from "./numbers.js";
import { speaker } from "./words.js";

/** early.js reads it too. */
const CHOICE = "emberwire.language";

const catalogues = () => /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=catalogue]"));

/** Fetches the catalogue that early.js chose, and leaves what `mod.rs` calls where it looks for it. */
export async function loadWords() {
  await speakFrom(window.earlyCatalogue ?? fetch(catalogues().content));
  const { locale } = new Intl.NumberFormat().resolvedOptions();
  window.emberwireReadNumber = (typed) => readWholeNumber(typed, locale);
  window.emberwireLanguages = () => JSON.parse(catalogues().dataset.names ?? "[]").flat();
  window.emberwireChooseLanguage = (tag, done) =>
    void choose(tag).then(
      () => done(true),
      () => done(false),
    );
}

/** @param {string} tag */
async function choose(tag) {
  await speakFrom(
    fetch(catalogues().getAttribute(`data-${tag.split("-")[0]}`) ?? catalogues().content),
    true,
  );
  try {
    localStorage.setItem(CHOICE, tag.split("-")[0]);
  } catch {
    // It then lasts for this visit.
  }
}

/** @param {Promise<Response>} download */
async function speakFrom(download, isChosen = Boolean(window.isLanguageChosen)) {
  const response = await download;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  /** @type {import("./words.js").Catalogue} */
  const catalogue = await response.json();
  if (!catalogue.language || !catalogue.messages) throw new Error(`${response.url} is not a catalogue`);
  const device = new Intl.DateTimeFormat([], { hour: "numeric" }).resolvedOptions();
  const isForeign = isChosen && device.locale.split("-")[0] !== catalogue.language.split("-")[0];
  // Weekdays are words, but the device still decides between 12 hours and 24.
  window.emberwireDateLocales = isForeign ? [`${catalogue.language}-u-hc-${device.hourCycle}`] : [];
  const say = speaker(catalogue, window.emberwireDateLocales);
  window.emberwireSay = (phrase) => say(JSON.parse(phrase));
  document.documentElement.lang = catalogue.language;
}
