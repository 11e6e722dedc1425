// The parts of a split build: what they are called, and how the splitter's loader finds them.
import fs from "node:fs";
import path from "node:path";

/** The module that the splitter writes, and that the bindings import. */
export const LOADER = "__wasm_split.js";

/**
 * Whether a file of a build is a part, as `app-<hash>.circuit.wasm` is.
 * @param {string} name or address
 */
export const isPart = (name) => /\bapp-\w+\.\w+\.wasm$/.test(name);

/**
 * The splitter's files, each with the parts that need it. Code that several parts share is a file of its
 * own, and a comment in the loader says whose.
 * @param {string} loader
 */
function filesIn(loader) {
  const own = [...loader.matchAll(/"\.\/(split_(\w+)\.wasm)"/g)];
  const shared = [...loader.matchAll(/\/\* ([\w, ]+) \*\/\nconst __(chunk_\d+) =/g)];
  return [
    ...own.map(([, file, part]) => ({ file, label: part, parts: [part] })),
    ...shared.map(([, parts, stem]) => ({ file: `${stem}.wasm`, label: "shared", parts: parts.split(", ") })),
  ];
}

/**
 * Names each part after its bytes, and has the loader fetch it through src/browser/parts.js.
 * An unsplit build is left as it is.
 * @param {string} stage
 * @param {(extension: string, bytes: Uint8Array) => string} writeHashed gives the name that it wrote
 */
export function placeParts(stage, writeHashed) {
  if (!fs.existsSync(path.join(stage, LOADER))) return;
  let loader = fs.readFileSync(path.join(stage, LOADER), "utf8");
  /** @type {Record<string, string[]>} */
  const namesByPart = {};
  for (const { file, label, parts } of filesIn(loader)) {
    const name = writeHashed(`${label}.wasm`, fs.readFileSync(path.join(stage, file)));
    fs.rmSync(path.join(stage, file));
    loader = loader.replace(`"./${file}"`, `"${name}"`);
    for (const part of parts) (namesByPart[part] ??= []).push(name);
  }
  const missed = fs.readdirSync(stage).filter((name) => /^(split|chunk)_/.test(name));
  if (missed.length > 0) throw new Error(`${LOADER} does not name ${missed} as expected.`);

  const downloads = JSON.stringify(path.resolve("src/browser/parts.js"));
  const header = `import { fetchLinkedPart, fetchPart as fetch } from ${downloads};`;
  const footer = `fetchLinkedPart(${JSON.stringify(namesByPart)});`;
  fs.writeFileSync(path.join(stage, LOADER), [header, loader, footer].join("\n"));
}
