// Prints the gzipped size of all that is fetched to play offline.
// With --check it fails once that is 5% past the bytes in recorded-size.txt.
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { offlineFiles } from "./offline.js";

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} KB`;

let total = 0;
for (const name of [...offlineFiles("dist"), "service-worker.js"]) {
  const bytes = gzipSync(fs.readFileSync(`dist/${name}`), { level: 9 }).length;
  total += bytes;
  console.log(`${kilobytes(bytes)}  ${name}`);
}
console.log(`${kilobytes(total)}  gzipped in all (${total} bytes)`);

const recorded = Number(fs.readFileSync(new URL("recorded-size.txt", import.meta.url), "utf8"));
if (process.argv.includes("--check") && !(total <= recorded * 1.05)) {
  console.error(`That is over 5% more than the ${recorded} bytes in scripts/web/recorded-size.txt.`);
  process.exit(1);
}
