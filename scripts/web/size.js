// Prints the gzipped size of what is fetched before the game can be played, and of all that playing offline
// in English takes. With --check it fails once either is 5% past its bytes in recorded-size.json.
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { offlineFiles } from "./offline.js";
import { isPart } from "./parts.js";

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} KB`;
const isAwaited = (/** @type {string} */ name) =>
  name === "index.html" || (name.startsWith("app-") && !isPart(name));

/**
 * Prints the size of each file, and returns the sum.
 * @param {string[]} names
 */
function weigh(names) {
  let sum = 0;
  for (const name of names) {
    const bytes = gzipSync(fs.readFileSync(`dist/${name}`), { level: 9 }).length;
    console.log(`${kilobytes(bytes)}    ${name}`);
    sum += bytes;
  }
  return sum;
}

const files = [...offlineFiles("dist"), "service-worker.js"];
const start = weigh(files.filter(isAwaited));
console.log(`${kilobytes(start)}  gzipped before the game can be played (start: ${start} bytes)`);
const isTranslation = (/** @type {string} */ name) => name.startsWith("words-");
const total = start + weigh(files.filter((name) => !isAwaited(name) && !isTranslation(name)));
console.log(`${kilobytes(total)}  gzipped in all, for one language (total: ${total} bytes)`);
console.log(`${kilobytes(weigh(files.filter(isTranslation)))}  gzipped for the other languages`);

if (process.argv.includes("--check")) {
  const recorded = JSON.parse(fs.readFileSync(new URL("recorded-size.json", import.meta.url), "utf8"));
  for (const [figure, bytes] of Object.entries({ start, total })) {
    if (bytes <= recorded[figure] * 1.05) continue;
    console.error(`The ${figure} is over 5% past the ${recorded[figure]} bytes in recorded-size.json.`);
    process.exitCode = 1;
  }
}
