// A hint on the hardest map, the win's frame rate, and how the hardest generated boards arrive.
import { CircuitPage, campaign, saveWithMapsWon } from "../../tests/browser/support/circuit.js";
import { medianOf, onPhone, prepare, print, slowCpu } from "./support/page.js";

const BOARDS = 60;

const save = saveWithMapsWon(campaign().length);
// Its third step is the longest that any map asks of the reasoning solver.
const hardest = campaign()[campaign().length - 1];
const fullest = campaign().reduce((most, map) => (map.moves.length > most.moves.length ? map : most));

/** DevTools slows only the page's own thread, so each answer of a worker is held back to four times its time. */
function slowWorkers() {
  const Real = Worker;
  window.Worker = class extends Real {
    /** @type {number[]} */
    #asked = [];
    #freeAt = 0;

    /** @param {unknown} job */
    postMessage(job) {
      this.#asked.push(performance.now());
      super.postMessage(job);
    }

    /** @param {(event: MessageEvent) => void} answer */
    set onmessage(answer) {
      this.addEventListener("message", (event) => {
        const now = performance.now();
        const took = now - Math.max(this.#asked.shift() ?? now, this.#freeAt);
        this.#freeAt = now;
        setTimeout(() => answer(event), 3 * took);
      });
    }
  };
}

/**
 * Runs `measure` on a slowed phone, on a section of the circuit.
 * @template T
 * @param {string} section
 * @param {(circuit: CircuitPage) => Promise<T>} measure
 */
function below(section, measure) {
  return onPhone("dist", async (phone) => {
    await prepare(phone, save);
    await phone.page.addInitScript(slowWorkers);
    await phone.page.goto(`${phone.url}#/circuit/${section}`);
    await phone.page.locator(".circuit").waitFor();
    await slowCpu(phone);
    return measure(new CircuitPage(phone.page));
  });
}

/**
 * @param {CircuitPage} circuit
 * @param {{name: string}} map
 */
async function open(circuit, { name }) {
  await circuit.button(`${name}, won`).tap();
  await circuit.begin();
  await circuit.page.waitForTimeout(600);
}

/**
 * Clicks, and watches until `selector` has been painted. A block is a stretch in which no other task could run.
 * @param {import("@playwright/test").Locator} button
 * @param {string} selector
 */
function timeTo(button, selector) {
  return button.evaluate(async (/** @type {HTMLElement} */ target, wanted) => {
    const nextTask = () => new Promise((done) => setTimeout(done));
    await new Promise(requestAnimationFrame).then(nextTask);
    const start = performance.now();
    let [last, block] = [start, 0];
    target.click();
    for (await nextTask(); !document.querySelector(wanted); await nextTask()) {
      block = Math.max(block, performance.now() - last);
      last = performance.now();
    }
    await new Promise(requestAnimationFrame).then(nextTask);
    return { total: performance.now() - start, block, opening: performance.now() - last };
  }, selector);
}

// Hints alone solve the map. Only the first of each three stages searches.
const hints = await below("", async (circuit) => {
  await open(circuit, hardest);
  const times = [];
  for (let left = hardest.moves.length; left > 1; left--) {
    await circuit.page.waitForTimeout(500);
    times.push((await timeTo(circuit.button("Hint"), ".play:not(:has(.cell.pointed)) .cited")).total);
    await circuit.button("Hint").tap();
    await circuit.button("Hint").tap();
    if (!(await circuit.note.textContent())?.startsWith("Pencilled"))
      await circuit.page.locator(".cell.pointed").tap();
  }
  return times.map(Math.round).sort((a, b) => a - b);
});
print(
  `tap to hint, every step of ${hardest.name}, CPU / 4`,
  `median ${hints[hints.length >> 1]} ms, most ${hints.at(-1)} ms`,
);

// Counted in a trace: asking for animation frames would drag the animation onto the main thread.
const frameRate = await below("", (circuit) =>
  medianOf(3, async () => {
    const { page } = circuit;
    const browser = page.context().browser();
    await open(circuit, fullest);
    await circuit.tap(fullest.moves.slice(0, -1));
    await page.evaluate(() => {
      const scene = document.querySelector(".circuit") ?? document.body;
      new MutationObserver(() => performance.mark(scene.className)).observe(scene, {
        attributeFilter: ["class"],
      });
    });
    await browser?.startTracing(page, {
      categories: ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"],
    });
    await circuit.tap(fullest.moves.slice(-1));
    await page.evaluate(async () => {
      while (!document.querySelector(".fallen")) await new Promise((done) => setTimeout(done, 250));
    });
    /** @type {{name: string, ts: number}[]} */
    const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
    const [start, end] = ["collapsing", "fallen"].map(
      (phase) => events.find(({ name }) => name.includes(phase))?.ts ?? NaN,
    );
    const frames = events.filter(({ name, ts }) => name === "DrawFrame" && ts >= start && ts < end);
    await circuit.button("All maps").tap();
    return (frames.length * 1e6) / (end - start);
  }),
);
print(`the win's shards and fall, ${fullest.name}, CPU / 4`, `${frameRate.toFixed(0)} frames a second`);

/**
 * Skips from one Fierce board to the next.
 * @param {number} pause how long each board is looked at, in milliseconds
 */
async function timeDeals(pause) {
  const deals = await below("endless", async (circuit) => {
    const all = [];
    for (let board = 0; board < BOARDS; board++) {
      // The list's last button starts a Fierce board, or skips the one in progress.
      all.push(await timeTo(circuit.page.locator(".c-list button").last(), ".c-card.opening"));
      await circuit.page.waitForTimeout(pause);
      await circuit.page.evaluate(() => void (location.hash = "#/circuit"));
      await circuit.page.locator(".areas").waitFor();
      await circuit.page.evaluate(() => void (location.hash = "#/circuit/endless"));
    }
    return all;
  });
  /** @param {"total" | "block" | "opening"} figure */
  const sorted = (figure) => deals.map((deal) => Math.round(deal[figure])).sort((a, b) => a - b);
  const [median, p95] = [BOARDS / 2, BOARDS * 0.95 - 1];
  print(
    `tap to a Fierce board, ${BOARDS} boards ${pause / 1000} s apart, CPU / 4`,
    `median ${sorted("total")[median]} ms, 95% within ${sorted("total")[p95]} ms`,
  );
  print("longest block while waiting for them", `${sorted("block").at(-1)} ms`);
  print("saving and drawing the finished board", `median ${sorted("opening")[median]} ms`);
}

await timeDeals(0);
await timeDeals(3000);
