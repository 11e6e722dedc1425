// Ignores a tap that cannot have been meant: the second of a double tap, or one on what has only just come.
//
// A guarded control has `data-guarded`, which turns off its pointer events. Unlike a cover, that leaves
// scrolling alone; and a test's driver sees it, and waits. The tap that falls through is stopped here.
import { controlOf, isQuick, meaningOf } from "./controls.js";
import { Survey } from "./survey.js";

const GUARD_MILLIS = 400;
/** How far the second of a double tap may stray. */
const SPOT_PIXELS = 12;
const GUARDED = "data-guarded";

/**
 * @typedef {{x: number, y: number, time: number}} Touch
 * @typedef {Touch & {meaning: string, isQuick: boolean, isOver: boolean, timer: number}} Tap one that acted
 */

export class TapGuard {
  /** @type {Map<Element, number>} each guarded control, with the timer that frees it */
  #guarded = new Map();
  /** @type {Tap | undefined} */
  #tap;
  /** @type {Touch | undefined} the last time that a pointer went down, ignored or not */
  #touch;
  /** @type {"none" | "heeded" | "ignored"} the press that is waiting for its click */
  #press = "none";
  #changes;
  #survey;
  #onTap;

  /**
   * @param {import("./changes.js").Changes} changes
   * @param {(control: Element) => void} onTap told of each tap that acts, before it does
   */
  constructor(changes, onTap) {
    this.#changes = changes;
    this.#survey = new Survey(changes);
    this.#onTap = onTap;
    addEventListener("pointerdown", (event) => this.#down(event), true);
    addEventListener("pointercancel", () => (this.#press = "none"), true);
    addEventListener("mousedown", (event) => this.#press === "ignored" && stop(event), true);
    addEventListener("click", (event) => this.#click(event), true);
    changes.expect();
  }

  /** Guards whatever has changed, and whatever now lies under the last tap. */
  review() {
    const due = [];
    for (const { control, was } of this.#survey.compare()) {
      if (!was || (was !== control && this.#guarded.has(was))) due.push(control);
    }
    const tap = this.#tap;
    if (tap && !tap.isOver) {
      const isDue = (/** @type {Element} */ control) => !(tap.isQuick && isQuick(control));
      due.push(...controlsAround(tap).filter(isDue));
      // From when its result is first seen, however long a slow phone took to draw it.
      tap.timer ||= window.setTimeout(() => (tap.isOver = true), GUARD_MILLIS);
    }
    for (const control of due) this.#guard(control);
  }

  /** @param {Element} control */
  #guard(control) {
    const free = () => {
      this.#guarded.delete(control);
      control.removeAttribute(GUARDED);
    };
    clearTimeout(this.#guarded.get(control));
    this.#guarded.set(control, window.setTimeout(free, GUARD_MILLIS));
    control.setAttribute(GUARDED, "");
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isTrusted) return;
    this.#changes.flush();
    const [touch, before, tap] = [touchOf(event), this.#touch, this.#tap];
    this.#touch = touch;
    const guarded = this.#guardedAt(touch);
    // A busy page can hear of a touch after the guard has ended, though it was made in time.
    const isLate = tap?.isOver && !tap.isQuick && follows(touch, tap, GUARD_MILLIS * 0.75);
    this.#press = guarded || isLate ? "ignored" : "heeded";
    if (this.#press === "heeded") return;
    // Its default is left alone, so the touch can still become a scroll.
    event.stopImmediatePropagation();
    // A finger that drums on, as across a win, is not aiming at what has come under it.
    const isDrumming = guarded && before && follows(touch, before, GUARD_MILLIS);
    if (isDrumming && !isQuick(guarded) && meaningOf(guarded) !== tap?.meaning) this.#guard(guarded);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    // A key, a screen reader and a label all click without a press of their own.
    if (event.detail === 0 || this.#press === "none") return;
    const [touch, press] = [touchOf(event), this.#press];
    this.#press = "none";
    // The control may have changed while the finger was down.
    if (press === "ignored" || this.#guardedAt(touch)) return stop(event);
    const control = controlOf(event.target);
    if (!control) return;
    this.#tap = { ...touch, meaning: meaningOf(control), isQuick: isQuick(control), isOver: false, timer: 0 };
    this.#onTap(control);
    this.#changes.expect();
  }

  /**
   * The guarded control that a touch would have met. Only the browser knows what covers what.
   * @param {Touch} touch
   */
  #guardedAt({ x, y }) {
    if (this.#guarded.size === 0) return undefined;
    for (const control of this.#guarded.keys()) control.removeAttribute(GUARDED);
    const met = controlOf(document.elementFromPoint(x, y));
    for (const control of this.#guarded.keys()) control.setAttribute(GUARDED, "");
    return met && this.#guarded.has(met) ? met : undefined;
  }
}

/** @param {MouseEvent} event */
function touchOf({ clientX, clientY, timeStamp }) {
  return { x: clientX, y: clientY, time: timeStamp };
}

/**
 * Whether a touch came soon after another, on the same spot.
 * @param {Touch} touch
 * @param {Touch} earlier
 * @param {number} millis
 */
function follows(touch, earlier, millis) {
  const gap = touch.time - earlier.time;
  return gap > 0 && gap < millis && Math.hypot(touch.x - earlier.x, touch.y - earlier.y) <= 2 * SPOT_PIXELS;
}

/** @param {Touch} spot */
function controlsAround({ x, y }) {
  const offsets = [-SPOT_PIXELS, SPOT_PIXELS];
  const points = [[x, y], ...offsets.flatMap((across) => offsets.map((down) => [x + across, y + down]))];
  return points.flatMap(([x, y]) => controlOf(document.elementFromPoint(x, y)) ?? []);
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
