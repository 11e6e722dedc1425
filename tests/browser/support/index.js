// What every spec imports: `test` with a `host` and a `game`, and saves made by the lab.
import fs from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/web/host.js";
import { GamePage } from "./game.js";
import { ROOT } from "./lab.js";

export { expect };
export * from "./game.js";
export * from "./guard.js";
export * from "./lab.js";

export const DIST = process.env.EMBERWIRE_DIST ?? `${ROOT}dist`;
/** The development build, which scripts/test puts beside the release. */
export const DEV_DIST = process.env.EMBERWIRE_DEV_DIST ?? `${ROOT}target/dev-dist`;

/**
 * @typedef {object} Fixtures
 * @property {import("../../../scripts/web/host.js").Host} host serves the build under a sub-path
 * @property {string[]} faults uncaught errors and policy violations; any left at the end fail the test
 * @property {GamePage} game
 */

export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<Fixtures, {}, import("@playwright/test").PlaywrightTestArgs>} */ ({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    host: async ({}, use) => {
      const host = await serve(DIST, { base: "/games/emberwire/" });
      await use(host);
      await host.stop();
    },
    faults: async ({ context }, use) => {
      /** @type {string[]} */
      const faults = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => {
        if (/Content Security Policy|panicked at/.test(message.text())) faults.push(message.text());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    // eslint-disable-next-line no-unused-vars -- naming `faults` turns it on
    game: async ({ page, host, faults }, use) => use(new GamePage(page, host.url)),
  }),
);

/**
 * The text of the file that a tap on this button downloads.
 * @param {import("@playwright/test").Locator} button
 */
export async function downloaded(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.tap()]);
  return fs.readFileSync(await download.path(), "utf8");
}

/**
 * One of the saves that `scripts/store-saves` makes.
 * @param {"young" | "late" | "dead" | "mid-map"} name
 */
export function storedSave(name) {
  return fs.readFileSync(`${ROOT}crates/core/tests/saves/stored/v1/${name}.json`, "utf8").trim();
}
