// See scripts/translations.
import { readMessages, translationTags } from "./catalogue.js";
import { faults, fingerprint, gaps, readRecord, writeRecord } from "./translations.js";

const [flag, language, ...keys] = process.argv.slice(2);
const english = readMessages();

if (flag === "--accept" && translationTags().includes(language)) {
  const [translated, record] = [readMessages(language), readRecord(language)];
  const unknown = keys.filter((key) => !(key in english && key in translated));
  if (unknown.length > 0) {
    console.error(`locales/${language}.json translates no ${unknown.join(", ")}`);
    process.exit(1);
  }
  const isAccepted = (/** @type {string} */ key) => keys.length === 0 || keys.includes(key);
  const present = Object.keys(english).filter((key) => key in translated);
  writeRecord(
    language,
    Object.fromEntries(
      present.map((key) => [key, isAccepted(key) ? fingerprint(english[key]) : record[key]]),
    ),
  );
} else if (flag) {
  console.error(`Usage: scripts/translations [--accept ${translationTags().join("|")} [KEY...]]`);
  process.exitCode = 2;
} else {
  for (const tag of translationTags()) {
    const translated = readMessages(tag);
    const found = { faulty: faults(tag, translated, english), ...gaps(translated, english, readRecord(tag)) };
    console.log(
      `${tag}: ${Object.entries(found)
        .map(([kind, list]) => `${list.length} ${kind}`)
        .join(", ")}`,
    );
    for (const [kind, list] of Object.entries(found))
      list.forEach((line) => console.log(`  ${kind}  ${line}`));
    if (found.faulty.length > 0) process.exitCode = 1;
  }
}
