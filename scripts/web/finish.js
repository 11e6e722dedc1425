// Trunk's post-build hook, and the last step of split.sh. It turns the staged wasm and its bindings into the
// files that ship, names those after their bytes so that no cache can mix two builds, and stamps the worker.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import esbuild from "esbuild";
import {
  PageWords,
  languageNames,
  readMessages,
  servedCatalogue,
  servedTranslation,
  shortTag,
  translationTags,
} from "./catalogue.js";
import { notices } from "./notices.js";
import { offlineFiles } from "./offline.js";
import { LOADER, placeParts } from "./parts.js";
import { faults } from "./translations.js";

const stage = process.env.TRUNK_STAGING_DIR ?? "";
if (!stage) throw new Error("This is one step of a build: use scripts/build.");
const release = process.env.TRUNK_PROFILE === "release";
// The oldest browsers that the game is for. src/browser/early.js warns those before them.
const target = ["chrome108", "firefox121", "safari16.4", "ios16.4"];
/** @type {import("esbuild").CommonOptions} */
const output = { minify: release, target, charset: "utf8" };

const messages = readMessages();
const translations = Object.fromEntries(translationTags().map((tag) => [tag, readMessages(tag)]));
const pageWords = new PageWords(messages, translations);

const staged = (/** @type {string} */ name) => path.join(stage, name);
const read = (/** @type {string} */ file) => fs.readFileSync(file, "utf8");
const sha256 = (/** @type {string | Uint8Array} */ bytes) => createHash("sha256").update(bytes);

/**
 * @param {string} extension
 * @param {string | Uint8Array} bytes
 * @returns {string} the file's name
 */
function writeHashed(extension, bytes, stem = "app") {
  const name = `${stem}-${sha256(bytes).digest("hex").slice(0, 10)}.${extension}`;
  fs.writeFileSync(staged(name), bytes);
  return name;
}

/** The kit's sheets and then the features', each in name order. */
function styles() {
  const sheets = (/** @type {string} */ folder) =>
    fs
      .readdirSync(folder)
      .filter((name) => name.endsWith(".css"))
      .sort()
      .map((name) => `${folder}/${name}`);
  const text = ["style/kit", "style"].flatMap(sheets).map(read);
  const { code, warnings } = esbuild.transformSync(text.join("\n"), { ...output, loader: "css" });
  for (const warning of esbuild.formatMessagesSync(warnings, { kind: "warning" })) console.error(warning);
  return code;
}

/** The loader, the bindings and their snippets as one module. */
function script() {
  const { outputFiles } = esbuild.buildSync({
    ...output,
    entryPoints: ["src/browser/boot.js"],
    alias: { bindings: staged("emberwire.js") },
    bundle: true,
    format: "esm",
    logOverride: { "duplicate-object-key": "silent" }, // wasm-bindgen lists a snippet once for each import
    write: false,
  });
  return pageWords.fillScript(outputFiles[0].text);
}

/** The circuit's web worker and its wasm. No first screen waits for them. Gives the script's name. */
function writeCircuitWorker() {
  const wasm = writeHashed("wasm", fs.readFileSync(staged("emberwire-worker_bg.wasm")), "worker");
  const { outputFiles } = esbuild.buildSync({
    ...output,
    entryPoints: ["src/browser/worker.js"],
    alias: { "worker-bindings": staged("emberwire-worker.js") },
    bundle: true,
    format: "iife",
    logOverride: { "empty-import-meta": "silent" }, // the bindings read it only if they are given no wasm
    write: false,
  });
  for (const name of ["emberwire-worker_bg.wasm", "emberwire-worker.js"]) fs.rmSync(staged(name));
  return writeHashed("js", outputFiles[0].text.replace('"worker.wasm"', `"${wasm}"`), "worker");
}

/** The QR coder, which is fetched only to move a game. Gives the script's name. */
function writeRelay() {
  const entryPoints = ["src/browser/relay/qr.js"];
  const { outputFiles } = esbuild.buildSync({
    ...output,
    entryPoints,
    bundle: true,
    format: "esm",
    write: false,
  });
  return writeHashed("js", outputFiles[0].text, "relay");
}

/** Gives the attributes that name the languages and their files. */
function writeTranslations() {
  const files = Object.entries(translations).map(([tag, translated]) => {
    const [fault] = faults(tag, translated, messages);
    if (fault) throw new Error(`locales/${tag}.json: ${fault}`);
    const name = writeHashed(
      "json",
      JSON.stringify(servedTranslation(tag, translated, messages)),
      `words-${tag}`,
    );
    return `data-${shortTag(tag)}="${name}"`;
  });
  return [...files, `data-names='${JSON.stringify(languageNames())}'`].join(" ");
}

