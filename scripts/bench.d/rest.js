// Memory over many screen changes, and how often scripts wake when nothing is happening.
import { lateSave, onPhone, prepare, print } from "./support/page.js";

const WATCH_SECONDS = 10;

/** Runs in the page, before the game: notes the wasm's memory, and counts callbacks of timers and frames. */
function spy() {
  const spied = /** @type {any} */ (window);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const result = await instantiate(...parts);
    spied.wasmMemory ??= result.instance.exports.memory; // the parts come later, and share it
    return result;
  };
  spied.wakes = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = spied[name];
    spied[name] = (/** @type {Function} */ callback, /** @type {unknown[]} */ ...rest) =>
      schedule((/** @type {unknown[]} */ ...given) => (spied.wakes++, callback(...given)), ...rest);
  }
}

await onPhone(
  "dist",
  async (phone) => {
    const { page, cdp } = phone;
    await prepare(phone, lateSave());
    await page.addInitScript(spy);
    await page.goto(phone.url);
    await page.getByRole("navigation").waitFor();
    await page.waitForLoadState("networkidle");
    await page.waitForTimeout(2000); // for the parts to be compiled, and the first guards to end

    const wakes = async () => {
      await page.evaluate("wakes = 0");
      await new Promise((resolve) => setTimeout(resolve, WATCH_SECONDS * 1000));
      return `${Number(await page.evaluate("wakes")) / WATCH_SECONDS} a second`;
    };
    const setVisibility = (/** @type {string} */ value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "visibilityState", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    print("script wakes at rest, visible", await wakes());
    await setVisibility("hidden");
    print("script wakes at rest, hidden", await wakes());
    await setVisibility("visible");

    const megabytesAfter = async (/** @type {number} */ changes) => {
      for (let change = 0; change < changes; change++) {
        const route = ["people", "temple", "market", "circuit", "village"][change % 5];
        await page.evaluate(
          (route) => new Promise((done) => ((location.hash = `#/${route}`), requestAnimationFrame(done))),
          route,
        );
      }
      await cdp.send("HeapProfiler.collectGarbage");
      const bytes =
        (await cdp.send("Runtime.getHeapUsage")).usedSize +
        Number(await page.evaluate("wasmMemory.buffer.byteLength"));
      return `${(bytes / 1e6).toFixed(1)} MB`;
    };
    const sizes = [await megabytesAfter(100)];
    for (let thousands = 0; thousands < 4; thousands++) sizes.push(await megabytesAfter(1000));
    print("wasm memory and script heap after 100 screens, and each 1,000 more", sizes.join(", "));
  },
  { reducedMotion: "reduce" },
);
