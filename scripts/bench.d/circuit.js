// A hint on the hardest map, the win's frame rate, and how the hardest generated boards arrive.
import { CircuitPage, campaign, saveWithMapsWon } from "../../tests/browser/support/circuit.js";
import { medianOf, onPhone, prepare, print, slowCpu } from "./support/page.js";

const BOARDS = 60;

const save = saveWithMapsWon(campaign().length);
const hardest = campaign().reduce((most, map) => (map.search_steps > most.search_steps ? map : most));
const fullest = campaign().reduce((most, map) => (map.moves.length > most.moves.length ? map : most));

/**
 * Runs `measure` on a slowed phone, on a section of the circuit.
 * @template T
 * @param {string} section
 * @param {(circuit: CircuitPage) => Promise<T>} measure
 */
function below(section, measure) {
  return onPhone("dist", async (phone) => {
    await prepare(phone, save);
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

// Each on a fresh page, since only the first hint on a board searches.
const hint = await medianOf(3, () =>
  below("", async (circuit) => {
    await open(circuit, hardest);
    return (await timeTo(circuit.button("Hint"), ".c-note:not(:empty)")).total;
  }),
);
print(`tap to hint, ${hardest.name}, CPU / 4`, `${hint.toFixed(0)} ms`);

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

const deals = await below("endless", async (circuit) => {
  const all = [];
  for (let board = 0; board < BOARDS; board++) {
    // The list's last button starts a Fierce board, or skips the one in progress.
    all.push(await timeTo(circuit.page.locator(".c-list button").last(), ".c-card.opening"));
    await circuit.page.evaluate(() => void (location.hash = "#/circuit"));
    await circuit.page.locator(".areas").waitFor();
    await circuit.page.evaluate(() => void (location.hash = "#/circuit/endless"));
  }
  return all;
});
/** @param {"total" | "opening"} figure */
const sorted = (figure) => deals.map((deal) => Math.round(deal[figure])).sort((a, b) => a - b);
const [median, p95] = [BOARDS / 2, BOARDS * 0.95 - 1];
print(
  `tap to a Fierce board, ${BOARDS} boards, CPU / 4`,
  `median ${sorted("total")[median]} ms, 95% within ${sorted("total")[p95]} ms`,
);
const [first, ...later] = deals.map((deal) => Math.round(deal.block));
print(
  "longest block while generating them",
  `${first} ms for the page's first, then ${Math.max(...later)} ms`,
);
print("saving and drawing the finished board", `median ${sorted("opening")[median]} ms`);
