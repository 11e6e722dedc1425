import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const TARGET = "wasm32-unknown-unknown";
const cargo = (/** @type {string[]} */ ...args) =>
  execFileSync("cargo", args, { encoding: "utf8", maxBuffer: 1 << 28 });

/** @typedef {{name: string, version: string, license: string, folder: string}} Library */

/** @returns {Library[]} the crates that are linked into the game */
function crates() {
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{name: string, version: string, license: string, source: string | null, manifest_path: string}[]} */
  const packages = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", TARGET)).packages;
  return packages
    .filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`))
    .map((crate) => ({ ...crate, folder: path.dirname(crate.manifest_path) }));
}

/** @returns {Library[]} the npm packages that are bundled into its script */
function bundled() {
  /** @type {Record<string, {version: string, license: string, dev?: boolean}>} */
  const packages = JSON.parse(fs.readFileSync("package-lock.json", "utf8")).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, locked]) => ({ ...locked, name: folder.replace(/.*node_modules\//, ""), folder }));
}

/** The licences of the libraries that ship, and assets/NOTICES.txt if there is one. */
export function notices() {
  const libraries = [...crates(), ...bundled()];
  /** @type {Map<string, string[]>} each text once, with the libraries that carry it */
  const texts = new Map();
  for (const { name: library, folder } of libraries) {
    const files = fs.readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile());
    for (const { name } of files.filter((file) => /^(licen[sc]e|copying|notice)/i.test(file.name))) {
      const text = fs.readFileSync(path.join(folder, name), "utf8").trim();
      texts.set(text, [...(texts.get(text) ?? []), library]);
    }
  }
  return [
    "Emberwire includes the Rust standard library (MIT OR Apache-2.0) and these libraries.",
    libraries.map(({ name, version, license }) => `${name} ${version}: ${license}`).join("\n"),
    ...(fs.existsSync("assets/NOTICES.txt") ? [fs.readFileSync("assets/NOTICES.txt", "utf8")] : []),
    ...[...texts].map(([text, names]) => `==== ${names.join(", ")}\n\n${text}`),
  ].join("\n\n");
}
