import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const TARGET = "wasm32-unknown-unknown";
const cargo = (/** @type {string[]} */ ...args) => execFileSync("cargo", args, { encoding: "utf8", maxBuffer: 1 << 28 });

/** The licences of the crates that are linked into the game, then assets/NOTICES.txt if there is one. */
export function notices() {
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{name: string, version: string, license: string, source: string | null, manifest_path: string}[]} */
  const packages = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", TARGET)).packages;
  const crates = packages.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`));

  /** @type {Map<string, string[]>} each text once, with the crates that carry it */
  const texts = new Map();
  for (const crate of crates) {
    const folder = path.dirname(crate.manifest_path);
    const files = fs.readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile());
    for (const { name } of files.filter((file) => /^(licen[sc]e|copying|notice)/i.test(file.name))) {
      const text = fs.readFileSync(path.join(folder, name), "utf8").trim();
      texts.set(text, [...(texts.get(text) ?? []), crate.name]);
    }
  }
  return [
    "Emberwire includes the Rust standard library (MIT OR Apache-2.0) and these libraries.",
    crates.map((crate) => `${crate.name} ${crate.version}: ${crate.license}`).join("\n"),
    ...(fs.existsSync("assets/NOTICES.txt") ? [fs.readFileSync("assets/NOTICES.txt", "utf8")] : []),
    ...[...texts].map(([text, names]) => `==== ${names.join(", ")}\n\n${text}`),
  ].join("\n\n");
}
