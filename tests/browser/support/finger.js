// A finger whose taps are spaced by the page's own clock, which stands still between them.
// So a double tap is as quick on a slow machine as on a fast one.
import { readWords } from "./words.js";

/** @typedef {{x: number, y: number}} Point */

export class Finger {
  #game;
  #tour;

  /**
   * @param {import("./game.js").GamePage} game
   * @param {import("./tour.js").Tour} tour
   */
  constructor(game, tour) {
    this.#game = game;
    this.#tour = tour;
  }

  /** Stops the page's timers, and lets whatever is guarded come free. From here on only `wait` moves them. */
  async takeClock() {
    const { page } = this.#game;
    await page.clock.pauseAt(await page.evaluate(() => Date.now()));
    // The tour froze this, and events take their time stamps from it.
    await page.evaluate(() => {
      Object.defineProperty(performance, "now", { value: () => Number(document.body.dataset.now ?? 0) });
    });
    await this.wait(500);
  }

  /** @param {number} millis */
  async wait(millis) {
    const { page } = this.#game;
    await page.evaluate((more) => (document.body.dataset.now = String(performance.now() + more)), millis);
    await page.clock.runFor(millis);
    await this.#tour.settle();
  }

  /**
   * Scrolls to a control, rests, and gives a point on it.
   * @param {import("@playwright/test").Locator | import("@playwright/test").ElementHandle} control
   * @param {number} across how far from its left edge, as a part of its width
   * @returns {Promise<Point>}
   */
  async aim(control, across = 0.5) {
    await control.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    await this.#tour.settle();
    await this.wait(500);
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width * across, y: y + height / 2 };
  }

  /** @param {Point} point */
  async tap({ x, y }) {
    await this.#game.page.touchscreen.tap(x, y);
    await this.#tour.settle();
  }

  /** All that a tap could have changed. */
  async state() {
    const words = await this.#tour.readFront(readWords);
    return { address: this.#game.page.url(), words, save: await this.#game.stored() };
  }

  /**
   * Taps twice, the second time a little off, and gives how things stood before, between and after.
   * @param {Point} point
   */
  async tapTwice(point, gap = 120) {
    const before = await this.state();
    await this.tap(point);
    await this.wait(gap);
    const once = await this.state();
    await this.tap({ x: point.x + 3, y: point.y - 2 });
    return { before, once, twice: await this.state() };
  }
}
