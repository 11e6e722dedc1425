// What the benchmarks and the screenshots share: a phone-sized Chromium on a static host.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { ROOT, inspect, newSave } from "../../../tests/browser/support/lab.js";
import { serve } from "../../web/host.js";

/** @typedef {{page: import("@playwright/test").Page, cdp: import("@playwright/test").CDPSession, url: string}} Phone */

/** A keen bot's village on its seventh morning. */
export const lateSave = () => newSave({ seed: 3, bot: "keen", days: 6 });

/**
 * Runs `use` on a fresh profile, with a copy of `folder` served gzipped.
 * @template T
 * @param {string} folder from the project's root
 * @param {(phone: Phone) => Promise<T>} use
 * @param {import("@playwright/test").BrowserContextOptions} options
 */
export async function onPhone(folder, use, options = {}) {
  const copy = fs.mkdtempSync(`${ROOT}target/served-`);
  fs.cpSync(ROOT + folder, copy, { recursive: true });
  for (const name of fs.readdirSync(copy).filter((name) => /\.(html|js|json|css|wasm|svg)$/.test(name))) {
    fs.writeFileSync(
      path.join(copy, `${name}.gz`),
      gzipSync(fs.readFileSync(path.join(copy, name)), { level: 9 }),
    );
  }
  const host = await serve(copy);
  const args = ["--disable-background-networking", "--enable-precise-memory-info"];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  try {
    const phone = {
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
      locale: "en-GB",
      timezoneId: "UTC",
    };
    const page = await (await browser.newContext({ ...phone, ...options })).newPage();
    return await use({ page, cdp: await page.context().newCDPSession(page), url: host.url });
  } finally {
    await browser.close();
    await host.stop();
    fs.rmSync(copy, { recursive: true });
  }
}

/**
 * Leaves entries in the storage of the host's origin, without starting the game.
 * @param {Phone} phone
 * @param {Record<string, string>} entries
 */
export async function store({ page, url }, entries) {
  await page.goto(`${url}elsewhere`);
  await page.evaluate(
    (all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)),
    entries,
  );
}

/**
 * Stores a save, and sets the wall clock running from `after` milliseconds past the save's time.
 * Only `Date.now` is replaced, so timers and frames are the browser's own.
 * @param {Phone} phone
 * @param {string} save
 */
export async function prepare(phone, save, after = 0) {
  await store(phone, { "emberwire.save": save });
  await phone.page.addInitScript(
    (shift) => {
      const now = Date.now;
      Date.now = () => now() + shift;
    },
    Date.parse(inspect(save).at) + after - Date.now(),
  );
}

/** @param {Phone} phone */
export const slowCpu = ({ cdp }) => cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });

/**
 * @param {number} runs
 * @param {() => Promise<number>} measure
 */
export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return values.sort((a, b) => a - b)[runs >> 1];
}

/**
 * @param {string} name
 * @param {string} value
 */
export const print = (name, value) => console.log(`${name.padEnd(62)} ${value}`);
