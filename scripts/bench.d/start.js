// From asking for the page to the first thing that can be tapped.
import { DAY } from "../../tests/browser/support/lab.js";
import { lateSave, medianOf, onPhone, prepare, print, slowCpu } from "./support/page.js";

const RUNS = 5;

/**
 * Milliseconds from navigation to the frame after a button with this text appears.
 * @param {import("./support/page.js").Phone} phone
 * @param {string} text
 */
async function timeToButton({ page, url }, text) {
  await page.addInitScript((text) => {
    const look = () => {
      const found = [...document.querySelectorAll("button")].some(
        (button) => button.textContent?.includes(text) && button.checkVisibility(),
      );
      if (found) setTimeout(() => Object.assign(window, { shownAt: performance.now() }));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, text);
  await page.goto(url, { waitUntil: "commit" });
  return Number(
    await (
      await page.waitForFunction(() => Reflect.get(window, "shownAt"), null, { polling: 250 })
    ).jsonValue(),
  );
}

/** @param {string} folder */
const firstVisit = (folder) =>
  medianOf(RUNS, () =>
    onPhone(folder, async (phone) => {
      await phone.cdp.send("Network.enable");
      await phone.cdp.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 94_000,
      });
      await slowCpu(phone);
      return timeToButton(phone, "Gather food");
    }),
  );

/** @type {(millis: number, bare: number) => string} */
const againstBare = (millis, bare) =>
  `${millis.toFixed(0)} ms, ${(millis / bare).toFixed(2)} times a bare page's ${bare.toFixed(0)} ms`;

const [bare, game] = [await firstVisit("target/bench/bare"), await firstVisit("dist")];
print("first visit to first tap, 1.6 Mbit/s, 150 ms, CPU / 4", againstBare(game, bare));

const save = lateSave();
const installed = await medianOf(RUNS, () =>
  onPhone("dist", async (phone) => {
    await phone.page.goto(phone.url);
    await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await prepare(phone, save, DAY);
    await slowCpu(phone);
    return timeToButton(phone, "Back to the village");
  }),
);
const bareInstalled = await medianOf(RUNS, () =>
  onPhone("target/bench/bare", async (phone) => {
    await phone.page.goto(phone.url);
    await phone.page.evaluate(async () => {
      await (await caches.open("bare")).addAll(["./", "bare.js", "bare_bg.wasm"]);
      await navigator.serviceWorker.register("offline.js");
      await navigator.serviceWorker.ready;
    });
    await prepare(phone, save, DAY);
    await slowCpu(phone);
    return timeToButton(phone, "Gather food");
  }),
);
print("installed start to the away report after a day, CPU / 4", againstBare(installed, bareInstalled));
