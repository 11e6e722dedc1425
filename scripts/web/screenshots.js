// Plays to three screens of the real game, and saves each for the manifest and all three for the README.
import fs from "node:fs";
import { CircuitPage, campaign, saveWithMapsWon } from "../../tests/browser/support/circuit.js";
import { HOUR, ROOT } from "../../tests/browser/support/lab.js";
import { lateSave, onPhone, prepare } from "../bench.d/support/page.js";

const MAPS_WON = 20;
const save = saveWithMapsWon(MAPS_WON, lateSave());

/** @type {Record<string, {hoursAway: number, play: (page: import("@playwright/test").Page) => Promise<unknown>}>} */
const screens = {
  "1-village": { hoursAway: 0, play: (page) => page.getByRole("navigation").waitFor() },
  "2-report": { hoursAway: 15, play: (page) => page.getByRole("dialog").waitFor() },
  "3-circuit": {
    hoursAway: 0,
    async play(page) {
      const circuit = new CircuitPage(page);
      await page.getByRole("link", { name: "Circuit" }).tap();
      await circuit.playNext();
      await circuit.tap(campaign()[MAPS_WON].moves.slice(0, -2));
    },
  },
};

fs.mkdirSync(`${ROOT}assets/screenshots`, { recursive: true });
/** @type {string[]} */
const pictures = [];
for (const [name, { hoursAway, play }] of Object.entries(screens)) {
  await onPhone(
    "dist",
    async (phone) => {
      await prepare(phone, save, hoursAway * HOUR);
      await phone.page.goto(phone.url);
      await play(phone.page);
      await phone.page.waitForTimeout(6000); // for toasts to go, and for Qat to finish its line
      pictures.push(
        (await phone.page.screenshot({ path: `${ROOT}assets/screenshots/${name}.png` })).toString("base64"),
      );
    },
    { deviceScaleFactor: 1.5 },
  );
}

await onPhone(
  "dist",
  async ({ page }) => {
    const images = pictures.map(
      (png) => `<img src="data:image/png;base64,${png}" width="390" style="border-radius: 20px">`,
    );
    await page.setContent(`<body style="margin: 0; display: flex; gap: 20px">${images.join("")}</body>`);
    await page.screenshot({ path: `${ROOT}docs/screens.png`, omitBackground: true });
  },
  { viewport: { width: 1210, height: 844 }, isMobile: false },
);