/**
 * Puts early.js into the page, and its hash into the page's policy.
 * @param {string} page
 */
function withEarlyScript(page) {
  const source = read("src/browser/early.js");
  const { code } = esbuild.transformSync(source, { ...output, target: "es5", format: "iife" });
  return page
    .replace("EARLY_HASH", `sha256-${sha256(code).digest("base64")}`)
    .replace('<script src="early.js"></script>', () => `<script>${code}</script>`);
}

/**
 * Puts the tab's icon into the page. Chromium can fetch an outside one again after a tap, and a request that
 * meets the old worker as it retires holds up the update.
 * @param {string} page
 */
function withIcon(page) {
  const icon = fs.readFileSync("assets/icons/icon.svg", "base64");
  return page.replace('"icons/icon.svg"', `"data:image/svg+xml;base64,${icon}"`);
}

function copyAssets() {
  for (const name of ["icons", "screenshots"]) {
    if (fs.existsSync(`assets/${name}`)) fs.cpSync(`assets/${name}`, staged(name), { recursive: true });
  }
}

/** Lists whatever screenshots there are. Browsers show them in the install dialog. */
function writeManifest() {
  const names = fs.existsSync(staged("screenshots")) ? fs.readdirSync(staged("screenshots")).sort() : [];
  const screenshots = names
    .filter((name) => name.endsWith(".png"))
    .map((name) => {
      const png = fs.readFileSync(staged(`screenshots/${name}`));
      const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
      const form_factor = width > height ? "wide" : "narrow";
      return { src: `screenshots/${name}`, sizes: `${width}x${height}`, type: "image/png", form_factor };
    });
  const manifest = { ...JSON.parse(pageWords.fill(read("manifest.json"), "script")), screenshots };
  fs.writeFileSync(staged("manifest.json"), JSON.stringify(manifest));
  // For iOS alone (see boot.js): elsewhere an installed app is known by its start_url, which must not change.
  fs.writeFileSync(staged("manifest-index.json"), JSON.stringify({ ...manifest, start_url: "index.html" }));
}

function writePage() {
  const names = {
    "app.wasm": writeHashed("wasm", fs.readFileSync(staged("emberwire_bg.wasm"))),
    "app.js": writeHashed("js", script()),
    "worker.js": writeCircuitWorker(),
    "relay.js": writeRelay(),
    "app.json": writeHashed("json", JSON.stringify(servedCatalogue(messages))),
    "app.css": writeHashed("css", styles()),
  };
  for (const name of ["emberwire_bg.wasm", "emberwire.js", "snippets", LOADER]) {
    fs.rmSync(staged(name), { recursive: true, force: true });
  }
  // In the page, because Chromium parses an outside sprite again for each icon that appears.
  const sprite = `<div id="drawings" hidden>${read("assets/art.svg")}</div>`;
  let page = pageWords.fillPage(read(staged("index.html"))).replace("</body>", () => `${sprite}</body>`);
  page = page.replace(/<!--.*?-->/gs, "").replace(/\n\s+/g, "\n");
  for (const [plain, hashed] of Object.entries(names)) page = page.replaceAll(`"${plain}"`, `"${hashed}"`);
  page = page.replace('name="catalogue"', (name) => `${name} ${writeTranslations()}`);
  fs.writeFileSync(staged("index.html"), withEarlyScript(withIcon(page)));
}

function stampWorker() {
  const integrity = (/** @type {string} */ name) =>
    `sha256-${sha256(fs.readFileSync(staged(name))).digest("base64")}`;
  const all = Object.fromEntries(offlineFiles(stage).map((name) => [name, integrity(name)]));
  const worker = read("service-worker.js");
  const id = sha256(JSON.stringify(all) + worker)
    .digest("hex")
    .slice(0, 12);
  const files = Object.fromEntries(Object.entries(all).filter(([name]) => name !== "index.html"));
  const define = { "self.STAMP": JSON.stringify({ id, files }) };
  fs.writeFileSync(staged("service-worker.js"), esbuild.transformSync(worker, { ...output, define }).code);
  fs.writeFileSync(staged("index.html"), read(staged("index.html")).replace("BUILD_ID", id));
}

copyAssets();
writeManifest();
placeParts(stage, writeHashed);
writePage();
pageWords.checkAllUsed();
stampWorker();
if (release) fs.writeFileSync(staged("notices.txt"), notices());
